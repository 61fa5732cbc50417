import type { Notation, PuzzleDescription } from "../../../api/deck-types.ts";

/** How the contest's letters are drawn. */
export type Faces = "letters" | "suits";

export const SUITS_KEY = "A to M are spades, N to Z hearts, a to m diamonds and n to z clubs.";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const PLAYING_CARDS = [..."SHDC"].flatMap((suit) => RANKS.map((rank) => rank + suit));

/** What is drawn on a card: its own name, unless letters are being shown as suits. */
export function faceOf(name: string, notation: Notation, faces: Faces) {
  if (notation !== "letters" || faces === "letters") return { name, notation };
  return { name: PLAYING_CARDS[LETTERS.indexOf(name)] ?? name, notation: "cards" as const };
}

/** The cards of a deck or a hand that the C wrote. */
export const namesIn = (cards: string, notation: Notation) =>
  cards.split(notation === "letters" ? "" : " ");

/** Whether the goal is for some of the cards, and not for all or none. */
export const isPartial = ({ goalCards, names }: PuzzleDescription) =>
  goalCards > 0 && goalCards < names.length;

interface Colour {
  fill: string;
  ink: string;
}

/** For a card that may end anywhere. */
export const UNWANTED: Colour = { fill: "#b9b2a2", ink: "#1d1410" };

/** From dark at 0 to light at 1: a smooth ramp with or without colour vision. */
export const rampColour = (along: number): Colour => ({
  fill: `oklch(${0.36 + 0.54 * along} 0.14 ${275 + 180 * along})`,
  ink: along < 0.45 ? "#fff" : "#1d1410",
});

/** The goal's cards lie along the ramp in the order of their places; with no goal, as they start. */
export function cardColours({ wanted, goalCards, start }: PuzzleDescription): Map<number, Colour> {
  const cards = goalCards > 0 ? [...new Set(wanted.flat())] : start;
  return new Map(cards.map((card, rank) => [card, rampColour(rank / (cards.length - 1 || 1))]));
}
