import type { TracedHit } from "../../../api/words-types.ts";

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
const ARROWS = [..."↑↗→↘↓↙←↖"];
/** Keeps a phone from drawing the arrow before it as an emoji. */
const AS_TEXT = "\ufe0e";

export const DIRECTIONS = COMPASS.map((name, index) => ({ name, arrow: ARROWS[index] + AS_TEXT }));

/** One for a straight word, and one for each step of a path. */
const stepsOf = ({ path, direction }: TracedHit) =>
  [...(path ?? String(direction))].flatMap((digit) => DIRECTIONS[Number(digit) - 1] ?? []);

export const headingOf = (hit: TracedHit) =>
  stepsOf(hit)
    .map(({ name }) => name)
    .join(", ");
export const arrowsOf = (hit: TracedHit) =>
  stepsOf(hit)
    .map(({ arrow }) => arrow)
    .join("");

/** Enough to know a hit again, when it has been fetched anew. */
export type Occurrence = Pick<TracedHit, "word" | "x" | "y" | "direction">;

export const occurrenceOf = ({ word, x, y, direction }: TracedHit): Occurrence => ({
  word,
  x,
  y,
  direction,
});

export const isSame = (a: Occurrence, b: Occurrence | undefined) =>
  a.word === b?.word && a.x === b.x && a.y === b.y && a.direction === b.direction;

type Order = (a: TracedHit, b: TracedHit) => number;

export const byAlphabet = new Intl.Collator().compare;
const alphabetical: Order = (a, b) => byAlphabet(a.word, b.word);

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

export function sift<Hit extends TracedHit>(
  hits: Hit[],
  { containing, shortest, order }: Sieve,
): Hit[] {
  const part = containing.trim().toUpperCase();
  const contains = ({ word, entry }: Hit) =>
    word.includes(part) || entry.toUpperCase().includes(part);
  return hits.filter((hit) => hit.word.length >= shortest && contains(hit)).sort(ORDERS[order]);
}

export const through = <Hit extends TracedHit>(hits: Hit[], tile: number | undefined) =>
  tile === undefined ? hits : hits.filter(({ tiles }) => tiles.includes(tile));
