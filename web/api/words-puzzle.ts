import { Engine, type Pointer } from "./engine.ts";
import type { InputFile } from "./input-types.ts";
import { ParlourError, type Problem } from "./problem.ts";
import { MAX_MEMORY_BYTES } from "./session.ts";
import { Accents, Form, PuzzleKind, QRule, Rule, Split } from "./wasm.generated.ts";
import type {
  BoardRequest,
  OfferedReading,
  RuleWishes,
  WordsDescription,
  WordsRequest,
} from "./words-types.ts";

/** By size, where that tells them apart. */
function howToChoose(readings: OfferedReading[]): string {
  const sizes = readings.map(({ choice: { size } }) => size && `size ${size.width}x${size.height}`);
  const lines = readings.map(({ choice }) => `gridLines ${choice.gridLines.join("-")}`);
  const settings = sizes[0] === sizes[1] ? lines : sizes.map((size, at) => size ?? lines[at]);
  return `say which with \`${settings.join("` or `")}\``;
}

/** A word puzzle's files and rules, in an instance of their own. Each job on them extends this. */
export class WordsPuzzle {
  protected readonly engine: Engine;
  protected readonly job: Pointer;
  /** Taken at once, since the engine drops them with the memory of each question. */
  protected readonly warnings: Problem[] = [];

  protected constructor(module: WebAssembly.Module, wishes: RuleWishes) {
    const { kind = "usual", rule = "usual", q = "usual", accents = "auto", minLength = 0 } = wishes;
    const rules = [PuzzleKind[kind], Rule[rule], QRule[q], Accents[accents], minLength] as const;
    this.engine = new Engine(module);
    this.job = this.engine.exports.words_open(this.engine.session, ...rules);
    this.check(this.job);
  }

  describe(): WordsDescription {
    const { engine, job } = this;
    return this.ask(
      () => engine.exports.words_describe(engine.session, job),
      () => engine.replyJson(),
    );
  }

  giveList(builtIn: InputFile): void {
    const { engine, job } = this;
    this.check(engine.exports.words_give_built_in(engine.session, job, engine.putText(builtIn)));
    this.warnings.push(...engine.takeWarnings());
  }

  protected read(request: WordsRequest): void {
    const { games, words = request.spareWords } = request;
    const { size, gridLines = [0, 0], split, gridsOnly = false } = request;
    const { engine, job } = this;
    const { exports, session } = engine;
    const { width = 0, height = 0 } = size ?? {};
    const input = (file: InputFile) => [engine.putText(file), Form[file.form ?? "file"]] as const;
    exports.words_give_games(job, ...input(games));
    if (words) exports.words_give_words(job, ...input(words), !request.words);
    try {
      this.check(
        exports.words_read(
          session,
          job,
          width,
          height,
          ...gridLines,
          Split[split ?? "auto"],
          gridsOnly,
        ),
      );
    } catch (error) {
      if (!(error instanceof ParlourError) || error.problem.code !== "two-readings") throw error;
      this.check(exports.words_offer_readings(session, job));
      const readings = engine.replyJson<OfferedReading[]>();
      throw new ParlourError({ ...error.problem, remedy: howToChoose(readings), ...{ readings } });
    }
    this.warnings.push(...engine.takeWarnings());
  }

  /** The same for a job that goes from board to board, and starts from a blank one if none is given. */
  protected readBoard(request: BoardRequest): void {
    const side = this.engine.exports.words_expect_boards(this.job);
    const { games, size = { width: side, height: side } } = request;
    const bytes = new TextEncoder().encode(`${".".repeat(size.width)}\n`.repeat(size.height));
    this.read(
      games
        ? { ...request, games }
        : { ...request, size, games: { name: "", bytes, form: "exact" } },
    );
  }

  /** Makes a call and reads its reply, then gives back the memory of both. */
  protected ask<Reply>(call: () => number, read: () => Reply): Reply {
    return this.engine.scoped(() => {
      this.check(call());
      return read();
    });
  }

  protected putNumbers(numbers: number[]) {
    return this.engine.put(new Uint8Array(new Uint32Array(numbers).buffer));
  }

  protected check(succeeded: number): void {
    try {
      this.engine.check(succeeded);
    } catch (error) {
      if (!(error instanceof ParlourError) || error.problem.code !== "out-of-memory") throw error;
      const limit = `a search for words may use at most ${MAX_MEMORY_BYTES / 2 ** 30} GiB`;
      throw new ParlourError({ ...error.problem, cause: `${error.problem.cause}; ${limit}` });
    }
  }
}
