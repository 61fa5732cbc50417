import { makeBook } from "./book.ts";
import { Engine } from "./engine.ts";
import type { Book, MakeRequest } from "./words-making.ts";
import { BIG_BOGGLE_SIDE, type RollOptions } from "./words-types.ts";

/** The quick jobs on word grids. */
export class WordTools {
  private readonly engine: Engine;

  constructor(module: WebAssembly.Module) {
    this.engine = new Engine(module);
  }

  /** The text of a games file, rolled with dice. Each board is a line. */
  roll({ count, seed, side = BIG_BOGGLE_SIDE }: RollOptions): string {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_roll(engine.session, side, count, seed));
      return engine.replyText();
    });
  }

  /** `avoided` is `wordsToAvoid()`. Callers pass it so that a page has one copy, not two. */
  make(request: MakeRequest, avoided: readonly string[]): Book {
    return this.engine.scoped(() => makeBook(this.engine, request, avoided));
  }
}
