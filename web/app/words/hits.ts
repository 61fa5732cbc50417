import type { TracedHit } from "../../api/words-types.ts";

const COMPASS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];

export const heading = ({ direction }: TracedHit) => COMPASS[direction - 1];

/** Whether they are one occurrence, which may have been fetched twice. */
export const isSame = (a: TracedHit, b: TracedHit | undefined) =>
  a.word === b?.word && a.x === b.x && a.y === b.y && a.direction === b.direction;

type Order = (a: TracedHit, b: TracedHit) => number;

const alphabetical: Order = (a, b) => (a.word < b.word ? -1 : Number(a.word > b.word));

export const ORDERS = {
  longest: (a, b) => b.word.length - a.word.length || alphabetical(a, b),
  alphabetical,
  // Hits arrive in this order, and sorting is stable.
  place: () => 0,
} satisfies Record<string, Order>;

/** Which words to show, and in what order. */
export interface Sieve {
  containing: string;
  shortest: number;
  order: keyof typeof ORDERS;
}

export const ALL_WORDS: Sieve = { containing: "", shortest: 1, order: "longest" };

export function sift(hits: TracedHit[], { containing, shortest, order }: Sieve): TracedHit[] {
  const part = containing.trim().toUpperCase();
  return hits
    .filter(({ word }) => word.length >= shortest && word.includes(part))
    .sort(ORDERS[order]);
}

export const through = (hits: TracedHit[], tile: number | undefined) =>
  tile === undefined ? hits : hits.filter(({ tiles }) => tiles.includes(tile));
