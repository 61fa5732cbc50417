import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { WordTools } from "../api/words-tools.ts";
import {
  type GridSize,
  type QRule,
  type RollOptions,
  type Rule,
  TIMING_SECONDS,
  type WordsSummary,
} from "../api/words-types.ts";
import { nodeHost } from "../worker/node-host.ts";
import { WordsJob } from "../worker/words-job.ts";
import { refusal } from "./failure.ts";
import { checkOutput, readInput, STANDARD_STREAM, writeOutput } from "./files.ts";
import { HOST_FILES, WORD_LISTS } from "./installation.ts";
import { examples, gridSize, seedOption, wholeNumber } from "./options.ts";
import { counted, print, showAside, showNotice, showProgress, showWarnings } from "./terminal.ts";
import { gameView, remainsView } from "./views.ts";

interface WordsOptions {
  output?: string;
  once?: boolean;
  q?: QRule;
  rule: Rule;
  size?: GridSize;
  fullList?: boolean;
  show?: boolean;
  game?: number;
  json?: boolean;
}

const DEFAULT_WORDS = "words5.txt";
const MAX_GAMES = 1_000_000;
const HITS_SHOWN = 20_000;
const CONTEST_SIDE = 5;
/** A longer list is a dictionary, and nobody expects all of it to be in the grid. */
const LONGEST_WORD_SEARCH_LIST = 1000;

function defaultWordsPath({ fullList, rule }: WordsOptions): string {
  if (fullList) return WORD_LISTS.full;
  if (existsSync(DEFAULT_WORDS)) return DEFAULT_WORDS;
  const isFull = rule === "boggle";
  const list = isFull
    ? "the full built-in list"
    : "the built-in list of words up to five letters (--full-list has longer ones)";
  showNotice(`there is no ${DEFAULT_WORDS} here, so using ${list}`);
  return isFull ? WORD_LISTS.full : WORD_LISTS.short;
}

function isWordSearch({ games, wordCount }: WordsSummary, rule: Rule): boolean {
  const isContestGame = games.widths[0] === CONTEST_SIDE && games.heights[0] === CONTEST_SIDE;
  const isOneGrid = games.points.length === 1 && !isContestGame;
  return rule === "lines" && isOneGrid && wordCount <= LONGEST_WORD_SEARCH_LIST;
}

/** Views take standard output unless the results have it. */
async function showViews(job: WordsJob, { show, game = 1, rule }: WordsOptions, output: string) {
  const stream = output === STANDARD_STREAM ? process.stderr : process.stdout;
  if (show) {
    stream.write(gameView(game, await job.game(game - 1, HITS_SHOWN), stream));
  } else if (isWordSearch(job.summary, rule) && (stream === process.stdout || stream.isTTY)) {
    stream.write(remainsView(await job.game(0, 0)));
  }
}

async function search(paths: [string, string?], options: WordsOptions, signal: AbortSignal) {
  const { rule, q, size, game = 1, json } = options;
  const output = options.output ?? (json ? STANDARD_STREAM : "results.txt");
  const games = await readInput(paths[0], signal, "name a file, or make one with parlour roll");
  const wordsPath = paths[1] ?? defaultWordsPath(options);
  const words = await readInput(wordsPath, signal);
  await checkOutput(output, [paths[0], wordsPath]);

  const job = await WordsJob.start(
    nodeHost(HOST_FILES),
    { games, words, rule, q, size },
    { signal, onProgress: ({ fraction }) => showProgress(`Searching: ${percent(fraction)}`) },
  );
  const { warnings, hitCount, points } = job.summary;
  const gameCount = job.summary.games.points.length;
  const totals = [
    counted(gameCount, "game"),
    counted(hitCount, "occurrence"),
    counted(points, "point"),
  ].join(", ");
  showWarnings(warnings);
  if (game > gameCount) {
    const cause = `there is no game ${game} to show among its ${counted(gameCount, "game")}`;
    throw refusal("no-such-game", games.name, cause);
  }
  await showViews(job, options, output);
  if (!options.once) {
    await job.time({
      signal,
      onProgress: ({ seconds }) =>
        showProgress(`${totals}. Timing: ${percent(seconds / TIMING_SECONDS)} (--once skips it)`),
    });
  }
  signal.throwIfAborted();
  await writeOutput(output, job.output(json ? "json" : "results"), signal);
  job.close();
  if (output !== STANDARD_STREAM) showAside(`Wrote ${output}: ${totals}`);
}

function percent(fraction: number): string {
  return `${Math.min(100, Math.floor(100 * fraction))}%`;
}

export function addWordsCommand(program: Command, signal: AbortSignal): void {
  program
    .command("words")
    .summary("find the listed words in grids of letters")
    .description(
      "Finds every listed word in each grid, in all eight directions, and writes results.txt.",
    )
    .argument("[games]", "25 letters a line, or grids; - for standard input", "games.txt")
    .argument("[words]", "one word a line (default: words5.txt, or else the built-in list)")
    .option("-o, --output <file>", "write here, not to results.txt; - for standard output")
    .option("--once", "make one pass, with no five-second timing loop")
    .addOption(
      new Option("--rule <rule>", "straight lines, or paths of touching tiles")
        .choices(["lines", "boggle"])
        .default("lines"),
    )
    .addOption(
      new Option(
        "--q <reading>",
        "a Q tile reads as Q or QU, as QU unless a U is next, or as Q; by default either for " +
          "lines, and always QU for boggle",
      ).choices(["either", "qu", "plain"]),
    )
    .option("--size <WxH>", "the size of each grid, where the file is ambiguous", gridSize)
    .option("--full-list", "use the whole built-in list, not only words up to five letters")
    .option("--show", "draw the first game's grid and list its words")
    .addOption(
      new Option("--game <n>", "show that game instead")
        .argParser(wholeNumber(1, MAX_GAMES))
        .implies({ show: true }),
    )
    .option("--json", "write JSON, to standard output unless -o is given")
    .addHelpText(
      "after",
      examples(
        ["words", "games.txt and words5.txt"],
        ["words grid.txt list.txt --once --show", "solve a word search"],
        ["words board.txt --rule boggle --once -o -", "score a Boggle board"],
        ["roll | parlour words - --once --json", "try it with no files"],
      ),
    )
    .action((games: string, words: string | undefined, options: WordsOptions, command: Command) => {
      if (games === STANDARD_STREAM && words === STANDARD_STREAM) {
        command.error("error: only one file can come from standard input");
      }
      if (words !== undefined && options.fullList) {
        command.error("error: give a word file or --full-list, not both");
      }
      return search([games, words], options, signal);
    });
}

export function addRollCommand(program: Command): void {
  program
    .command("roll")
    .summary("print games rolled with the Big Boggle dice")
    .description("Prints games rolled with the Big Boggle dice: 25 letters a line.")
    .option("--count <n>", "how many games", wholeNumber(1, MAX_GAMES), 100)
    .addOption(seedOption())
    .addHelpText(
      "after",
      examples(
        ["roll > games.txt", "a hundred games"],
        ["roll --count 1 --seed 7", "one game, repeatably"],
      ),
    )
    .action((options: RollOptions) =>
      print(new WordTools(nodeHost(HOST_FILES).module).roll(options)),
    );
}
