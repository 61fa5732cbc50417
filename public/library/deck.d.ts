export interface DeckOptions {
  /** Reach this order, rather than the deck in order. A `?` leaves a place open. */
  target?: string | undefined;
  /** Take cards to places, counted from 1 at the top: `AS=1`, `AH,AC=5,10` or `AH,AC=hand 4 of 4`. */
  places?: readonly string[] | undefined;
  /** The moves that the answer may use: any of `CSFIO`, and `A` to cut anywhere. Default `CSF`. */
  using?: string | undefined;
  /** If no moves reach a whole order, put as many of its cards in place as any can. */
  nearest?: boolean | undefined;
  /** Moves of your own, such as `cut 1`. The answer starts with them, and counts them. */
  first?: string | undefined;
  /** The most time to take. The search ends sooner once it has a proof. Default 10. */
  seconds?: number | undefined;
  /** The most memory for the search, across all its workers. Default 1024. */
  memoryMiB?: number | undefined;
  /** The most threads to search on; it never takes more than 8. Default its share of the cores. */
  workers?: number | undefined;
  /** Ends the search, with the best answer so far. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: DeckProgress) => void) | undefined;
}

export interface DeckProgress {
  /** The best answer so far, or null while there is none. */
  moves: string | null;
  /** How many moves it has. */
  count: number | null;
  /** Whether every shorter sequence has been ruled out. */
  optimal: boolean;
  /** No answer has fewer moves than this. */
  lowerBound: number;
  /** The time taken. */
  seconds: number;
}

export interface DeckAnswer extends DeckProgress {
  /** From left to right, as `applyMoves` takes them. Such as `SCF`, or `O cut 25 I`. */
  moves: string;
  count: number;
  /** If a placing names a hand: each hand as it is dealt. */
  hands?: string[];
  /** With `nearest`: how many cards the moves put in place. */
  inPlace?: number;
  /** With `nearest`: where the others end, from 1 at the top. */
  misplaced?: number[];
}

/**
 * Finds moves that put a deck in order, or reach another goal. A deck is letters (`CAcaDBdb`),
 * numbers (`3 1 2`), playing cards (`AS 10H 4C`) or a named order (`mnemonica`).
 *
 * Rejects with a `ParlourError` if the deck is wrong or unsolvable, or if time runs out before any
 * answer; and with the signal's reason if it is aborted before any answer.
 */
export function solveDeck(deck: string, options?: DeckOptions): Promise<DeckAnswer>;

export interface ApplyOptions {
  /** Give the deck after each move too. */
  steps?: boolean | undefined;
  /** Deal the result into this many hands. */
  hands?: number | undefined;
}

export interface AppliedStep {
  /** Such as `O` or `cut 9`. */
  move: string;
  /** Such as `out-faro`. */
  name: string;
  result: string;
}

export interface AppliedMoves {
  /** At the start, top card first. Numbers and playing cards have a space between them. */
  deck: string;
  /** With repeats written out. */
  moves: string;
  count: number;
  /** The deck after the moves. */
  result: string;
  /** Places, from 1. The card at each goes to the next; one that stays is a cycle of its own. */
  cycles: number[][];
  /** How many times over the moves restore the deck. */
  order: number;
  /** The same moves in faros, if they are the contest's and have a shuffle among them. */
  faros: string | null;
  /** The named order that the result is. Unless `exact`, it differs by a cut or in its suits. */
  stack: { name: string; exact: boolean; description: string } | null;
  hands?: string[];
  steps?: AppliedStep[];
}

/**
 * Makes moves, such as `OOO cut 9`, on a deck. Rejects with a `ParlourError` if either is wrong.
 */
export function applyMoves(
  deck: string,
  moves: string,
  options?: ApplyOptions,
): Promise<AppliedMoves>;

export interface ScrambleOptions {
  /** Make decks that this many moves solve, rather than uniformly random ones. */
  moves?: number | undefined;
  /** Default 1. */
  count?: number | undefined;
  /** A whole number. The same seed gives the same decks. */
  seed?: number | undefined;
}

/** Makes random solvable decks, in letters. `size` is even, and from 2 to 52. */
export function scrambleDecks(size: number, options?: ScrambleOptions): Promise<string[]>;
