import * as v from "valibot";
import { wordsToAvoid } from "../api/offensive.ts";
import { ParlourError } from "../api/problem.ts";
import { randomSeed } from "../api/seed.ts";
import { DIRECTION_NAMES } from "../api/words-types.ts";
import { Remote } from "../worker/remote.ts";
import { checked, Encoding, optionsOf, Signal, Size, wholeNumber } from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { namingOptions, withOptions } from "./problems.ts";
import type * as Published from "./published/making.d.ts";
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

export const makeWordSearch: typeof Published.makeWordSearch = namingOptions(
  async (words, options) => {
    const {
      encoding,
      signal,
      seed = randomSeed(),
      ...wishes
    } = checked("The options", MakeOptions, options);
    const request = { ...wishes, seed, words: inputFile("words", words, encoding) };
    const host = await libraryHost();
    const made = await new Remote(host, "wordTools").useOnce(signal, (tools) =>
      tools.call("make", request, wordsToAvoid()),
    );
    if ("problem" in made) throw new ParlourError(made.problem);
    return { ...made, warnings: made.warnings.map(withOptions) };
  },
);
