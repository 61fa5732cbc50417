import { useLayoutEffect, useState } from "preact/hooks";

/** State that outlives the components which show it, such as a search in progress. */
export class Store<State> {
  private readonly listeners = new Set<(state: State) => void>();
  state: Readonly<State>;

  constructor(state: State) {
    this.state = state;
  }

  subscribe(listener: (state: State) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener(this.state);
  }
}

export function useStore<State>(store: Store<State>): Readonly<State> {
  const [, redraw] = useState(store.state);
  useLayoutEffect(() => store.subscribe(redraw), [store]);
  return store.state;
}
