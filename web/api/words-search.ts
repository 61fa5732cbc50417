import type { Pointer } from "./engine.ts";
import type { InputFile } from "./input-types.ts";
import type { HuntState, RoundScore, Stroke } from "./play-types.ts";
import { OutputFormat, SearchStatus } from "./wasm.generated.ts";
import { WordsPuzzle } from "./words-puzzle.ts";
import type { Settlement, WordsJudgement } from "./words-rulings.ts";
import type {
  Area,
  GameDetail,
  Timing,
  WordsDescription,
  WordsProgress,
  WordsRequest,
  WordsSummary,
} from "./words-types.ts";

/** The part of a summary that the C writes as JSON. */
type Totals = Omit<WordsSummary, keyof WordsDescription | "hitCount" | "games" | "warnings">;

/** A few milliseconds of work. */
const STEP_BUDGET = 200_000;
const NO_LIMIT = 2 ** 30;
const EVERYWHERE: Area = { x: 0, y: 0, width: NO_LIMIT, height: NO_LIMIT };

/**
 * One search of a games file for a word list: `giveList` if `describe` names a built-in one, `search`
 * until it is done, then `summary`, then the rest in any order. It keeps the contest's clock, which
 * runs while the index is built and during every pass.
 */
export class WordsSearch extends WordsPuzzle {
  private gameCount = 0;
  private nearCount = 0;
  private passes = 0;
  private seconds = 0;
  private indexSeconds: number | undefined;

  constructor(module: WebAssembly.Module, request: WordsRequest) {
    super(module, request);
    this.read(request);
  }

  /** Goes on with the first pass for about `seconds`. */
  search(seconds: number): WordsProgress & { done: boolean } {
    const { engine, job } = this;
    if (this.indexSeconds === undefined) {
      this.check(this.clocked(() => engine.exports.words_build_index(engine.session, job)));
      this.indexSeconds = this.seconds;
    }
    const end = this.seconds + seconds;
    do {
      const status = this.clocked(() => engine.exports.words_step(job, STEP_BUDGET));
      this.check(status);
      if (status === SearchStatus.done) this.passes = 1;
    } while (this.passes === 0 && this.seconds < end);
    return { done: this.passes > 0, fraction: engine.exports.words_fraction_done(job) };
  }

  summary(): WordsSummary {
    const { engine, job } = this;
    this.check(engine.exports.words_finish(engine.session, job));
    const totals = engine.replyJson<Totals>();
    const warnings = [...this.warnings, ...engine.takeWarnings()];
    const columns = this.ask(
      () => engine.exports.words_list_games(engine.session, job),
      () => new Float64Array(engine.reply().slice().buffer),
    );
    const count = columns.length / 4;
    const column = (index: number) => columns.slice(index * count, (index + 1) * count);
    this.gameCount = count;
    this.nearCount = totals.near.length;
    const games = {
      points: column(0),
      hits: column(1),
      widths: new Uint16Array(column(2)),
      heights: new Uint16Array(column(3)),
    };
    return {
      ...this.describe(),
      ...totals,
      hitCount: games.hits.reduce((sum, hits) => sum + hits),
      games,
      warnings,
    };
  }

  /** Makes whole passes for about `seconds`, and gives the timing of all passes so far. */
  repeat(seconds: number): Timing {
    const { engine, job } = this;
    const end = this.seconds + seconds;
    while (this.seconds < end) {
      // Reading the clock takes a noticeable part of a short pass, so passes go in batches.
      const fitting = ((end - this.seconds) * this.passes) / this.seconds;
      const batch = Math.ceil(Math.min(fitting, this.passes));
      this.check(this.clocked(() => engine.exports.words_repeat(job, batch)));
      this.passes += batch;
    }
    return this.timing();
  }

  timing(): Timing {
    const { passes, seconds, indexSeconds = 0 } = this;
    return { passes, seconds, indexSeconds, averageSeconds: seconds / passes };
  }

  game(index: number, maxHits = NO_LIMIT, { x, y, width, height } = EVERYWHERE): GameDetail {
    this.checkGame(index);
    const { engine, job } = this;
    const limit = Math.min(maxHits, NO_LIMIT);
    return this.ask(
      () => engine.exports.words_game(engine.session, job, index, limit, x, y, width, height),
      () => engine.replyJson(),
    );
  }

  find(word: string): Uint32Array {
    const { engine, job } = this;
    return this.ask(
      () => engine.exports.words_find(engine.session, job, engine.putText(word)),
      () => new Uint32Array(engine.reply().slice().buffer),
    );
  }

  settle(game: number, typed: string): Settlement {
    this.checkGame(game);
    const { engine, job } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_settle(engine.session, job, game, engine.putText(typed)));
      return engine.replyJson();
    });
  }

  hunt(game: number, strokes: Stroke[]): HuntState {
    const { exports, session } = this.engine;
    const hunt = () =>
      exports.words_hunt(session, this.job, game, ...this.putNumbers(strokes.flat()));
    return JSON.parse(this.play(game, hunt));
  }

  scoreRound(game: number, lists: string[]): RoundScore {
    const { engine, job } = this;
    const lines = lists.map((list) => `${list.replace(/\s+/g, " ")}\n`).join("");
    const score = () =>
      engine.exports.words_score_round(engine.session, job, game, engine.putText(lines));
    return JSON.parse(this.play(game, score));
  }

  spellPath(game: number, tiles: number[]): string {
    const { exports, session } = this.engine;
    return this.play(game, () =>
      exports.words_spell_path(session, this.job, game, ...this.putNumbers(tiles)),
    );
  }

  judge(results: InputFile, maxFaults = NO_LIMIT): WordsJudgement {
    const { engine, job } = this;
    return engine.scoped(() => {
      const text = engine.putText(results);
      const limit = Math.min(maxFaults, NO_LIMIT);
      engine.check(engine.exports.words_judge(engine.session, job, text, limit));
      return { ...engine.replyJson<WordsJudgement>(), warnings: engine.takeWarnings() };
    });
  }

  /** The games file's text, with the tiles of one of the summary's near misses put right. */
  mended(near: number): string {
    if (!(Number.isInteger(near) && near >= 0 && near < this.nearCount)) {
      throw new RangeError(`There is no near miss with index ${near}`);
    }
    const { engine, job } = this;
    return this.ask(
      () => engine.exports.words_mend(engine.session, job, near),
      () => engine.replyText(),
    );
  }

  /** Gives a handle for `moreOutput`. The output states the timing as it stands now. */
  startOutput(format: OutputFormat, listsMissing: boolean): Pointer {
    const { exports, session } = this.engine;
    const { passes, averageSeconds } = this.timing();
    const output = exports.words_start_output(
      session,
      this.job,
      OutputFormat[format],
      listsMissing,
      passes,
      averageSeconds,
    );
    this.check(output);
    return output;
  }

  /** The next piece, which is empty once there is no more. */
  moreOutput(output: Pointer): Uint8Array<ArrayBuffer> {
    const { engine, job } = this;
    return this.ask(
      () => engine.exports.words_more_output(engine.session, job, output),
      () => engine.reply().slice(),
    );
  }

  private play(game: number, call: () => number): string {
    this.checkGame(game);
    return this.ask(call, () => this.engine.replyText());
  }

  private checkGame(index: number): void {
    if (Number.isInteger(index) && index >= 0 && index < this.gameCount) return;
    throw new RangeError(`There is no game with index ${index}`);
  }

  private clocked(work: () => number): number {
    const start = performance.now();
    const result = work();
    this.seconds += (performance.now() - start) / 1000;
    return result;
  }
}
