import { batch, computed, signal } from "@preact/signals";
import { weigh } from "./pieces.ts";

/** A part as it was before an action, which `label` names. */
export interface Step<Work = object, Place = object> {
  label: string;
  work: Partial<Work>;
  place: Place;
}

export interface History<Work = object, Place = object> {
  /** Both have the nearest step first. */
  undo: Step<Work, Place>[];
  redo: Step<Work, Place>[];
}

/** All that there is to save of a part. */
export interface Snapshot<Work = object, Place = object> extends History<Work, Place> {
  work: Work;
  place: Place;
  /** The link that the work came from, for as long as it is that link's puzzle. */
  link: string | undefined;
}

const MAX_STEPS = 40;
const MAX_HISTORY_BYTES = 200 * 2 ** 20;

/** Forgets the oldest steps, but never the latest. */
function trimmed<Kept extends Step>(steps: Kept[]): Kept[] {
  const kept = steps.slice(0, MAX_STEPS);
  while (kept.length > 1 && weigh(kept.map(({ work }) => work)) > MAX_HISTORY_BYTES) kept.pop();
  return kept;
}

/**
 * One puzzle's share of the workspace. `Work` is what the user gave and got, and `Place` is where
 * they are in it. Both are immutable JSON, which may also hold `Uint8Array`s. JSON leaves out
 * what is undefined, so a field that can be undefined must start so.
 */
export class Part<Work extends object = object, Place extends object = object> {
  private readonly empty: Snapshot<Work, Place>;
  private readonly lasting: PropertyKey[];
  private readonly state;
  /** The label of the run of edits that is under way. */
  private editing: string | undefined;

  readonly snapshot = computed(() => this.state.value);
  readonly work = computed(() => this.state.value.work);
  readonly place = computed(() => this.state.value.place);
  readonly link = computed(() => this.state.value.link);
  readonly undoSteps = computed(() => this.state.value.undo);
  readonly redoSteps = computed(() => this.state.value.redo);

  /** Undo leaves the `lasting` fields as they are: they suit answers, which stay true. */
  constructor(work: Work, place: Place, lasting: (keyof Work & string)[] = []) {
    this.empty = { work, place, link: undefined, undo: [], redo: [] };
    this.lasting = lasting;
    this.state = signal(this.empty);
  }

  /** An action that can be undone. */
  replace(label: string, change: Partial<Work>, place?: Partial<Place>): void {
    const undo = trimmed([this.stepHere(label), ...this.state.peek().undo]);
    batch(() => {
      this.set({ undo, redo: [], link: undefined });
      this.update(change);
      if (place) this.move(place);
    });
    this.editing = undefined;
  }

  /** As `replace`, but edits in a row that have one label are undone together. */
  edit(label: string, change: Partial<Work>, place?: Partial<Place>): void {
    batch(() => {
      if (label !== this.editing) this.replace(label, {});
      this.update(change);
      if (place) this.move(place);
    });
    this.editing = label;
  }

  /** A change that takes nothing away. */
  update(change: Partial<Work>): void {
    this.set({ work: { ...this.state.peek().work, ...change } });
  }

  move(change: Partial<Place>): void {
    this.set({ place: { ...this.state.peek().place, ...change } });
  }

  markAsFrom(link: string): void {
    this.set({ link });
  }

  /** Takes one step back or forward, and keeps the way to return. */
  travel(way: keyof History): void {
    const now = this.state.peek();
    const [step, ...rest] = now[way];
    if (!step) return;
    const back = way === "undo" ? "redo" : "undo";
    const lasting = Object.entries(now.work).filter(([field]) => this.lasting.includes(field));
    this.restore({
      ...now,
      work: { ...Object.fromEntries(lasting), ...step.work },
      place: step.place,
      link: undefined,
      [way]: rest,
      [back]: [this.stepHere(step.label), ...now[back]],
    });
  }

  /** Fields that an older release did not save start empty. With no snapshot, all do. */
  restore(snapshot: Snapshot = this.empty): void {
    this.editing = undefined;
    this.state.value = {
      ...(snapshot as Snapshot<Work, Place>),
      work: { ...this.empty.work, ...snapshot.work },
      place: { ...this.empty.place, ...snapshot.place },
    };
  }

  /**
   * Takes in saved work, and says whether it is now on show. If other work has begun meanwhile, it
   * goes beneath that, where Undo finds it.
   */
  recover(saved: Snapshot): boolean {
    const { undo, link } = this.state.peek();
    const first = undo.at(-1);
    if (!first || (link && link === saved.link && undo.length === 1)) {
      this.restore(saved);
      return true;
    }
    const beneath = [{ ...first, work: saved.work, place: saved.place }, ...saved.undo];
    this.set({ undo: trimmed([...undo.slice(0, -1), ...beneath]) as Step<Work, Place>[] });
    return false;
  }

  private stepHere(label: string): Step<Work, Place> {
    const { work, place } = this.state.peek();
    const passing = Object.entries(work).filter(([field]) => !this.lasting.includes(field));
    return { label, work: Object.fromEntries(passing) as Partial<Work>, place };
  }

  private set(change: Partial<Snapshot<Work, Place>>): void {
    this.state.value = { ...this.state.peek(), ...change };
  }
}
