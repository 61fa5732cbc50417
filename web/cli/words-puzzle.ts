// The files and options that make a word puzzle, for every command that takes one.
import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import type { InputFile } from "../api/input-types.ts";
import { withMask } from "../api/offensive.ts";
import {
  type Accents,
  GRID_MAX_SIDE,
  type GridSize,
  type QRule,
  type Rule,
} from "../api/words-types.ts";
import { nodeHost } from "../worker/node-host.ts";
import { WordsJob } from "../worker/words-job.ts";
import { encodingOption } from "./encoding.ts";
import { checkOutput, readInput, STANDARD_STREAM } from "./files.ts";
import { HOST_FILES, WORD_LISTS } from "./installation.ts";
import { gridSize, wholeNumber } from "./options.ts";
import { showNotice, showProgress, showWarnings } from "./terminal.ts";

export interface PuzzleOptions {
  rule: Rule;
  q?: QRule;
  size?: GridSize;
  accents?: Accents;
  minLength?: number;
  encoding?: string;
  fullList?: boolean;
  unmask?: boolean;
}

/** A word as it may be shown. Nobody chose those of a built-in list, so only they are masked. */
export type Mask = (word: string) => string;

const DEFAULT_WORDS = "words5.txt";

export const unmaskOption = () =>
  new Option("--unmask", "show the built-in list's offensive words in full");

export function percent(fraction: number): string {
  return `${Math.min(100, Math.floor(100 * fraction))}%`;
}

function checkArguments(command: Command): void {
  if (command.args.filter((path) => path === STANDARD_STREAM).length > 1) {
    command.error("error: only one file can come from standard input");
  }
  if (command.processedArgs.at(-1) !== undefined && command.opts<PuzzleOptions>().fullList) {
    command.error("error: give a word file or --full-list, not both");
  }
}

/** These must be the command's last arguments. */
export function addPuzzleArguments(command: Command, rule: Rule = "lines"): Command {
  return command
    .argument(
      "[games]",
      "25 letters a line, grids, or a grid and its words; - for standard input",
      "games.txt",
    )
    .argument("[words]", "a word list (default: the grid's own, words5.txt, or the built-in list)")
    .addOption(
      new Option("--rule <rule>", "straight lines, or paths of touching tiles")
        .choices(["lines", "boggle"])
        .default(rule),
    )
    .addOption(
      new Option(
        "--q <reading>",
        "a Q tile reads as Q or QU, as QU unless a U is next, or as Q; by default either for " +
          "lines, and always QU for boggle",
      ).choices(["either", "qu", "plain"]),
    )
    .option(
      "--min-length <n>",
      "the fewest letters that score (default: 1, or 3 for boggle)",
      wholeNumber(1, GRID_MAX_SIDE),
    )
    .addOption(
      new Option(
        "--accents <rule>",
        "whether Ñ is N; by default a letter is itself if both grids and list use it",
      ).choices(["auto", "keep", "fold"]),
    )
    .option("--size <WxH>", "the size of each grid, where the file is ambiguous", gridSize)
    .addOption(encodingOption())
    .option("--full-list", "use the whole built-in list, not only words up to five letters")
    .hook("preAction", checkArguments);
}

/** The contest's list has no long words, so a board is never held to one that lies about. */
function defaultWordsPath({ fullList, rule }: PuzzleOptions): string {
  if (fullList || rule === "boggle") return WORD_LISTS.full;
  return existsSync(DEFAULT_WORDS) ? DEFAULT_WORDS : WORD_LISTS.short;
}

const builtInName = (path: string) =>
  path === WORD_LISTS.full ? "the full built-in list" : "the short built-in list";

function noteBuiltInList(path: string): void {
  showNotice(
    path === WORD_LISTS.full
      ? "no list was given, so using the full built-in list"
      : `there is no ${DEFAULT_WORDS} here, so using the built-in list of words up to five letters (--full-list has longer ones)`,
  );
}

/** Reads the files and makes one pass. `output` is checked first, so that no work is wasted. */
export async function searchPuzzle(
  [gamesPath, givenPath]: [string, string?],
  options: PuzzleOptions,
  signal: AbortSignal,
  output = STANDARD_STREAM,
): Promise<{ job: WordsJob; gamesName: string; mask: Mask }> {
  const { rule, q, size, accents, minLength, encoding, fullList } = options;
  const advice = "name a file, or make one with parlour roll";
  const games = { ...(await readInput(gamesPath, signal, advice)), encoding };
  const wordsPath = givenPath ?? defaultWordsPath(options);
  const isBuiltIn = givenPath === undefined && wordsPath !== DEFAULT_WORDS;
  const list: InputFile = {
    ...(await readInput(wordsPath, signal)),
    ...(isBuiltIn ? { name: builtInName(wordsPath), form: "exact" } : { encoding }),
  };
  await checkOutput(output, [gamesPath, wordsPath]);

  const lists = givenPath !== undefined || fullList ? { words: list } : { spareWords: list };
  const job = await WordsJob.start(
    nodeHost(HOST_FILES),
    { games, ...lists, rule, q, size, accents, minLength },
    { signal, onProgress: ({ fraction }) => showProgress(`Searching: ${percent(fraction)}`) },
  );
  signal.addEventListener("abort", () => job.close());
  const { listSource } = job.summary.reading;
  if (isBuiltIn && listSource === "spare") noteBuiltInList(wordsPath);
  showWarnings(job.summary.warnings);
  const masks = isBuiltIn && listSource !== "games" && !options.unmask;
  return { job, gamesName: games.name, mask: masks ? withMask : (word) => word };
}
