// The commands that make given moves: `apply` shows what they do, and `check` whether they solve.
import { type Command, Option } from "commander";
import { appliedMoves } from "../api/deck-applied.ts";
import { DECK_MAX_CARDS } from "../api/deck-types.ts";
import { ParlourError } from "../api/problem.ts";
import {
  DECK_FORMS,
  demandOneStream,
  type GoalOptions,
  puzzleOf,
  textOf,
  withDeckTools,
  withGoalOptions,
} from "./deck-options.ts";
import { effectView, handsView, stepsView } from "./deck-views.ts";
import { encodingOption } from "./encoding.ts";
import { EXIT } from "./failure.ts";
import { examples, wholeNumber } from "./options.ts";
import { jsonLine, painterFor, print, printLines } from "./terminal.ts";

interface PlayOptions {
  steps?: boolean;
  encoding?: string;
}

interface ApplyOptions extends PlayOptions {
  hands?: number;
  crib?: boolean;
  json?: boolean;
}

const MOVES_HELP = `
Moves:
  C, S, F      the contest's cut, shuffle and flip
  I, O         in-faro and out-faro; an out-faro keeps the top card on top
  cut N        put the top N cards under the rest
  reverse N    reverse the top N
  in N, out N  weave the top N into the rest
  O'           undo a move
  Ox8, (IO)x3  repeat a move, or several

Words will do too: "4 out-faros, reverse top 26, antifaro, cut 9D to the top".`;

async function apply(deck: string, moves: string, options: ApplyOptions, signal: AbortSignal) {
  const puzzle = { deck, hands: options.hands };
  if (options.crib) {
    const crib = await withDeckTools(signal, (tools) =>
      tools.call("crib", puzzle, moves, { withGoal: false }),
    );
    return print(crib, signal);
  }
  const withSteps = options.steps === true;
  const play = await withDeckTools(signal, (tools) =>
    tools.call("play", puzzle, moves, { withSteps }),
  );
  if (options.json) return print(jsonLine(appliedMoves(play)), signal);
  await print(`${play.result}\n${effectView(play)}${handsView(play)}${withSteps ? "\n" : ""}`);
  await printLines(stepsView(play), signal);
}

export function addApplyCommand(program: Command, signal: AbortSignal): void {
  program
    .command("apply")
    .summary("try a sequence of faros, cuts and other moves")
    .description(
      "Makes the moves, and prints the resulting order; then the sequence's cycles, and its order, " +
        `which is how many times over it restores the deck.\n\n${DECK_FORMS}`,
    )
    .argument("<deck>", "the cards; - for standard input")
    .argument("[moves...]", "as listed below; - for standard input")
    .option("--steps", "show the deck after each move")
    .option("--hands <n>", "deal the result into this many hands", wholeNumber(2, DECK_MAX_CARDS))
    .addOption(new Option("--crib", "print a sheet to practise from").conflicts(["json", "steps"]))
    .option("--json", "print JSON")
    .addOption(encodingOption())
    .addHelpText("after", MOVES_HELP)
    .addHelpText(
      "after",
      examples(
        ["apply 1-52 O", "the cycles of an out-faro"],
        ["apply new-deck OOO cut 9 --steps", "three out-faros and a cut, step by step"],
        ["apply mnemonica", "list a named order"],
      ),
    )
    .action(async (deck: string, words: string[], options: ApplyOptions, command: Command) => {
      const moves = words.join(" ");
      demandOneStream(command, deck, moves);
      const read = (text: string) => textOf(text, signal, options.encoding);
      await apply(await read(deck), await read(moves), options, signal);
    });
}

async function check(
  deck: string,
  moves: string,
  options: PlayOptions & GoalOptions,
  signal: AbortSignal,
) {
  const withSteps = options.steps === true;
  const play = await withDeckTools(signal, (tools) =>
    tools.call("play", puzzleOf(deck, options), moves, { withSteps }),
  );
  if (play.breach) throw new ParlourError(play.breach);
  await printLines(stepsView(play, painterFor(process.stdout)), signal);
  if (withSteps) await print("\n");
  await print(
    `${play.result}\n${play.inPlace} of ${play.goalCards} ${play.goalCards === 1 ? "card" : "cards"} in place\n` +
      `${play.count} ${play.count === 1 ? "move" : "moves"}\n${handsView(play)}`,
  );
  return play.isSolved ? EXIT.done : EXIT.unsolved;
}

export function addCheckCommand(program: Command, signal: AbortSignal): void {
  withGoalOptions(program.command("check"))
    .summary("replay moves on a deck")
    .description(
      "Replays the moves, and prints the resulting deck, the cards in place and the number of " +
        `moves. The exit status is 1 if they do not reach the goal.\n\n${DECK_FORMS}`,
    )
    .argument("<deck>", "the cards; - for standard input")
    .argument("<moves>", "such as SCF3, or any that apply takes; - for standard input")
    .option("--steps", "show the deck after each move")
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples(
        ["check CAcaDBdb SCF3", "check an answer"],
        ["check ABCDabcd SSS --steps", "watch three shuffles"],
        ["check new-deck IOI --place AH=6", "see whether a card gets to its place"],
      ),
    )
    .action(async (deck: string, moves: string, options: PlayOptions, command: Command) => {
      demandOneStream(command, deck, moves);
      const read = (text: string) => textOf(text, signal, options.encoding);
      process.exitCode = await check(await read(deck), await read(moves), options, signal);
    });
}
