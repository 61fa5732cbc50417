import type { DeckFile, Obstacle, Replay, ScrambleOptions } from "./deck-types.ts";
import { type BareProblem, Engine, type Pointer, type Span } from "./engine.ts";
import type { InputFile } from "./input-types.ts";

interface Exports {
  decks_read(session: Pointer, ...file: Span): number;
  deck_replay(session: Pointer, ...deckTargetMoves: [...Span, ...Span, ...Span]): number;
  deck_obstacle(session: Pointer, ...deckTarget: [...Span, ...Span]): number;
  deck_scramble(session: Pointer, size: number, moves: number, count: number, seed: number): number;
}

type BareEntry =
  | { line: number; deck: string; problem: null }
  | { line: number; deck: null; problem: BareProblem };

interface BareReplay {
  moves: string;
  target: string;
  steps: [deck: string, inPlace: number][];
}

/** What the C takes for "a uniformly random deck" in place of a number of moves. */
const ANY_DEPTH = -1;

/** The quick jobs on decks. An empty `target` stands for the deck in order. */
export class DeckTools {
  private readonly engine: Engine<Exports>;

  constructor(module: WebAssembly.Module) {
    this.engine = new Engine(module);
  }

  read({ name: file, bytes }: InputFile): DeckFile {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.decks_read(engine.session, ...engine.put(bytes)), file);
      const entries = engine
        .replyJson<BareEntry[]>()
        .map((entry) =>
          entry.problem ? { ...entry, problem: { ...entry.problem, file } } : entry,
        );
      return { entries, warnings: engine.takeWarnings(file) };
    });
  }

  /** `moves` may be `SCF`, `SCF3`, `0` or empty. */
  replay(deck: string, moves: string, target = ""): Replay {
    const { engine } = this;
    return engine.scoped(() => {
      const texts = [...engine.put(deck), ...engine.put(target), ...engine.put(moves)] as const;
      engine.check(engine.exports.deck_replay(engine.session, ...texts));
      const { steps, ...rest } = engine.replyJson<BareReplay>();
      return {
        ...rest,
        decks: steps.map(([order]) => order),
        inPlace: steps.map(([, count]) => count),
      };
    });
  }

  /** Null when the deck can be solved. */
  obstacle(deck: string, target = ""): Obstacle | null {
    const { engine } = this;
    return engine.scoped(() => {
      const texts = [...engine.put(deck), ...engine.put(target)] as const;
      engine.check(engine.exports.deck_obstacle(engine.session, ...texts));
      const { problem, places } = engine.replyJson<{
        problem: BareProblem | null;
        places: number[];
      }>();
      return problem && { problem: { ...problem, file: "" }, places };
    });
  }

  scramble(size: number, { moves = ANY_DEPTH, count, seed }: ScrambleOptions): string[] {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.deck_scramble(engine.session, size, moves, count, seed));
      return engine.replyJson();
    });
  }
}
