import type { Command } from "commander";
import { DeckTools } from "../api/deck-tools.ts";
import { MAX_SCRAMBLE_MOVES, type ScrambleOptions } from "../api/deck-types.ts";
import { InputTools } from "../api/input-tools.ts";
import { nodeHost } from "../worker/node-host.ts";
import { deckArgument } from "./deck.ts";
import { EXIT } from "./failure.ts";
import { readInput, STANDARD_STREAM } from "./files.ts";
import { HOST_FILES } from "./installation.ts";
import { examples, seedOption, wholeNumber } from "./options.ts";
import { painterFor, print } from "./terminal.ts";
import { stepsView } from "./views.ts";

interface CheckOptions {
  target?: string;
  steps?: boolean;
}

const MAX_CARDS = 52;
const MAX_SCRAMBLES = 100_000;

async function check(texts: [string, string], options: CheckOptions, signal: AbortSignal) {
  const { module } = nodeHost(HOST_FILES);
  const tools = new DeckTools(module);
  const textOf = async (text: string) =>
    text === STANDARD_STREAM ? new InputTools(module).decode(await readInput(text, signal)) : text;
  const deck = deckArgument(tools, "", await textOf(texts[0]));
  const target =
    options.target === undefined ? "" : deckArgument(tools, "--target", options.target);
  const replay = tools.replay(deck, await textOf(texts[1]), target);
  const inPlace = replay.inPlace.at(-1);
  if (options.steps) await print(`${stepsView(replay, painterFor(process.stdout))}\n`);
  await print(
    `${replay.decks.at(-1)}\n${inPlace} of ${deck.length} cards in place\n` +
      `${replay.moves.length} ${replay.moves.length === 1 ? "move" : "moves"}\n`,
  );
  return inPlace === deck.length ? EXIT.done : EXIT.unsolved;
}

export function addCheckCommand(program: Command, signal: AbortSignal): void {
  program
    .command("check")
    .summary("replay moves on a deck")
    .description(
      "Replays the moves, and prints the resulting deck, the cards in place and the number of " +
        "moves. The exit status is 1 if the deck does not end in order.",
    )
    .argument("<deck>", "the cards, top first; - for standard input")
    .argument("<moves>", "such as SCF or SCF3; - for standard input")
    .option("--target <deck>", "compare with this order instead")
    .option("--steps", "show the deck after each move")
    .addHelpText(
      "after",
      examples(
        ["check CAcaDBdb SCF3", "check an answer"],
        ["check ABCDabcd SSS --steps", "watch three shuffles"],
      ),
    )
    .action(async (deck: string, moves: string, options: CheckOptions, command: Command) => {
      if (deck === STANDARD_STREAM && moves === STANDARD_STREAM) {
        command.error("error: only one argument can come from standard input");
      }
      process.exitCode = await check([deck, moves], options, signal);
    });
}

export function addScrambleCommand(program: Command): void {
  program
    .command("scramble")
    .summary("print random solvable decks")
    .description("Prints a uniformly random solvable deck.")
    .argument("<size>", "the number of cards: even, from 2 to 52", wholeNumber(2, MAX_CARDS))
    .option("--moves <n>", "a deck that n moves solve", wholeNumber(0, MAX_SCRAMBLE_MOVES))
    .option("--count <n>", "how many decks", wholeNumber(1, MAX_SCRAMBLES), 1)
    .addOption(seedOption())
    .addHelpText(
      "after",
      examples(
        ["scramble 52 > deck.txt", "a full deck"],
        ["scramble 20 --moves 12 --count 5 --seed 1", "five easy ones, repeatably"],
      ),
    )
    .action(async (size: number, options: ScrambleOptions) => {
      const decks = new DeckTools(nodeHost(HOST_FILES).module).scramble(size, options);
      await print(`${decks.join("\n")}\n`);
    });
}
