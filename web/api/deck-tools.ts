import { putPuzzle } from "./deck-puzzle.ts";
import type {
  DeckFile,
  DeckGoal,
  DeckPuzzle,
  Judgement,
  MoveEdit,
  NamedOrder,
  Obstacle,
  Play,
  PuzzleDescription,
  ScrambleOptions,
  Survey,
} from "./deck-types.ts";
import { Engine, type Pointer } from "./engine.ts";
import type { InputFile } from "./input-types.ts";
import { ParlourError, type Problem } from "./problem.ts";

/** What the C takes for "a uniformly random deck" in place of a number of moves. */
const ANY_DEPTH = -1;

const THE_END = 2 ** 31 - 1;

const isExact = ({ form }: InputFile) => form === "exact";

function goalIn(goal: DeckGoal & { firstCount?: number }) {
  const { target = "", places = [], using = "", first = "", firstCount = 0 } = goal;
  return { target, places, using, first, firstCount };
}

/** The quick jobs on decks. */
export class DeckTools {
  private readonly engine: Engine;

  constructor(module: WebAssembly.Module) {
    this.engine = new Engine(module);
  }

  read(file: InputFile): DeckFile {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.decks_read(engine.session, engine.putText(file), isExact(file)));
      return { records: engine.replyJson(), warnings: engine.takeWarnings() };
    });
  }

  /** `inPlace` is at the start. */
  describe(puzzle: DeckPuzzle): PuzzleDescription & { inPlace: number } {
    const { exports, session } = this.engine;
    return JSON.parse(this.ask(puzzle, (typed) => exports.deck_describe(session, typed)));
  }

  /** Without `withSteps`, `steps` is left empty. */
  play(puzzle: DeckPuzzle, moves: string, { withSteps = true } = {}): Play {
    const { engine } = this;
    const play = (typed: Pointer) =>
      engine.exports.deck_play(
        engine.session,
        typed,
        engine.putText(moves, puzzle.labels?.moves),
        withSteps,
      );
    return JSON.parse(this.ask(puzzle, play));
  }

  /** Changes typed moves as a button does. The rest of the text stays, any slip included. */
  editMoves(
    puzzle: DeckPuzzle,
    moves: string,
    { at = THE_END, remove = 0, insert = "" }: MoveEdit,
  ): string {
    const { engine } = this;
    return this.ask(puzzle, (typed) =>
      engine.exports.deck_edit_moves(
        engine.session,
        typed,
        engine.putText(moves),
        at,
        remove,
        engine.putText(insert),
      ),
    );
  }

  /** Plain text to practise from. */
  crib(puzzle: DeckPuzzle, moves: string, { withGoal = true } = {}): string {
    const { engine } = this;
    return this.ask(puzzle, (typed) =>
      engine.exports.deck_crib(
        engine.session,
        typed,
        engine.putText(moves, puzzle.labels?.moves),
        withGoal,
      ),
    );
  }

  /** Null when the goal can be reached. */
  findObstacle(puzzle: DeckPuzzle): Obstacle | null {
    const { exports, session } = this.engine;
    return JSON.parse(this.ask(puzzle, (typed) => exports.deck_obstacle(session, typed)));
  }

  /** Adds what can be done about it to a search's refusal. */
  advise(puzzle: DeckPuzzle, refusal: Problem, memoryMiB: number): Problem {
    if (refusal.code.startsWith("unsolvable-"))
      return this.findObstacle(puzzle)?.problem ?? refusal;
    if (refusal.code !== "out-of-memory") return refusal;
    const cause = `${refusal.cause} within the limit of ${memoryMiB} MiB`;
    return { ...refusal, cause, remedy: "allow more with `memoryMiB`" };
  }

  /** Why a search that was given `seconds` has no answer. */
  outOfTime(puzzle: DeckPuzzle, seconds: number, lowerBound: number): Problem {
    const { recipe } = this.describe(puzzle);
    const moves = `${lowerBound} ${lowerBound === 1 ? "move" : "moves"}`;
    const cause = `no answer within ${seconds} s, and none has fewer than ${moves}`;
    const place = { code: "out-of-time", file: "", line: 0, column: 0 };
    if (recipe) return { ...place, cause: `${cause}. ${recipe.description}` };
    return { ...place, cause, remedy: "allow more with `seconds`" };
  }

  /** Of many decks that have been read already, against one goal. */
  survey(decks: string[], goal: Omit<DeckPuzzle, "deck">): Survey[] {
    return decks.map((deck) => {
      const puzzle = { ...goal, deck };
      try {
        const { start, goalCards, inPlace, ...tidy } = this.describe(puzzle);
        const found = { misfit: null, obstacle: this.findObstacle(puzzle) };
        return { size: start.length, goalCards, inPlace, ...goalIn(tidy), ...found };
      } catch (error) {
        if (!(error instanceof ParlourError)) throw error;
        const size = this.describe({ deck }).start.length;
        const found = { misfit: error.problem, obstacle: null };
        return { size, goalCards: size, inPlace: 0, ...goalIn(goal), ...found };
      }
    });
  }

  judge(decks: InputFile, answers: InputFile): Judgement {
    const { engine } = this;
    return engine.scoped(() => {
      const texts = [engine.putText(decks), isExact(decks), engine.putText(answers)] as const;
      engine.check(engine.exports.deck_judge(engine.session, ...texts));
      return { ...engine.replyJson<Judgement>(), warnings: engine.takeWarnings() };
    });
  }

  namedOrders(): NamedOrder[] {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.deck_named_orders(engine.session));
      return engine.replyJson();
    });
  }

  scramble(size: number, { moves = ANY_DEPTH, count, seed }: ScrambleOptions): string[] {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.deck_scramble(engine.session, size, moves, count, seed));
      return engine.replyJson();
    });
  }

  /** Reads the puzzle, and gives the reply of an export that takes it. */
  private ask(puzzle: DeckPuzzle, call: (typed: Pointer) => number): string {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(call(putPuzzle(engine, puzzle)));
      return engine.replyText();
    });
  }
}
