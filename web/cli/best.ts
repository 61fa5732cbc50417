import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_SECONDS } from "../api/wasm.generated.ts";
import { BEST_MAX_SIDE, GAMES_MAX_COUNT, type GridSize } from "../api/words-types.ts";
import { type BestOutcome, findBest } from "../worker/best-board.ts";
import { nodeHost } from "../worker/node-host.ts";
import { EXIT } from "./failure.ts";
import { readInput, STANDARD_STREAM } from "./files.ts";
import { HOST_FILES } from "./installation.ts";
import { examples, gridSize, seconds, seedOption, wholeNumber } from "./options.ts";
import {
  counted,
  harmless,
  jsonLine,
  print,
  showNotice,
  showProgress,
  showWarnings,
} from "./terminal.ts";
import {
  addListOptions,
  addRuleOptions,
  builtInList,
  LIST_NOTICES,
  type PuzzleOptions,
  readList,
} from "./words-puzzle.ts";

type Place = { x: number; y: number };

/** Only for the option: a search never takes more than the machine has cores. */
const MOST_WORKERS = 1024;

interface BestOptions extends PuzzleOptions {
  from?: string;
  game?: number;
  lock?: Place[];
  time: number;
  workers?: number;
  seed: number;
  json?: boolean;
}

function boardSize(text: string): GridSize {
  const size = gridSize(text);
  if (Math.max(size.width, size.height) <= BEST_MAX_SIDE) return size;
  throw new InvalidArgumentError(`It may be up to ${BEST_MAX_SIDE}x${BEST_MAX_SIDE}.`);
}

/** `2`, or `0-3`. Anything else gives no numbers. */
function numbersIn(text: string): number[] {
  const [, first, last = first] = /^(\d{1,2})(?:-(\d{1,2}))?$/.exec(text) ?? [];
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, at) => Number(first) + at);
}

function places(text: string, earlier: Place[] = []): Place[] {
  const [xs = [], ys = [], extra] = text.split(",").map((part) => numbersIn(part.trim()));
  if (xs.length > 0 && ys.length > 0 && !extra) {
    return [...earlier, ...ys.flatMap((y) => xs.map((x) => ({ x, y })))];
  }
  throw new InvalidArgumentError(
    "It must be an x and a y from 0, such as 2,1 or, for a row, 0-3,0.",
  );
}

function showReading({ description: { list }, warnings }: BestOutcome): void {
  if (list === "short" || list === "full") showNotice(LIST_NOTICES[list]);
  showWarnings(warnings);
}

function showStanding({ board: { points, boardsTried, text } }: BestOutcome): void {
  const tiles = harmless(text.trim().replaceAll(" ", "").replaceAll("\n", "/"));
  showProgress(`Best of ${counted(boardsTried, "board")}: ${counted(points, "point")}, ${tiles}`);
}

async function search(path: string | undefined, options: BestOptions, signal: AbortSignal) {
  const { kind, rule, q, minLength, accents, size, encoding, from, game = 1, seed, time } = options;
  const games = from === undefined ? undefined : { ...(await readInput(from, signal)), encoding };
  const lists = await readList(path, options, signal);
  let isFirstReport = true;
  const { board, description } = await findBest(
    nodeHost(HOST_FILES),
    {
      games,
      ...lists,
      kind,
      rule,
      q,
      minLength,
      accents,
      size,
      game: game - 1,
      locked: options.lock,
      seed,
    },
    {
      // Start-up counts, unless it was a long wait for input.
      seconds: Math.max(time - process.uptime(), time / 2),
      workers: options.workers,
      signal,
      builtIn: (name) => builtInList(name, signal),
      onProgress(soFar) {
        if (isFirstReport) showReading(soFar);
        isFirstReport = false;
        showStanding(soFar);
      },
    },
  );
  const { startPoints, ...best } = board;
  if (options.json)
    return print(
      jsonLine({ ...best, ...(games && { startPoints }), rules: description.rules, seed }),
    );
  await print(best.text);
  const start = games ? `; the given board has ${counted(startPoints, "point")}` : "";
  showNotice(
    `the best found among ${counted(best.boardsTried, "board")} has ${counted(best.points, "point")}${start}`,
  );
}

function checkOptions(command: Command, path: string | undefined, options: BestOptions): void {
  if (options.from === undefined && (options.lock || options.game)) {
    command.error(
      `error: ${options.lock ? "--lock" : "--game"} needs a board; name its file with --from`,
    );
  }
  if (options.from === STANDARD_STREAM && path === STANDARD_STREAM) {
    command.error("error: only one file can come from standard input");
  }
}

export function addBestCommand(program: Command, signal: AbortSignal): void {
  const command = program
    .command("best")
    .summary("search for the board that scores most")
    .description(
      "Searches for the highest-scoring board, under the classic rule unless told otherwise, and " +
        "prints the best that it finds as a games file. Ctrl-C prints the best so far.",
    )
    .argument("[words]", "a word list (default: a built-in list, or for lines words5.txt)")
    .option("--size <WxH>", "of the board (default: 4x4, or 5x5 for lines)", boardSize)
    .option("--from <games>", "start from the board in this file; - for standard input")
    .option(
      "--game <n>",
      "which of that file's boards (default: 1)",
      wholeNumber(1, GAMES_MAX_COUNT),
    )
    .option("--lock <x,y>", "keep this tile of it, or these: 0-3,0; may be repeated", places)
    .option("--time <seconds>", "how long to search, start-up included", seconds, DEFAULT_SECONDS)
    .option("--workers <n>", "the most threads (default: one a core)", wholeNumber(1, MOST_WORKERS))
    .addOption(seedOption("the same seed tries the same boards, in the same order"))
    .option("--json", "print JSON");
  addListOptions(addRuleOptions(command))
    .addHelpText(
      "after",
      examples(
        ["best", "a Boggle board, by the built-in list"],
        ["best list.txt --size 5x5 --time 60", "a larger one, by your own list"],
        ["best --rule lines > games.txt", "a game for the contest"],
        ["best --from board.txt --lock 0-3,0", "improve a board, and keep its top row"],
      ),
    )
    .action(async (path: string | undefined, options: BestOptions) => {
      checkOptions(command, path, options);
      await search(path, options, signal);
      if (signal.aborted) process.exitCode = EXIT.interrupted;
    });
}
