import * as v from "valibot";
import { wordsToAvoid } from "../api/offensive.ts";
import { ParlourError, refusal } from "../api/problem.ts";
import { randomSeed } from "../api/seed.ts";
import { DIRECTION_NAMES } from "../api/words-types.ts";
import { Remote } from "../worker/remote.ts";
import { checked, Encoding, optionsOf, Signal, Size, wholeNumber } from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { namingOptions, withOptions } from "./problems.ts";
import type * as Published from "./published/making.d.ts";
import type { Source } from "./published/words.d.ts";
import { inputFile } from "./source.ts";

const MakeOptions = optionsOf(
  {
    size: Size,
    directions: v.message(
      v.pipe(v.array(v.picklist(DIRECTION_NAMES)), v.nonEmpty()),
      'an array, such as ["E", "S", "SE"]',
    ),
    seed: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    message: v.string("a string"),
    encoding: Encoding,
    signal: Signal,
  },
  "{ seed: 1 }",
);

async function makeAll(words: Source, options?: Published.MakeOptions) {
  const {
    encoding,
    signal,
    seed = randomSeed(),
    ...wishes
  } = checked("The options", MakeOptions, options);
  const request = { ...wishes, seed, words: inputFile("words", words, encoding) };
  const all = await new Remote(await libraryHost(), "wordTools").useOnce(signal, (tools) =>
    tools.call("makeAll", request, wordsToAvoid()),
  );
  return all.map((made) => {
    if ("problem" in made) throw new ParlourError(made.problem);
    const { listCount: _, warnings, ...puzzle } = made;
    return { ...puzzle, warnings: warnings.map(withOptions) };
  });
}

export const makeWordSearches: typeof Published.makeWordSearches = namingOptions(makeAll);

export const makeWordSearch: typeof Published.makeWordSearch = async (words, options) => {
  const [first, ...others] = await makeWordSearches(words, options);
  if (first && others.length === 0) return first;
  const cause = `this holds ${others.length + 1} titled lists; makeWordSearches makes a puzzle of each`;
  throw refusal("several-lists", "words", cause);
};
