import * as v from "valibot";
import type { BestBoard } from "../api/board-search.ts";
import { randomSeed } from "../api/seed.ts";
import { DEFAULT_SECONDS } from "../api/wasm.generated.ts";
import { WordIndex } from "../api/word-index.ts";
import { WordTools } from "../api/words-tools.ts";
import {
  BEST_MAX_SIDE,
  BIG_BOGGLE_SIDE,
  BOGGLE_SIDE,
  GAMES_MAX_COUNT,
} from "../api/words-types.ts";
import { findBest } from "../worker/best-board.ts";
import {
  checked,
  Encoding,
  optionsOf,
  RULE_OPTIONS,
  Seconds,
  Seed,
  Signal,
  wholeNumber,
} from "./arguments.ts";
import { libraryHost } from "./host.ts";
import { inLibraryTerms, namingOptions, withOptions } from "./problems.ts";
import type * as Published from "./published/boards.d.ts";
import type { Source } from "./published/words.d.ts";
import { AnySource, gamesFile, inputFile } from "./source.ts";

const BoardOptions = optionsOf({ ...RULE_OPTIONS, encoding: Encoding }, "{ minLength: 4 }");
const Word = v.message(v.pipe(v.string(), v.regex(/\S/)), "a string that is not empty");

export const indexWords: typeof Published.indexWords = namingOptions(async (words, options) => {
  const { encoding, ...wishes } = checked("The options", BoardOptions, options);
  const list = inputFile("words", words, encoding);
  const index = new WordIndex((await libraryHost()).module, list, wishes);

  function on<Result>(board: Source, work: (file: ReturnType<typeof gamesFile>) => Result): Result {
    try {
      return work(gamesFile(board, encoding, "board"));
    } catch (error) {
      throw inLibraryTerms(error);
    }
  }
  return {
    score: (board) => on(board, (file) => index.points(file)),
    search: (board) => on(board, (file) => index.game(file)),
    settle(word, board) {
      checked("The word", Word, word);
      const { list: _, ...settlement } = on(board, (file) => index.settle(word, file));
      return settlement;
    },
    warnings: index.listWarnings().map(withOptions),
  } satisfies Published.WordIndex;
});

export const settleWord: typeof Published.settleWord = async (word, board, words, options) =>
  (await indexWords(words, options)).settle(word, board);

const square = <const Side extends number>(side: Side) =>
  v.object({ width: v.literal(side), height: v.literal(side) });

const RollOptions = optionsOf(
  {
    size: v.message(
      v.union([square(BOGGLE_SIDE), square(BIG_BOGGLE_SIDE)]),
      "{ width: 4, height: 4 } or { width: 5, height: 5 }",
    ),
    count: wholeNumber(1, GAMES_MAX_COUNT),
    seed: Seed,
  },
  "{ count: 10 }",
);

/** Kept, since making an instance costs far more than rolling. */
let tools: WordTools | undefined;

export const rollBoards: typeof Published.rollBoards = async (options) => {
  const { size, count = 1, seed = randomSeed() } = checked("The options", RollOptions, options);
  tools ??= new WordTools((await libraryHost()).module);
  return tools.roll({ count, seed, side: size?.width }).trim().split(/\n+/);
};

const Side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(BEST_MAX_SIDE));
const Coordinate = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));

const BestOptions = optionsOf(
  {
    ...RULE_OPTIONS,
    size: v.message(
      v.object({ width: Side, height: Side }),
      `a whole width and height, up to ${BEST_MAX_SIDE}`,
    ),
    from: AnySource,
    locked: v.message(
      v.array(v.object({ x: Coordinate, y: Coordinate })),
      "an array, such as [{ x: 0, y: 0 }]",
    ),
    seconds: Seconds,
    workers: wholeNumber(1),
    seed: Seed,
    encoding: Encoding,
    signal: Signal,
    onProgress: v.function("a function"),
  },
  "{ seconds: 5 }",
);

export const findBestBoard: typeof Published.findBestBoard = namingOptions(
  async (words, options) => {
    const {
      from,
      seconds = DEFAULT_SECONDS,
      workers,
      seed = randomSeed(),
      encoding,
      signal,
      onProgress,
      ...wishes
    } = checked("The options", BestOptions, options);
    if (wishes.locked?.length && from === undefined)
      throw new TypeError("locked needs a board, in from");
    const games = from === undefined ? undefined : gamesFile(from, encoding, "from");
    const request = { ...wishes, games, words: inputFile("words", words, encoding), seed };
    const published = ({ startPoints, ...board }: BestBoard) => ({
      ...board,
      ...(games && { startPoints }),
    });
    const { board, description, warnings } = await findBest(await libraryHost(), request, {
      seconds,
      workers,
      signal,
      onProgress: (soFar) => onProgress?.(published(soFar.board)),
    });
    return {
      ...published(board),
      rules: description.rules,
      seed,
      warnings: warnings.map(withOptions),
    };
  },
);
