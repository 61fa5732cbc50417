import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { piecesOf, uniqueId, weigh } from "./pieces.ts";

/**
 * What an item of some kind holds. Each part is immutable JSON. `work` and `results` may also hold
 * `Uint8Array`s, of any size.
 */
export interface Contents {
  /** The inputs and rules, which Undo acts on. */
  work: object;
  /** Where the user is on the screen. */
  place: object;
  /** Choices that change no result, such as a tempo. Undo leaves them alone. */
  settings: object;
  /** What is too slow to work out again. It stays true, so Undo leaves it alone too. */
  results: object;
}

/** An item at one point in its history. */
export type Scene<Holds extends Contents = Contents> = Pick<Holds, "work" | "place"> & {
  /** A row of kinds/table.ts. */
  kind: string;
  /** The puzzle's title or its file's name. */
  name: string;
};

/** An item as it was before an action, which `label` names. */
export type Step<Holds extends Contents = Contents> = Scene<Holds> & { label: string };

/** All that a new item needs. */
export type Start<Holds extends Contents = Contents> = Scene<Holds> &
  Partial<Pick<Holds, "settings" | "results">>;

export type ItemState<Holds extends Contents = Contents> = Required<Start<Holds>> & {
  /** Given by the user, to stand in place of the name. */
  title: string;
  /** When the user last changed it, by `Date.now()`. */
  changedAt: number;
  /** Both have the nearest step first. */
  undo: Step<Holds>[];
  redo: Step<Holds>[];
};

export type Way = "undo" | "redo";

const MAX_STEPS = 100;
const MAX_HISTORY_BYTES = 200 * 2 ** 20;

/** Forgets the oldest steps, but never the latest. */
function trimmed<Kept extends Step>(steps: Kept[]): Kept[] {
  const kept = steps.slice(0, MAX_STEPS);
  const bytes = () => weigh(piecesOf(kept.map(({ work }) => work)));
  while (kept.length > 1 && bytes() > MAX_HISTORY_BYTES) kept.pop();
  return kept;
}

export const firstState = (start: Start): ItemState => ({
  settings: {},
  results: {},
  ...start,
  title: "",
  changedAt: Date.now(),
  undo: [],
  redo: [],
});

/** One thing that the user works on. It owns its inputs, rules, results and history. */
export class Item<Holds extends Contents = Contents> {
  readonly id: string;
  /** A sample, a link or an empty screen is `passing` until the user changes it. */
  readonly standing = signal<"passing" | "kept" | "deleted">("passing");
  private readonly now;
  /** The label of the run of edits that is under way. */
  private run: string | undefined;

  readonly state: ReadonlySignal<ItemState<Holds>> = computed(() => this.now.value);
  readonly kind = computed(() => this.now.value.kind);
  readonly work: ReadonlySignal<Holds["work"]> = computed(() => this.now.value.work);
  readonly place: ReadonlySignal<Holds["place"]> = computed(() => this.now.value.place);
  readonly settings: ReadonlySignal<Holds["settings"]> = computed(() => this.now.value.settings);
  readonly results: ReadonlySignal<Holds["results"]> = computed(() => this.now.value.results);

  constructor(state: ItemState<Holds>, id = uniqueId()) {
    this.id = id;
    this.now = signal(state);
  }

  /** An action that can be undone. */
  change(
    label: string,
    change: Partial<Holds["work"]>,
    moves?: Partial<Holds["place"]>,
    kind = this.kind.peek(),
  ): void {
    const undo = trimmed([this.stepHere(label), ...this.now.peek().undo]);
    this.run = undefined;
    this.act({ ...this.changed(change, moves), kind, undo, redo: [] });
  }

  /** As `change`, but a run of edits with one label is undone as one. */
  edit(label: string, change: Partial<Holds["work"]>, moves?: Partial<Holds["place"]>): void {
    if (label === this.run) this.act(this.changed(change, moves));
    else this.change(label, change, moves);
    this.run = label;
  }

  /** The next edit is a step of its own. */
  endRun(): void {
    this.run = undefined;
  }

  /** Adds a late outcome to the last action. */
  complete(change: Partial<Holds["work"]>): void {
    this.set(this.changed(change));
  }

  /** Takes one step back or forward, and keeps the way to return. */
  travel(way: Way): void {
    const [step, ...rest] = this.now.peek()[way];
    if (!step) return;
    const { label, ...scene } = step;
    const back = way === "undo" ? "redo" : "undo";
    this.run = undefined;
    this.act({ ...scene, [way]: rest, [back]: [this.stepHere(label), ...this.now.peek()[back]] });
  }

  move(moves: Partial<Holds["place"]>): void {
    this.set({ place: { ...this.place.peek(), ...moves } });
  }

  choose(settings: Partial<Holds["settings"]>): void {
    this.set({ settings: { ...this.settings.peek(), ...settings } });
  }

  record(results: Holds["results"]): void {
    this.set({ results });
  }

  /** What the work has turned out to be, now that it has been read. */
  describe(name: string, kind = this.kind.peek()): void {
    if (name !== this.now.peek().name || kind !== this.kind.peek()) this.set({ name, kind });
  }

  rename(title: string): void {
    this.set({ title });
    this.keep();
  }

  keep(): void {
    if (this.standing.peek() === "passing") this.standing.value = "kept";
  }

  /** Takes in what another tab has done. */
  restore(state: ItemState<Holds>): void {
    if (state.work !== this.work.peek()) this.run = undefined;
    this.now.value = state;
  }

  private changed(change: Partial<Holds["work"]>, moves?: Partial<Holds["place"]>) {
    const { work, place } = this.now.peek();
    return { work: { ...work, ...change }, place: moves ? { ...place, ...moves } : place };
  }

  private stepHere(label: string): Step<Holds> {
    const { kind, name, work, place } = this.now.peek();
    return { label, kind, name, work, place };
  }

  private act(change: Partial<ItemState>): void {
    this.set({ ...change, changedAt: Date.now() });
    this.keep();
  }

  private set(change: Partial<ItemState>): void {
    this.now.value = { ...this.now.peek(), ...change };
  }
}
