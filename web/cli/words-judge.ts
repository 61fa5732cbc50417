import type { Command } from "commander";
import { FAULT_NOUNS, type FaultKind, type WordsJudgement } from "../api/words-rulings.ts";
import { EXIT } from "./failure.ts";
import { readInput } from "./files.ts";
import { examples } from "./options.ts";
import {
  counted,
  grouped,
  jsonLine,
  type Painter,
  painterFor,
  print,
  showWarnings,
} from "./terminal.ts";
import {
  addPuzzleArguments,
  type Mask,
  type PuzzleOptions,
  searchPuzzle,
  unmaskOption,
} from "./words-puzzle.ts";

type JudgeOptions = PuzzleOptions & { json?: boolean };

const FAULTS_LISTED = 100_000;

function judgementView(judgement: WordsJudgement, mask: Mask, paint: Painter): string {
  const { faults, faultCount, points, foundPoints, claimedPoints, agreesWithQ: q } = judgement;
  const lines = faults.map(({ kind, line, cause, word }) => {
    const label = paint("red", kind === "total" ? "wrong total" : kind);
    const shown = kind === "missing" ? cause.replace(word, mask(word)) : cause;
    return `${line ? `line ${line}: ` : ""}${label}: ${shown}`;
  });
  if (faultCount > faults.length) lines.push(`and ${grouped(faultCount - faults.length)} more`);
  lines.push(`True score: ${counted(points, "point")}`);
  if (judgement.isRight) return `${[...lines, paint("green", "The entry is right.")].join("\n")}\n`;

  const claim = claimedPoints === null ? "" : `, and claims ${grouped(claimedPoints)}`;
  const counts = Object.entries(judgement.faultsByKind)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => counted(count, FAULT_NOUNS[kind as FaultKind]));
  lines.push(
    `The entry finds ${grouped(foundPoints)}${claim}.`,
    paint("red", `The entry is wrong: ${counts.join(", ")}.`),
  );
  if (q) lines.push(`It is right under another reading of Q: --q ${q}`);
  return `${lines.join("\n")}\n`;
}

function judgementJson({ isRight, faults, warnings: _, ...scores }: WordsJudgement): string {
  const numbered = faults.map((fault) => ({
    ...fault,
    game: fault.game === null ? null : fault.game + 1,
  }));
  return jsonLine({ right: isRight, ...scores, faults: numbered });
}

async function judgeSubmission(
  [resultsPath, ...puzzlePaths]: [string, string, string?],
  options: JudgeOptions,
  signal: AbortSignal,
) {
  const results = { ...(await readInput(resultsPath, signal)), encoding: options.encoding };
  const { job, mask } = await searchPuzzle(puzzlePaths, options, signal);
  const judgement = await job.judge(results, FAULTS_LISTED);
  job.close();
  showWarnings(judgement.warnings);
  await print(
    options.json
      ? judgementJson(judgement)
      : judgementView(judgement, mask, painterFor(process.stdout)),
    signal,
  );
  return judgement.isRight ? EXIT.done : EXIT.unsolved;
}

export function addJudgeWordsCommand(judge: Command, signal: AbortSignal): void {
  const command = judge
    .command("words")
    .summary("check a results.txt")
    .description(
      "Lists an entry's false, missing and repeated lines and its wrong totals, and gives the true " +
        "score. A game's lines may be in any order. The exit status is 1 if there is any fault.",
    )
    .argument("<results>", "the entry, in the form of results.txt; - for standard input");
  addPuzzleArguments(command)
    .addOption(unmaskOption())
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      examples(
        ["judge words results.txt", "against games.txt and words5.txt"],
        ["judge words entry.txt games.txt list.txt --q qu", "under another reading of Q"],
      ),
    )
    .action(
      async (results: string, games: string, words: string | undefined, options: JudgeOptions) => {
        process.exitCode = await judgeSubmission([results, games, words], options, signal);
      },
    );
}
