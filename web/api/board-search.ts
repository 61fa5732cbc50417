import type { Pointer } from "./engine.ts";
import type { Problem } from "./problem.ts";
import { SearchStatus } from "./wasm.generated.ts";
import { WordsPuzzle } from "./words-puzzle.ts";
import type { BoardRequest, GridSize } from "./words-types.ts";

export type BestRequest = BoardRequest & {
  /** The index of the game to start from. */
  game?: number | undefined;
  locked?: readonly { x: number; y: number }[] | undefined;
  seed: number;
};

/** The best board that has been found. */
export interface BestBoard extends GridSize {
  points: number;
  /** Those of the board that the search started from. */
  startPoints: number;
  /** Row by row, in capitals. A hole is empty. */
  tiles: string[];
  /** As a games file. */
  text: string;
  boardsTried: number;
}

/** A millisecond or two of work. */
const STEP_BUDGET = 200_000;

/** One worker's search for the best board: `giveList` if it wants one, `begin`, then `search`. */
export class BoardSearch extends WordsPuzzle {
  private readonly request: BestRequest;
  private best: Pointer = 0;

  constructor(module: WebAssembly.Module, request: BestRequest) {
    super(module, request);
    this.request = request;
    this.readBoard(request);
  }

  /** Gives the warnings about the files. */
  begin(worker: number): Problem[] {
    const { exports, session } = this.engine;
    const { game = 0, locked = [], seed } = this.request;
    const [places] = this.putNumbers(locked.flatMap(({ x, y }) => [x, y]));
    this.best = exports.best_open(session, this.job, game, places, locked.length, seed, worker);
    this.check(this.best);
    return this.warnings;
  }

  /** Goes on for about `seconds`. It is done only if no tile can change. */
  search(seconds: number): { board: BestBoard; isDone: boolean } {
    const { engine, best } = this;
    const end = performance.now() + seconds * 1000;
    let isDone = false;
    do {
      const status = engine.exports.best_step(engine.session, best, STEP_BUDGET);
      this.check(status);
      isDone = status === SearchStatus.done;
    } while (!isDone && performance.now() < end);
    this.check(engine.exports.best_standing(engine.session, best));
    return { board: engine.replyJson(), isDone };
  }
}
