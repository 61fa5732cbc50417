import type { Command } from "commander";
import { ParlourError, type Problem } from "../api/problem.ts";
import { demandOneStream, withDeckTools } from "./deck-options.ts";
import { judgementView } from "./deck-views.ts";
import { encodingOption } from "./encoding.ts";
import { EXIT } from "./failure.ts";
import { readInput } from "./files.ts";
import { examples } from "./options.ts";
import { jsonLine, painterFor, print, showWarnings } from "./terminal.ts";

interface JudgeOptions {
  json?: boolean;
  encoding?: string;
}

const faultsJson = (faults: Problem[]) =>
  faults.map(({ code, line, cause }) => ({ code, line, cause }));

async function judgeSubmission(
  paths: [string, string],
  options: JudgeOptions,
  signal: AbortSignal,
) {
  const read = async (path: string) => ({
    ...(await readInput(path, signal)),
    encoding: options.encoding,
  });
  const files = [await read(paths[0]), await read(paths[1])] as const;
  const judgement = await withDeckTools(signal, (tools) => tools.call("judge", ...files));
  const { cards, inPlace, moves, isRight, faults, warnings } = judgement;
  showWarnings(warnings);
  const [badDeck] = judgement.decks.find(({ size }) => size === 0)?.faults ?? [];
  if (badDeck) throw new ParlourError(badDeck);

  if (options.json) {
    const decks = judgement.decks.map(({ misplaced, faults: own, ...verdict }) => ({
      ...verdict,
      misplaced: misplaced.map((place) => place + 1),
      faults: faultsJson(own),
    }));
    await print(
      jsonLine({ right: isRight, cards, inPlace, moves, decks, faults: faultsJson(faults) }),
      signal,
    );
  } else {
    await print(judgementView(judgement, painterFor(process.stdout)), signal);
  }
  if (judgement.badDecks > 0) return EXIT.badInput;
  return isRight ? EXIT.done : EXIT.unsolved;
}

export function addJudgeDeckCommand(judge: Command, signal: AbortSignal): void {
  judge
    .command("deck")
    .summary("score answers to decks")
    .description(
      "Scores each answer as the contest does, by cards in place and then by moves, and gives the " +
        "totals. The exit status is 1 if an answer is missing, leaves a card out of place, or has " +
        "a missing or wrong count, and 2 if a deck is mistyped or cannot be solved.",
    )
    .argument("<decks>", "a file of decks; - for standard input")
    .argument("<answers>", "an answer such as SCF3 for each, one a line; - for standard input")
    .option("--json", "print JSON")
    .addOption(encodingOption())
    .addHelpText("after", examples(["judge deck deck.txt answers.txt", "score an entry"]))
    .action(async (decks: string, answers: string, options: JudgeOptions, command: Command) => {
      demandOneStream(command, decks, answers);
      process.exitCode = await judgeSubmission([decks, answers], options, signal);
    });
}
