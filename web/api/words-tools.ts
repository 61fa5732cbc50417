import { Engine, type Pointer } from "./engine.ts";
import type { RollOptions } from "./words-types.ts";

interface Exports {
  words_roll(session: Pointer, count: number, seed: number): number;
}

/** The quick jobs on word grids. */
export class WordTools {
  private readonly engine: Engine<Exports>;

  constructor(module: WebAssembly.Module) {
    this.engine = new Engine(module);
  }

  /** The text of a games file, rolled with the Big Boggle dice: 25 letters and a newline a game. */
  roll({ count, seed }: RollOptions): string {
    const { engine } = this;
    return engine.scoped(() => {
      engine.check(engine.exports.words_roll(engine.session, count, seed));
      return engine.replyText();
    });
  }
}
