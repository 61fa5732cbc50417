import { Engine, type Pointer, type Span } from "./engine.ts";

interface Exports {
  deck_search_open(session: Pointer, worker: number, workers: number): Pointer;
  deck_search_rest(search: Pointer): void;
  deck_search_begin(session: Pointer, search: Pointer, ...deckTarget: [...Span, ...Span]): number;
  deck_search_work(search: Pointer, budget: number): number;
  deck_search_write_note(session: Pointer, search: Pointer, seconds: number): void;
  deck_search_inbox(search: Pointer): Pointer;
  deck_search_read_inbox(search: Pointer): void;
  deck_search_confer(session: Pointer, search: Pointer, secondsLeft: number): number;
  deck_search_answer(session: Pointer, search: Pointer): void;
  deck_search_lower_bound(search: Pointer): number;
}

export interface TeamPlace {
  /** From 0. */
  worker: number;
  workers: number;
  memoryBytes: number;
}

export interface StepOrder {
  /** The whole team's notes from the last step, in the workers' order. */
  parcels: Uint8Array[];
  secondsLeft: number;
}

/** What one worker has to say after a step. */
export interface StepReport {
  /** A copy of its note for each worker to read at the next step; none when the search is over. */
  parcels: Uint8Array[];
  /** Such as `SCF3`; empty while there is none. */
  answer: string;
  lowerBound: number;
}

/** Workers meet this often: seldom enough that waiting for each other costs little. */
const SLICE_SECONDS = 0.04;

/** About a millisecond's worth. */
const WORK_BETWEEN_LOOKS_AT_THE_CLOCK = 1e6;

/** One worker's part in the search for a deck's answer; see c/deck/search/solver.h. */
export class DeckSearch {
  private readonly engine: Engine<Exports>;
  private readonly search: Pointer;
  private readonly workers: number;

  constructor(module: WebAssembly.Module, { worker, workers, memoryBytes }: TeamPlace) {
    this.workers = workers;
    this.engine = new Engine(module, memoryBytes);
    this.search = this.engine.exports.deck_search_open(this.engine.session, worker, workers);
    this.engine.check(this.search);
  }

  begin(deck: string, target: string): void {
    const { engine, search } = this;
    engine.exports.deck_search_rest(search); // Or an aborted round may leave no room for the texts.
    const texts = [...engine.put(deck), ...engine.put(target)] as const;
    engine.check(engine.exports.deck_search_begin(engine.session, search, ...texts));
  }

  /** Reads the notes, and works for one slice. */
  step({ parcels: notes, secondsLeft }: StepOrder): StepReport {
    const { engine, search } = this;
    const { exports, session } = engine;
    for (const note of notes) {
      engine.view(exports.deck_search_inbox(search), note.length).set(note);
      exports.deck_search_read_inbox(search);
    }
    const goesOn = exports.deck_search_confer(session, search, secondsLeft);
    const parcels = goesOn ? this.copies(this.work(secondsLeft), notes) : [];
    exports.deck_search_answer(session, search);
    const answer = engine.replyText();
    if (answer === "") engine.check(goesOn); // To end with no answer is to be out of memory.
    const lowerBound = exports.deck_search_lower_bound(search);
    return { parcels, answer, lowerBound };
  }

  private work(secondsLeft: number): Uint8Array {
    const { engine, search } = this;
    // An answer found in a slice that ends after the deadline would be lost.
    const slice = Math.min(SLICE_SECONDS, secondsLeft / 2);
    const start = performance.now();
    let seconds = 0;
    let goesOn = true;
    while (goesOn && seconds <= slice) {
      goesOn = engine.exports.deck_search_work(search, WORK_BETWEEN_LOOKS_AT_THE_CLOCK) !== 0;
      seconds = (performance.now() - start) / 1000;
    }
    engine.exports.deck_search_write_note(engine.session, search, seconds);
    return engine.reply();
  }

  /** Notes read are written over, or their garbage would add hundreds of MiB to the memory used. */
  private copies(note: Uint8Array, used: Uint8Array[]): Uint8Array[] {
    return Array.from({ length: this.workers }, (_, worker) => {
      const old = used[worker]?.buffer;
      const buffer = old && old.byteLength >= note.length ? old : new ArrayBuffer(2 * note.length);
      const copy = new Uint8Array(buffer, 0, note.length);
      copy.set(note);
      return copy;
    });
  }
}
