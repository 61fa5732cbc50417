// Makes the word searches of a file. See c/wasm/words_make.c.
import type { Engine, Pointer } from "./engine.ts";
import { ParlourError, type Problem, refusal } from "./problem.ts";
import { Form, Level, Lists } from "./wasm.generated.ts";
import type { Book, Failure, MakeRequest, WordSearch } from "./words-making.ts";
import { DIRECTION_NAMES, type GridSize } from "./words-types.ts";

interface Misfit {
  /** Those that the best arrangement left out. */
  leftOut: string[];
  sizeThatFits: GridSize;
}

function misfitFailure({ leftOut, sizeThatFits }: Misfit, request: MakeRequest): Failure {
  const shown = (size?: GridSize) => `${size?.width}x${size?.height}`;
  const lack = request.message ? "the message" : "filler that repeats no word";
  const what = leftOut.length > 0 ? leftOut.map((word) => `"${word}"`).join(", ") : lack;
  const cause = `${shown(request.size)} has no room for ${what}; ${shown(sizeThatFits)} would do`;
  return { problem: refusal("words-do-not-fit", request.words.name, cause).problem, sizeThatFits };
}

function open(engine: Engine, request: MakeRequest, avoided: readonly string[]): Pointer {
  const { words, size, directions = [], message } = request;
  const book = engine.exports.book_open(
    engine.session,
    engine.putText(words),
    Form[words.form ?? "file"],
    Lists[request.lists ?? "auto"],
    request.copies ?? 1,
    message ? engine.putText(message) : 0,
    size?.width ?? 0,
    size?.height ?? 0,
    Level[request.level ?? "usual"],
    directions.reduce((bits, name) => bits | (1 << DIRECTION_NAMES.indexOf(name)), 0),
    request.seed,
    ...engine.put(`${avoided.join(" ")} `),
  );
  engine.check(book);
  return book;
}

export function makeBook(engine: Engine, request: MakeRequest, avoided: readonly string[]): Book {
  const { exports, session } = engine;
  const book = open(engine, request, avoided);
  const shape = engine.replyJson<Pick<Book, "listCount" | "isDivisible">>();
  const puzzles: WordSearch[] = [];
  const failures: Failure[] = [];
  let fileWarnings = engine.takeWarnings();

  function makeCopies(list: number): Failure | undefined {
    engine.check(exports.book_take_list(session, book, list));
    const listWarnings = engine.takeWarnings();
    for (let copy = 0; copy < (request.copies ?? 1); copy++) {
      const made = engine.scoped(() => {
        engine.check(exports.book_make_copy(session, book));
        return { ...engine.replyJson<WordSearch | Misfit>(), warnings: engine.takeWarnings() };
      });
      if ("leftOut" in made) return misfitFailure(made, request);
      puzzles.push({ ...made, warnings: [...fileWarnings, ...listWarnings, ...made.warnings] });
      fileWarnings = [];
    }
    return undefined;
  }

  function naming(list: number, problem: Problem): Problem {
    if (shape.listCount === 1) return problem;
    engine.check(exports.book_write_title(session, book));
    const title = engine.replyText();
    return {
      ...problem,
      cause: `in ${title ? `"${title}"` : `list ${list + 1}`}, ${problem.cause}`,
    };
  }

  for (let list = 0; list < shape.listCount; list++) {
    engine.scoped(() => {
      let failure: Failure | undefined;
      try {
        failure = makeCopies(list);
      } catch (error) {
        if (!(error instanceof ParlourError) || error.problem.code === "no-message") throw error;
        failure = { problem: error.problem };
      }
      if (failure) failures.push({ ...failure, problem: naming(list, failure.problem) });
    });
  }
  return { ...shape, puzzles, failures };
}
