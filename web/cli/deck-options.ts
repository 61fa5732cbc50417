// What the deck commands' arguments have in common.
import { type Command, InvalidArgumentError } from "commander";
import type { DeckPuzzle } from "../api/deck-types.ts";
import { decode } from "../api/encodings.ts";
import { nodeHost } from "../worker/node-host.ts";
import { Remote } from "../worker/remote.ts";
import { readInput, STANDARD_STREAM } from "./files.ts";
import { HOST_FILES } from "./installation.ts";

export interface GoalOptions {
  target?: string;
  place?: string[];
  using?: string;
  first?: string;
}

export const DECK_FORMS =
  'Cards are letters (CAcaDBdb), numbers ("3 1 2", 1-52) or playing cards ("AS 10H 4C", AS-KS, joker), ' +
  "top first. A deck may also be new-deck, tamariz-start, mnemonica, aronson, si-stebbins or eight-kings.";

/** An unset variable in a script must not pass for the default. */
function filled(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

export function withGoalOptions(command: Command): Command {
  return command
    .option("--target <deck>", "the order to reach; ? leaves a place open", filled)
    .option(
      "--place <cards=places>",
      'take cards to places, counted from 1 at the top, or to a hand such as "hand 4 of 4", in any order; may be repeated',
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option(
      "--using <moves>",
      "the moves allowed: any of CSFIO, and A to cut anywhere (default: CSF)",
      filled,
    )
    .option("--first <moves>", "moves of your own that the answer starts with", filled);
}

export function puzzleOf(deck: string, { target, place, using, first }: GoalOptions): DeckPuzzle {
  const labels = { target: "--target", places: "--place", using: "--using", first: "--first" };
  return { deck, target, places: place, using, first, labels };
}

export function demandOneStream(command: Command, ...texts: string[]): void {
  if (texts.filter((text) => text === STANDARD_STREAM).length > 1) {
    command.error("error: only one argument can come from standard input");
  }
}

/** An argument itself or, for `-`, what standard input has. */
export async function textOf(argument: string, signal: AbortSignal, encoding?: string) {
  if (argument !== STANDARD_STREAM) return argument;
  return decode({ ...(await readInput(argument, signal)), encoding });
}

/** In a worker, since a thread that is in the wasm cannot hear Ctrl-C. */
export function withDeckTools<Result>(
  signal: AbortSignal,
  work: (tools: Remote<"deckTools">) => Promise<Result>,
): Promise<Result> {
  return new Remote(nodeHost(HOST_FILES), "deckTools").useOnce(signal, work);
}
