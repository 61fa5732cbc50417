import { wordsToAvoid } from "../api/offensive.ts";
import { ParlourError } from "../api/problem.ts";
import { randomSeed } from "../api/seed.ts";
import { DIRECTION_NAMES } from "../api/words-types.ts";
import { Remote } from "../worker/remote.ts";
import { demand, demandEncoding, demandSize } from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { namingOptions, withOptions } from "./problems.ts";
import type * as Published from "./published/making.d.ts";
import { inputFile, isSource } from "./source.ts";

function checked(options: Published.MakeOptions) {
  demand(
    typeof options === "object" && options !== null && !isSource(options),
    "The options must be an object, such as { seed: 1 }",
  );
  const { size, directions = DIRECTION_NAMES, seed = randomSeed() } = options;
  const { message = "" } = options;
  demandSize(size);
  demand(
    Array.isArray(directions) &&
      directions.length > 0 &&
      directions.every((name) => DIRECTION_NAMES.includes(name)),
    'directions must be an array, such as ["E", "S", "SE"]',
  );
  demand(Number.isSafeInteger(seed) && seed >= 0, "seed must be a whole number from 0 up");
  demand(typeof message === "string", "message must be a string");
  demandEncoding(options.encoding);
  return { size: size && { width: size.width, height: size.height }, directions, seed, message };
}

export const makeWordSearch: typeof Published.makeWordSearch = namingOptions(
  async (words, options = {}) => {
    const request = { ...checked(options), words: inputFile("words", words, options.encoding) };
    const { signal } = options;
    const host = await libraryHost();
    signal?.throwIfAborted();
    const tools = new Remote(host, "wordTools");
    const stop = () => tools.close(signal?.reason);
    signal?.addEventListener("abort", stop);
    try {
      const made = await tools.call("make", request, wordsToAvoid());
      if ("problem" in made) throw new ParlourError(made.problem);
      return { ...made, warnings: made.warnings.map(withOptions) };
    } finally {
      signal?.removeEventListener("abort", stop);
      tools.close();
    }
  },
);
