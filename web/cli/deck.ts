import { type Command, Option } from "commander";
import { DEFAULT_MEMORY_MIB, DEFAULT_SECONDS, MAX_WORKERS } from "../api/deck-types.ts";
import { DECK_FORMS, withGoalOptions } from "./deck-options.ts";
import { type DeckOptions, DeckRun } from "./deck-run.ts";
import { encodingOption } from "./encoding.ts";
import { examples, seconds, wholeNumber } from "./options.ts";

const MAX_MEMORY_MIB = 2 ** 20;

export function addDeckCommand(program: Command, signal: AbortSignal): void {
  withGoalOptions(program.command("deck"))
    .summary("put decks in order with cuts, shuffles and flips")
    .description(
      "Prints the fewest cuts (C), shuffles (S) and flips (F) that it can find to put each deck " +
        "in order, then their count. A deck in order reads Aa, ABab, ABCabc and so on. It can also " +
        `take some cards to chosen places, and use in-faros (I) and out-faros (O), and cut anywhere (A).\n\n${DECK_FORMS}`,
    )
    .argument("[file]", "decks, one a line; - for standard input (default: deck.txt)")
    .option("--cards <deck>", "solve this deck, in place of a file")
    .option("--nearest", "if no moves solve a deck, put as many cards in place as any can")
    .option(
      "--time <seconds>",
      "the most time for each deck, start-up included",
      seconds,
      DEFAULT_SECONDS,
    )
    .option(
      "--memory <mib>",
      "the most memory, in MiB",
      wholeNumber(1, MAX_MEMORY_MIB),
      DEFAULT_MEMORY_MIB,
    )
    .option("--workers <n>", "the most threads (default: one a core)", wholeNumber(1, MAX_WORKERS))
    .addOption(new Option("--steps", "show the deck after each move").conflicts("json"))
    .addOption(new Option("--crib", "print a sheet to practise from").conflicts(["json", "steps"]))
    .option("--json", "print JSON")
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples(
        ["deck", "solve deck.txt"],
        ["deck --cards CAcaDBdb --steps", "solve one deck and show how"],
        ["deck decks.txt --time 60 --json", "search longer, with the bounds"],
        ["deck --cards ABCabc --target cbaCBA", "go from one order to another"],
        ["deck --cards new-deck --place AS=1 --using IO", "bring a card to the top with faros"],
        ['deck --cards new-deck --place "AS,AH,AD,AC=hand 4 of 4" --using IOA', "stack the aces"],
      ),
    )
    .action(async (file: string | undefined, options: DeckOptions, command: Command) => {
      if (file !== undefined && options.cards !== undefined) {
        command.error("error: give a file or --cards, not both");
      }
      process.exitCode = await new DeckRun(options, signal).solveAll(file ?? "deck.txt");
    });
}
