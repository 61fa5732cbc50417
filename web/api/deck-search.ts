import { putPuzzle } from "./deck-puzzle.ts";
import type { DeckProgress, SearchGoal } from "./deck-types.ts";
import { Engine, type Pointer } from "./engine.ts";
import { GLANCE_WORK } from "./wasm.generated.ts";

export interface TeamPlace {
  /** From 0. */
  worker: number;
  workers: number;
  memoryBytes: number;
}

/** A puzzle and what is known of its answer, as bytes that only the C reads. */
export type Brief = Uint8Array;

export type DeckStanding = Omit<DeckProgress, "deck" | "seconds">;

export interface StepOrder {
  /** The whole team's notes from the last step, in the workers' order. */
  parcels: Uint8Array[];
  secondsLeft: number;
}

/** What one worker has to say after a step. */
export interface StepReport {
  /** A copy of its note for each worker to read at the next step; none when the search is over. */
  parcels: Uint8Array[];
  brief: Brief;
}

/** Workers meet this often: seldom enough that waiting for each other costs little. */
const SLICE_SECONDS = 0.04;

/** About a millisecond's worth. */
const WORK_BETWEEN_LOOKS_AT_THE_CLOCK = 1e6;

const GLANCE_BYTES = 4 * 2 ** 20;

/** What a benchmark or a test may set, to search on the calling thread with no clock. */
export interface ScoutOptions {
  searchBytes?: number;
  /** The name of the only method to use. */
  method?: string;
}

/** An instance with one dispatcher in it; see c/deck/search/dispatch.h. */
class SearchInstance {
  protected readonly engine: Engine;
  protected readonly dispatcher: Pointer;

  constructor(module: WebAssembly.Module, place: TeamPlace, options: ScoutOptions = {}) {
    const { worker, workers, memoryBytes } = place;
    const { searchBytes = memoryBytes, method = "" } = options;
    this.engine = new Engine(module, memoryBytes);
    const { exports, session } = this.engine;
    const name = this.engine.put(method);
    this.dispatcher = exports.deck_search_open(session, worker, workers, searchBytes, ...name);
    this.engine.check(this.dispatcher);
  }

  brief(): Brief {
    this.engine.exports.deck_search_write_brief(this.engine.session, this.dispatcher);
    return this.engine.reply().slice();
  }

  protected deliver(bytes: Uint8Array): void {
    this.engine
      .view(this.engine.exports.deck_search_inbox(this.dispatcher), bytes.length)
      .set(bytes);
  }
}

/**
 * The search on the calling thread. It reads each puzzle and settles it if it is easy. If not, it
 * briefs a team and keeps the best of what the team finds.
 */
export class DeckScout extends SearchInstance {
  constructor(module: WebAssembly.Module, memoryBytes: number, options: ScoutOptions = {}) {
    super(
      module,
      { worker: 0, workers: 1, memoryBytes },
      { searchBytes: GLANCE_BYTES, ...options },
    );
  }

  methodNames(): string[] {
    this.engine.exports.deck_search_method_names(this.engine.session);
    return this.engine.replyJson();
  }

  /** Throws if the deck is mistyped or cannot be solved. A unit of work is about a nanosecond. */
  glance(deck: string, goal: SearchGoal, work: number = GLANCE_WORK): void {
    const { engine } = this;
    const { exports, session } = engine;
    engine.scoped(() =>
      exports.deck_search_pose(this.dispatcher, putPuzzle(engine, { ...goal, deck })),
    );
    engine.check(exports.deck_search_glance(session, this.dispatcher, goal.nearest === true, work));
  }

  /** False if the puzzle's search works on one thread only. */
  wantsTeam(): boolean {
    return this.engine.exports.deck_search_wants_team(this.dispatcher) !== 0;
  }

  hear(brief: Brief): void {
    this.deliver(brief);
    this.engine.exports.deck_search_read_brief(this.dispatcher);
  }

  standing(): DeckStanding {
    this.engine.exports.deck_search_standing(this.engine.session, this.dispatcher);
    return this.engine.replyJson();
  }
}

/** One worker's part in the search for a deck's answer. */
export class DeckSearch extends SearchInstance {
  private readonly workers: number;

  constructor(module: WebAssembly.Module, place: TeamPlace) {
    super(module, place);
    this.workers = place.workers;
  }

  begin(brief: Brief): void {
    this.deliver(brief);
    this.engine.check(this.engine.exports.deck_search_begin(this.engine.session, this.dispatcher));
  }

  /** Reads the notes, and works for one slice. */
  step({ parcels: notes, secondsLeft }: StepOrder): StepReport {
    const { engine, dispatcher } = this;
    for (const note of notes) {
      this.deliver(note);
      engine.exports.deck_search_read_note(dispatcher);
    }
    const goesOn = engine.exports.deck_search_confer(dispatcher, secondsLeft);
    if (!goesOn) engine.check(engine.exports.deck_search_check_end(engine.session, dispatcher));
    const parcels = goesOn ? this.copies(this.work(secondsLeft), notes) : [];
    return { parcels, brief: this.brief() };
  }

  private work(secondsLeft: number): Uint8Array {
    const { engine, dispatcher } = this;
    // An answer found in a slice that ends after the deadline would be lost.
    const slice = Math.min(SLICE_SECONDS, secondsLeft / 2);
    const start = performance.now();
    let seconds = 0;
    let goesOn = true;
    while (goesOn && seconds <= slice) {
      goesOn = engine.exports.deck_search_work(dispatcher, WORK_BETWEEN_LOOKS_AT_THE_CLOCK) !== 0;
      seconds = (performance.now() - start) / 1000;
    }
    engine.exports.deck_search_write_note(engine.session, dispatcher, seconds);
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
