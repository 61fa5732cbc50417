import type { Pointer } from "./engine.ts";
import type { InputFile } from "./input-types.ts";
import type { Problem } from "./problem.ts";
import { Form } from "./wasm.generated.ts";
import { WordsPuzzle } from "./words-puzzle.ts";
import type { Settlement } from "./words-rulings.ts";
import type { GameDetail, Hit, RuleWishes } from "./words-types.ts";

type Game = Omit<GameDetail, "hits" | "hitCount" | "missing" | "missingCount"> & { hits: Hit[] };

/** A list that is kept ready for one board after another. See c/words/word_index.h. */
export class WordIndex extends WordsPuzzle {
  private readonly index: Pointer;

  constructor(module: WebAssembly.Module, words: InputFile, wishes: RuleWishes) {
    super(module, wishes);
    this.readBoard({ words });
    this.index = this.engine.exports.index_open(this.engine.session, this.job);
    this.check(this.index);
  }

  listWarnings(): Problem[] {
    return this.warnings;
  }

  points(board: InputFile): number {
    this.search(board);
    return this.engine.exports.index_points(this.job);
  }

  game(board: InputFile): Game {
    const { engine, job } = this;
    this.search(board);
    this.check(engine.exports.index_game(engine.session, job));
    return engine.replyJson();
  }

  settle(typed: string, board: InputFile): Settlement {
    const { engine, job } = this;
    this.search(board);
    this.check(engine.exports.words_settle(engine.session, job, 0, engine.putText(typed)));
    return engine.replyJson();
  }

  private search(board: InputFile): void {
    const { engine, job, index } = this;
    const { exports, session } = engine;
    exports.index_tidy(session, index);
    const text = engine.putText(board);
    this.check(exports.index_search(session, job, index, text, Form[board.form ?? "file"]));
  }
}
