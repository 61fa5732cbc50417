import type { Notation, PlayedMove } from "../../../api/deck-types.ts";
import type { IconName } from "../../shared/icons.tsx";

/** The moves that an answer may use, by their letters. */
export const MOVES: Record<string, { name: string; icon: IconName; meaning: string }> = {
  C: { name: "Cut", icon: "cut", meaning: "swap the halves" },
  S: { name: "Shuffle", icon: "shuffle", meaning: "interleave the halves" },
  F: { name: "Flip", icon: "flip", meaning: "reverse the deck" },
  I: { name: "In-faro", icon: "shuffle", meaning: "weave the halves; the top card goes second" },
  O: { name: "Out-faro", icon: "shuffle", meaning: "weave the halves; the top card stays on top" },
};

/** What a goal may allow: those, and a cut of any number of cards, which an answer writes out. */
export const ALLOWANCES = {
  ...MOVES,
  A: { name: "Cut anywhere", meaning: "put any number of the top cards under the rest" },
};

/** A shuffle is an in-faro. Only one of the two names is offered: the one in use, or the deck's own. */
export function otherNameOfFaro(using: string, notation: Notation): string {
  const isShuffle = !using.includes("I") && (using.includes("S") || notation === "letters");
  return isShuffle ? "I" : "S";
}

export const titleOf = ({ name }: PlayedMove) => name.charAt(0).toUpperCase() + name.slice(1);

/** The lettered moves that occur in `moves`, or whose inverses do. */
export function movesUsed(moves: (PlayedMove | null)[]) {
  const letters = new Set(moves.map((move) => move?.text.replace("'", "")));
  return Object.entries(MOVES).filter(([letter]) => letters.has(letter));
}

const PACKET_MOVES: Record<PlayedMove["kind"], string> = {
  cut: "put the top N cards under the rest",
  reverse: "reverse the top N cards",
  in: "weave the top N cards into the rest; the top card goes second",
  out: "weave the top N cards into the rest; the top card stays on top",
};

/** A sentence for each kind of move that occurs in `moves`. */
export function keyTo(moves: (PlayedMove | null)[]): string[] {
  const packetMoves = Object.entries(PACKET_MOVES).filter(([word]) =>
    moves.some((move) => move?.text.startsWith(word)),
  );
  return [
    ...movesUsed(moves).map(
      ([letter, { name, meaning }]) => `${letter}, ${name.toLowerCase()}: ${meaning}.`,
    ),
    ...packetMoves.map(([word, meaning]) => `${word} N: ${meaning}.`),
    ...(moves.some((move) => move?.isInverse) ? ["A ' undoes its move."] : []),
  ];
}
