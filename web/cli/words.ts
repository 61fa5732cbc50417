import { type Command, Option } from "commander";
import { refusal } from "../api/problem.ts";
import { GAMES_MAX_COUNT, TIMING_SECONDS } from "../api/words-types.ts";
import type { WordsJob } from "../worker/words-job.ts";
import { STANDARD_STREAM, startOfFile, writeOutput } from "./files.ts";
import { examples, wholeNumber } from "./options.ts";
import { counted, print, showAside, showProgress } from "./terminal.ts";
import {
  addPuzzleArguments,
  type Mask,
  type PuzzleOptions,
  percent,
  searchPuzzle,
  unmaskOption,
} from "./words-puzzle.ts";
import { gameView, remainsView } from "./words-views.ts";

interface WordsOptions extends PuzzleOptions {
  output?: string;
  once?: boolean;
  show?: boolean;
  game?: number;
  json?: boolean;
  missing: boolean;
}

const HITS_SHOWN = 20_000;
const DEFAULT_OUTPUT = "results.txt";

/** Nobody named this file, so it is replaced only if it is an earlier run's. */
async function checkDefaultOutput(): Promise<void> {
  if (/^($|Game 1\s)/.test(await startOfFile(DEFAULT_OUTPUT))) return;
  const cause = "this does not hold results, so it will not be replaced";
  const remedy = `name another file with \`output\`, or this one with \`output ${DEFAULT_OUTPUT}\``;
  throw refusal("output-is-not-results", DEFAULT_OUTPUT, cause, remedy);
}

/** What is shown besides the results, if anything. */
async function viewOf(
  job: WordsJob,
  options: WordsOptions,
  mask: Mask,
  stream: NodeJS.WriteStream,
) {
  const { show, game = 1 } = options;
  const { summary } = job;
  if (show) return gameView(game, await job.game(game - 1, HITS_SHOWN), summary, mask, stream);
  const isWordSearch = summary.expectsEveryWord && summary.rules.kind === "word-search";
  return isWordSearch ? remainsView(await job.game(0, 0), summary) : "";
}

async function search(paths: [string, string?], options: WordsOptions, signal: AbortSignal) {
  const { game = 1, json, missing } = options;
  const output = options.output ?? (json ? STANDARD_STREAM : DEFAULT_OUTPUT);
  const { job, gamesName, mask } = await searchPuzzle(paths, options, signal, output);
  if (output === DEFAULT_OUTPUT && options.output === undefined) await checkDefaultOutput();
  const { hitCount, points, title } = job.summary;
  const gameCount = job.summary.games.points.length;
  const totals = [
    counted(gameCount, "game"),
    counted(hitCount, "occurrence"),
    counted(points, "point"),
  ].join(", ");
  if (game > gameCount) {
    const cause = `there is no game ${game} to show among its ${counted(gameCount, "game")}`;
    throw refusal("no-such-game", gamesName, cause);
  }
  // Standard output can end the process, so a view that is piped there waits for the results.
  const viewStream = output === STANDARD_STREAM ? process.stderr : process.stdout;
  const view = await viewOf(job, options, mask, viewStream);
  const isViewLast = viewStream === process.stdout && !viewStream.isTTY;
  if (!isViewLast) viewStream.write(view);
  if (!options.once) {
    await job.time({
      signal,
      onProgress: ({ seconds }) =>
        showProgress(`${totals}. Timing: ${percent(seconds / TIMING_SECONDS)} (--once skips it)`),
    });
  }
  signal.throwIfAborted();
  await writeOutput(output, job.output(json ? "json" : "results", missing), signal);
  job.close();
  if (isViewLast) await print(view, signal);
  const named = title ? ` for "${title}"` : "";
  if (output !== STANDARD_STREAM) showAside(`Wrote ${output}${named}: ${totals}`);
}

export function addWordsCommand(program: Command, signal: AbortSignal): void {
  const command = program
    .command("words")
    .summary("find the listed words in grids of letters")
    .description(
      "Finds every listed word in each grid, in all eight directions, and writes results.txt.",
    )
    .option("-o, --output <file>", "write here, not to results.txt; - for standard output")
    .option("--once", "make one pass, with no five-second timing loop");
  addPuzzleArguments(command)
    .option("--show", "draw the first game's grid and list its words")
    .addOption(
      new Option("--game <n>", "show that game instead")
        .argParser(wholeNumber(1, GAMES_MAX_COUNT))
        .implies({ show: true }),
    )
    .addOption(unmaskOption())
    .option("--json", "write JSON, to standard output unless -o is given")
    .option("--no-missing", "leave the words that were not found out of the JSON")
    .addHelpText(
      "after",
      examples(
        ["words", "games.txt and words5.txt"],
        ["words puzzle.txt --once --show", "solve a word search that has its list"],
        ["words grid.txt list.txt --once --show", "the same from two files"],
        ["words board.txt --rule boggle --once -o -", "score a Boggle board"],
        ["roll | parlour words - --once --json", "try it with no files"],
      ),
    )
    .action((games: string, words: string | undefined, options: WordsOptions) =>
      search([games, words], options, signal),
    );
}
