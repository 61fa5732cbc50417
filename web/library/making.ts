import * as v from "valibot";
import { wordsToAvoid } from "../api/offensive.ts";
import { ParlourError, refusal } from "../api/problem.ts";
import { randomSeed } from "../api/seed.ts";
import { COPIES_MAX_COUNT, LEVELS, LISTS } from "../api/words-making.ts";
import { DIRECTION_NAMES } from "../api/words-types.ts";
import { PAPERS } from "../paper/page-size.ts";
import { Remote } from "../worker/remote.ts";
import {
  checked,
  Encoding,
  oneOf,
  optionsOf,
  Signal,
  Size,
  Switch,
  wholeNumber,
} from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { namingOptions, withOptions } from "./problems.ts";
import type * as Published from "./published/making.d.ts";
import type { Source } from "./published/words.d.ts";
import { inputFile } from "./source.ts";

const Side = v.pipe(
  wholeNumber(1),
  v.transform((side) => ({ width: side, height: side })),
);

const MAKE_OPTIONS = {
  level: oneOf(LEVELS),
  size: v.lazy((size) => (typeof size === "number" ? Side : Size)),
  directions: v.message(
    v.pipe(v.array(v.picklist(DIRECTION_NAMES)), v.nonEmpty()),
    'an array, such as ["E", "S", "SE"]',
  ),
  seed: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  message: v.string("a string"),
  lists: oneOf(LISTS),
  encoding: Encoding,
  signal: Signal,
};

const Copies = v.message(
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(COPIES_MAX_COUNT)),
  `a whole number from 1 to ${COPIES_MAX_COUNT}`,
);

const MakeOptions = optionsOf(MAKE_OPTIONS, "{ seed: 1 }");
const BookOptions = optionsOf({ ...MAKE_OPTIONS, copies: Copies }, "{ copies: 25 }");

const PdfOptions = optionsOf(
  { paper: oneOf(PAPERS), title: v.string("a string"), lowerCase: Switch, signal: Signal },
  '{ paper: "letter" }',
);

const Count = wholeNumber(0);
const Puzzle = v.object({
  title: v.string(),
  width: Count,
  height: Count,
  tiles: v.array(v.string()),
  words: v.array(v.string()),
  placed: v.array(v.object({ x: Count, y: Count, direction: Count, length: Count })),
  message: v.optional(v.object({ blanks: v.string(), step: wholeNumber(1) })),
});
const Puzzles = v.pipe(v.array(Puzzle), v.nonEmpty());

async function makeBook(words: Source, options: v.InferOutput<typeof BookOptions>) {
  const { encoding, signal, seed = randomSeed(), ...wishes } = options;
  const request = { ...wishes, seed, words: inputFile("words", words, encoding) };
  const { puzzles, failures, listCount } = await new Remote(
    await libraryHost(),
    "wordTools",
  ).useOnce(signal, (tools) => tools.call("make", request, wordsToAvoid()));
  return {
    puzzles: puzzles.map((puzzle) => ({ ...puzzle, warnings: puzzle.warnings.map(withOptions) })),
    problems: failures.map(({ problem }) => withOptions(problem)),
    listCount,
  };
}

export const makeWordSearches: typeof Published.makeWordSearches = namingOptions(
  async (words, options) => {
    const { puzzles, problems } = await makeBook(
      words,
      checked("The options", BookOptions, options),
    );
    if (puzzles.length === 0 && problems[0]) throw new ParlourError(problems[0]);
    return { puzzles, problems };
  },
);

export const makeWordSearch: typeof Published.makeWordSearch = namingOptions(
  async (words, options) => {
    const book = await makeBook(words, checked("The options", MakeOptions, options));
    if (book.listCount > 1) {
      const cause = `this holds ${book.listCount} titled lists; makeWordSearches makes a puzzle of each`;
      throw refusal("several-lists", "words", cause, "`lists one` makes one of them all");
    }
    if (book.problems[0]) throw new ParlourError(book.problems[0]);
    return book.puzzles[0] as Published.WordSearch;
  },
);

export const wordSearchPdf: typeof Published.wordSearchPdf = async (puzzles, options) => {
  const sheets = [puzzles].flat();
  if (!v.is(Puzzles, sheets))
    throw new TypeError("The puzzles must be one or more that makeWordSearch gave");
  const { lowerCase, ...rest } = checked("The options", PdfOptions, options);
  rest.signal?.throwIfAborted();
  const { writePdf } = await import("../paper/pdf.part.ts");
  return writePdf(sheets, { ...rest, isLowerCase: lowerCase });
};
