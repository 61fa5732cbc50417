import { Engine, type Pointer, type Span } from "./engine.ts";
import type { Problem } from "./problem.ts";
import type {
  Area,
  GameDetail,
  OutputFormat,
  Timing,
  WordsProgress,
  WordsRequest,
  WordsSummary,
} from "./words-types.ts";

type Job = [session: Pointer, job: Pointer];
type Size = [width: number, height: number];

interface Exports {
  words_open(session: Pointer, rule: number, q: number): Pointer;
  words_read_games(...args: [...Job, ...Span, ...Size]): number;
  words_read_list(...args: [...Job, ...Span]): number;
  words_build_index(...job: Job): number;
  words_step(...args: [...Job, budget: number]): number;
  words_fraction_done(...job: Job): number;
  words_repeat(...args: [...Job, passes: number]): number;
  words_finish(...job: Job): number;
  words_list_games(...job: Job): number;
  words_game(
    ...args: [...Job, game: number, maxHits: number, x: number, y: number, ...Size]
  ): number;
  words_find(...args: [...Job, ...Span]): number;
  words_start_output(session: Pointer, format: number, passes: number, average: number): Pointer;
  words_more_output(...args: [...Job, output: Pointer]): number;
}

// The C's enumerations.
const RULES = { lines: 0, boggle: 1 };
const Q_RULES = { default: -1, either: 0, qu: 1, plain: 2 };
const FORMATS = { results: 0, json: 1 };
const SEARCH_DONE = 2;

/** A few milliseconds of work. */
const STEP_BUDGET = 200_000;
const NO_LIMIT = 2 ** 30;
const EVERYWHERE: Area = { x: 0, y: 0, width: NO_LIMIT, height: NO_LIMIT };

/**
 * One search of a games file for a word list: `search` until it is done, then `summary`, then the
 * rest in any order. It keeps the contest's clock, which runs while the index is built and during
 * every pass.
 */
export class WordsSearch {
  private readonly engine: Engine<Exports>;
  private readonly job: Job;
  private readonly gamesName: string;
  private readonly warnings: Problem[];
  private gameCount = 0;
  private passes = 0;
  private seconds = 0;
  readonly indexSeconds: number;

  constructor(module: WebAssembly.Module, { games, words, rule, q, size }: WordsRequest) {
    const engine = new Engine<Exports>(module);
    const { exports, session } = engine;
    const job = exports.words_open(session, RULES[rule ?? "lines"], Q_RULES[q ?? "default"]);
    engine.check(job);
    this.engine = engine;
    this.job = [session, job];
    this.gamesName = games.name;

    const sides: Size = [size?.width ?? 0, size?.height ?? 0];
    engine.check(
      exports.words_read_games(...this.job, ...engine.put(games.bytes), ...sides),
      games.name,
    );
    this.warnings = engine.takeWarnings(games.name);
    engine.check(exports.words_read_list(...this.job, ...engine.put(words.bytes)), words.name);
    this.warnings.push(...engine.takeWarnings(words.name));

    engine.check(
      this.clocked(() => exports.words_build_index(...this.job)),
      words.name,
    );
    this.indexSeconds = this.seconds;
  }

  /** Goes on with the first pass for about `seconds`. */
  search(seconds: number): WordsProgress & { done: boolean } {
    const { engine, job } = this;
    const end = this.seconds + seconds;
    do {
      const status = this.clocked(() => engine.exports.words_step(...job, STEP_BUDGET));
      engine.check(status, this.gamesName);
      if (status === SEARCH_DONE) this.passes = 1;
    } while (this.passes === 0 && this.seconds < end);
    return { done: this.passes > 0, fraction: engine.exports.words_fraction_done(...job) };
  }

  summary(): WordsSummary {
    const { engine, job, warnings } = this;
    engine.check(engine.exports.words_finish(...job));
    const totals = engine.replyJson<{ points: number; wordCount: number }>();
    const columns = engine.scoped(() => {
      engine.check(engine.exports.words_list_games(...job));
      return new Float64Array(engine.reply().slice().buffer);
    });
    const count = columns.length / 4;
    const column = (index: number) => columns.slice(index * count, (index + 1) * count);
    this.gameCount = count;
    const games = {
      points: column(0),
      hits: column(1),
      widths: new Uint16Array(column(2)),
      heights: new Uint16Array(column(3)),
    };
    return { ...totals, hitCount: games.hits.reduce((sum, hits) => sum + hits), games, warnings };
  }

  /** Makes whole passes for about `seconds`, and gives the timing of all passes so far. */
  repeat(seconds: number): Timing {
    const { engine, job } = this;
    const end = this.seconds + seconds;
    while (this.seconds < end) {
      // Reading the clock takes a noticeable part of a short pass, so passes go in batches.
      const fitting = ((end - this.seconds) * this.passes) / this.seconds;
      const batch = Math.ceil(Math.min(fitting, this.passes));
      engine.check(this.clocked(() => engine.exports.words_repeat(...job, batch)));
      this.passes += batch;
    }
    return this.timing();
  }

  timing(): Timing {
    const { passes, seconds, indexSeconds } = this;
    return { passes, seconds, indexSeconds, averageSeconds: seconds / passes };
  }

  game(index: number, maxHits = NO_LIMIT, { x, y, width, height } = EVERYWHERE): GameDetail {
    if (!Number.isInteger(index) || index < 0 || index >= this.gameCount) {
      throw new RangeError(`There is no game with index ${index}`);
    }
    const { engine, job } = this;
    const limit = Math.min(maxHits, NO_LIMIT);
    return engine.scoped(() => {
      engine.check(engine.exports.words_game(...job, index, limit, x, y, width, height));
      return engine.replyJson();
    });
  }

  find(word: string): Uint32Array {
    const { engine, job } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_find(...job, ...engine.put(word)));
      return new Uint32Array(engine.reply().slice().buffer);
    });
  }

  /** Gives a handle for `moreOutput`. The output states the timing as it stands now. */
  startOutput(format: OutputFormat): Pointer {
    const { exports, session } = this.engine;
    const { passes, averageSeconds } = this.timing();
    const output = exports.words_start_output(session, FORMATS[format], passes, averageSeconds);
    this.engine.check(output);
    return output;
  }

  /** The next piece, which is empty once there is no more. */
  moreOutput(output: Pointer): Uint8Array<ArrayBuffer> {
    const { engine, job } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_more_output(...job, output));
      return engine.reply().slice();
    });
  }

  private clocked(work: () => number): number {
    const start = performance.now();
    const result = work();
    this.seconds += (performance.now() - start) / 1000;
    return result;
  }
}
