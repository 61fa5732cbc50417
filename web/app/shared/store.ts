import { useLayoutEffect, useState } from "preact/hooks";

/** State that outlives the components which show it, such as a search in progress. */
export class Store<State> {
  private readonly listeners = new Set<() => void>();
  state: Readonly<State>;

  constructor(state: State) {
    this.state = state;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

export function useStore<State>(store: Store<State>): Readonly<State> {
  const [, redraw] = useState(store.state);
  useLayoutEffect(() => {
    // A file of easy decks makes thousands of changes a second; one drawing a frame shows them all.
    let frame = 0;
    return store.subscribe(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => redraw(store.state));
    });
  }, [store]);
  return store.state;
}
