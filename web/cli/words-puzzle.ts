// The files and options that make a word puzzle, for every command that takes one.
import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { InputFile } from "../api/input-types.ts";
import { withMask } from "../api/offensive.ts";
import {
  ACCENTS,
  GRID_MAX_SIDE,
  type LineRange,
  PUZZLE_KINDS,
  type PuzzleKind,
  Q_RULES,
  RULES,
  type WantedList,
  type WordsRequest,
} from "../api/words-types.ts";
import { hasPicture } from "../picture/format.ts";
import { nodeHost } from "../worker/node-host.ts";
import { WordsJob } from "../worker/words-job.ts";
import { encodingOption } from "./encoding.ts";
import { checkOutput, readInput, STANDARD_STREAM } from "./files.ts";
import { HOST_FILES, WORD_LISTS } from "./installation.ts";
import { gridSize, wholeNumber } from "./options.ts";
import { pageOption, readPictures } from "./pictures.ts";
import { showNotice, showProgress, showWarnings } from "./terminal.ts";

export interface PuzzleOptions
  extends Pick<
    WordsRequest,
    "kind" | "rule" | "q" | "minLength" | "accents" | "size" | "gridLines"
  > {
  encoding?: string;
  page?: number;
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

function lineRange(text: string): LineRange {
  const [, first, last] = /^(\d{1,10})-(\d{1,10})$/.exec(text)?.map(Number) ?? [];
  if (first && last && first <= last) return [first, Math.min(last, 2 ** 31 - 1)];
  throw new InvalidArgumentError("It must be a first and a last line, such as 3-12.");
}

export function addRuleOptions(command: Command, kind?: PuzzleKind): Command {
  const choice = (flag: string, meaning: string, names: string[]) =>
    new Option(flag, meaning).choices(names);
  return command
    .addOption(
      choice(
        "--kind <kind>",
        "gives the rules below; by default, from the files",
        PUZZLE_KINDS,
      ).default(kind),
    )
    .addOption(choice("--rule <rule>", "straight lines, or paths of touching tiles", RULES))
    .addOption(
      choice(
        "--q <reading>",
        "a Q tile is Q or QU (a contest's), QU unless a U is next, Q, QU (a board's), or Q " +
          "unless written Qu (a word search's)",
        Q_RULES,
      ),
    )
    .option(
      "--min-length <n>",
      "the fewest letters that score (default: 1, or 3 for boggle)",
      wholeNumber(1, GRID_MAX_SIDE),
    )
    .addOption(
      choice("--accents <rule>", "forgive É for E but keep Ñ, keep both, or fold both", ACCENTS),
    );
}

export function addListOptions(command: Command): Command {
  return command
    .addOption(encodingOption())
    .option("--full-list", "use the whole built-in list, not only words up to five letters")
    .hook("preAction", checkArguments);
}

/** These must be the command's last arguments. */
export function addPuzzleArguments(command: Command, kind?: PuzzleKind): Command {
  addRuleOptions(command, kind)
    .argument(
      "[games]",
      "25 letters a line, grids, a grid and its words, or a picture or PDF of one; - for standard input",
      "games.txt",
    )
    .argument("[words]", "a word list (default: the grid's own, words5.txt, or a built-in list)")
    .option("--size <WxH>", "the size of each grid, where the file is ambiguous", gridSize)
    .option("--grid-lines <first-last>", "which lines are the grids, likewise", lineRange)
    .addOption(pageOption());
  return addListOptions(command);
}

export const LIST_NOTICES = {
  full: "no list was given, so using the full built-in list",
  short: `there is no ${DEFAULT_WORDS} here, so using the built-in list of words up to five letters (--full-list has longer ones)`,
};

export async function builtInList(name: WantedList, signal: AbortSignal): Promise<InputFile> {
  const file = await readInput(WORD_LISTS[name], signal);
  return { ...file, name: `the ${name} built-in list`, form: "exact" };
}

/** The list that is named or asked for, or else the one that is at hand, if any is. */
export async function readList(
  path: string | undefined,
  { encoding, fullList }: PuzzleOptions,
  signal: AbortSignal,
): Promise<Pick<WordsRequest, "words" | "spareWords">> {
  const read = async (from: string) => ({ ...(await readInput(from, signal)), encoding });
  if (fullList) return { words: await builtInList("full", signal) };
  if (path !== undefined) return { words: await read(path) };
  return existsSync(DEFAULT_WORDS) ? { spareWords: await read(DEFAULT_WORDS) } : {};
}

/** Reads the files and makes one pass. `output` is checked first, so that no work is wasted. */
export async function searchPuzzle(
  [gamesPath, givenPath]: [string, string?],
  options: PuzzleOptions,
  signal: AbortSignal,
  output = STANDARD_STREAM,
): Promise<{ job: WordsJob; gamesName: string; mask: Mask }> {
  const { kind, rule, q, minLength, accents, size, gridLines, encoding, fullList } = options;
  const advice = "name a file, or make one with parlour roll";
  const games = { ...(await readInput(gamesPath, signal, advice)), encoding };
  const lists = await readList(givenPath, options, signal);
  await checkOutput(output, [gamesPath, givenPath ?? DEFAULT_WORDS, ...Object.values(WORD_LISTS)]);

  const host = nodeHost(HOST_FILES);
  const request = { games, ...lists, kind, rule, q, minLength, accents, size, gridLines };
  const job = await WordsJob.start(
    host,
    hasPicture(request)
      ? (await readPictures(host, request, options.page, signal)).request
      : request,
    {
      signal,
      builtIn: (name) => builtInList(name, signal),
      onProgress: ({ fraction }) => showProgress(`Searching: ${percent(fraction)}`),
    },
  );
  signal.addEventListener("abort", () => job.close());
  const { list, warnings } = job.summary;
  const isDefault = list === "short" || list === "full";
  if (isDefault) showNotice(LIST_NOTICES[list]);
  showWarnings(warnings);
  const masks = (isDefault || fullList) && !options.unmask;
  return { job, gamesName: games.name, mask: masks ? withMask : (word) => word };
}
