import { Engine } from "./engine.ts";
import { Form } from "./wasm.generated.ts";
import {
  directionBits,
  type MakeRequest,
  type Misfit,
  misfitProblem,
  type WordSearch,
} from "./words-making.ts";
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
  make(request: MakeRequest, avoided: readonly string[]): WordSearch | Misfit {
    const { engine } = this;
    const { words, list = 0, size, directions, seed, message } = request;
    return engine.scoped(() => {
      const succeeded = engine.exports.words_make(
        engine.session,
        engine.putText(words),
        Form[words.form ?? "file"],
        list,
        message ? engine.putText(message) : 0,
        size?.width ?? 0,
        size?.height ?? 0,
        directionBits(directions),
        seed,
        ...engine.put(`${avoided.join(" ")} `),
      );
      engine.check(succeeded);
      const made = engine.replyJson<WordSearch | Misfit>();
      const warnings = engine.takeWarnings();
      return "leftOut" in made
        ? { ...made, problem: misfitProblem(made, request) }
        : { ...made, warnings };
    });
  }

  /** One for each of the file's lists. */
  makeAll(request: MakeRequest, avoided: readonly string[]): (WordSearch | Misfit)[] {
    const first = this.make({ ...request, list: 0 }, avoided);
    return Array.from({ length: first.listCount }, (_, list) =>
      list === 0 ? first : this.make({ ...request, list }, avoided),
    );
  }
}
