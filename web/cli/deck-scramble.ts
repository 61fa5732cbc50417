import type { Command } from "commander";
import { DeckTools } from "../api/deck-tools.ts";
import type { ScrambleOptions } from "../api/deck-types.ts";
import {
  CONTEST_MAX_CARDS,
  SCRAMBLE_MAX_DECKS,
  SCRAMBLE_MAX_MOVES,
} from "../api/wasm.generated.ts";
import { nodeHost } from "../worker/node-host.ts";
import { HOST_FILES } from "./installation.ts";
import { examples, seedOption, wholeNumber } from "./options.ts";
import { print } from "./terminal.ts";

export function addScrambleCommand(program: Command): void {
  program
    .command("scramble")
    .summary("print random solvable decks")
    .description("Prints a uniformly random solvable deck.")
    .argument(
      "<size>",
      "the number of cards: even, from 2 to 52",
      wholeNumber(2, CONTEST_MAX_CARDS),
    )
    .option("--moves <n>", "a deck that n moves solve", wholeNumber(0, SCRAMBLE_MAX_MOVES))
    .option("--count <n>", "how many decks", wholeNumber(1, SCRAMBLE_MAX_DECKS), 1)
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
