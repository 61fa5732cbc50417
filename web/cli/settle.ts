import type { Command } from "commander";
import { refusal } from "../api/problem.ts";
import type { Settlement } from "../api/words-rulings.ts";
import { GAMES_MAX_COUNT } from "../api/words-types.ts";
import { EXIT } from "./failure.ts";
import { examples, wholeNumber } from "./options.ts";
import { counted, harmless, jsonLine, painterFor, print } from "./terminal.ts";
import { addPuzzleArguments, type PuzzleOptions, searchPuzzle } from "./words-puzzle.ts";
import { placeView } from "./words-views.ts";

type SettleOptions = PuzzleOptions & { game: number; json?: boolean };

function verdictView({ verdict, word, list, needsPlainQ, minLength, hit }: Settlement): string {
  if (verdict === "too-short") return `${word} is too short: a word needs ${minLength} letters`;
  if (!hit) {
    const ruling =
      verdict === "untraceable"
        ? `${word} cannot be traced, though it is in ${list}`
        : `${word} is not in ${list}, nor can it be traced`;
    return needsPlainQ ? `${ruling}; it could be traced with a plain Q (--q plain)` : ruling;
  }
  return verdict === "good"
    ? `${word} is good, for ${counted(hit.score, "point")}: ${placeView(hit)} (it is in ${list})`
    : `${word} is not in ${list}, though it can be traced: ${placeView(hit)}`;
}

async function settle(
  [word, ...paths]: [string, string, string?],
  options: SettleOptions,
  signal: AbortSignal,
) {
  if (word.trim() === "") throw refusal("not-a-word", "", "the word is empty");
  const { job, gamesName } = await searchPuzzle(paths, options, signal);
  const gameCount = job.summary.games.points.length;
  if (options.game > gameCount) {
    const cause = `there is no game ${options.game} among its ${counted(gameCount, "game")}`;
    throw refusal("no-such-game", gamesName, cause);
  }
  const settlement = await job.settle(options.game - 1, word);
  job.close();
  const isGood = settlement.verdict === "good";
  const view = painterFor(process.stdout)(
    isGood ? "green" : "red",
    harmless(verdictView(settlement)),
  );
  await print(options.json ? jsonLine(settlement) : `${view}\n`);
  return isGood ? EXIT.done : EXIT.unsolved;
}

export function addSettleCommand(program: Command, signal: AbortSignal): void {
  const command = program
    .command("settle")
    .summary("say whether a word counts on a board")
    .description(
      "Says whether a word is good, not in the list, cannot be traced or is too short. The exit " +
        "status is 0 only if it is good.",
    )
    .argument("<word>", "the word in dispute");
  addPuzzleArguments(command, "board")
    .option("--game <n>", "which of the file's boards", wholeNumber(1, GAMES_MAX_COUNT), 1)
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      examples(
        ["settle quiet board.txt", "by the built-in list"],
        ["settle tea board.txt list.txt --min-length 4", "by your own list and rule"],
      ),
    )
    .action(
      async (word: string, games: string, words: string | undefined, options: SettleOptions) => {
        process.exitCode = await settle([word, games, words], options, signal);
      },
    );
}
