// All that the package exports. It ships as it is, and the compiler holds the code to it.

export interface DeckOptions {
  /** Reach this order, rather than the deck in order. */
  target?: string | undefined;
  /** The most time to take. The search ends sooner once it has a proof. Default 10. */
  seconds?: number | undefined;
  /** The most memory for the search, across all its workers. Default 1024. */
  memoryMiB?: number | undefined;
  /** Ends the search, with the best answer so far. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: DeckProgress) => void) | undefined;
}

export interface DeckProgress {
  /** The best answer so far, or null while there is none. */
  moves: string | null;
  /** Whether every shorter sequence has been ruled out. */
  optimal: boolean;
  /** No answer has fewer moves than this. */
  lowerBound: number;
  /** The time taken. */
  seconds: number;
}

export interface DeckAnswer extends DeckProgress {
  /** C for cut, S for shuffle and F for flip, applied from left to right: `SCF`. */
  moves: string;
}

/**
 * Finds moves that put a deck, such as `CAcaDBdb`, in order.
 *
 * Rejects with a `ParlourError` if the deck is wrong or unsolvable, or if time runs out before any
 * answer; and with the signal's reason if it is aborted before any answer.
 */
export function solveDeck(deck: string, options?: DeckOptions): Promise<DeckAnswer>;

export interface SearchOptions {
  /** Straight lines (the default), or paths of touching tiles. */
  rule?: "lines" | "boggle" | undefined;
  /** What a Q tile reads as. The default is `either` for lines, and always QU for paths. */
  q?: "either" | "qu" | "plain" | undefined;
  /** The size of each grid. By default it is worked out from the text. */
  size?: { width: number; height: number } | undefined;
  /** Ends the search, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** One occurrence of a word. */
export interface Hit {
  /** In upper case. */
  word: string;
  /** The word's line in its list, from 1. */
  line: number;
  score: number;
  /** Of the first tile, from 0 at the left. */
  x: number;
  /** Of the first tile, from 0 at the top. */
  y: number;
  /** 1 (north) to 8, clockwise. For a path, its first step. */
  direction: number;
  /** For a path, the direction of each step: `3354`. */
  path?: string;
}

export interface Game {
  width: number;
  height: number;
  /** Row by row, in upper case. */
  letters: string;
  points: number;
  hits: Hit[];
  /** The letters that no word covers, row by row. */
  leftover: string;
}

export interface SearchResults {
  points: number;
  games: Game[];
  /** The listed words that are in no game. */
  missing: string[];
  /** Lines that were skipped, and guesses that were made. */
  warnings: Problem[];
}

/** A file's text, its bytes in any common encoding, or its lines. */
export type Source = string | Uint8Array | readonly string[];

/** Finds the words in each grid. Rejects with a `ParlourError` if either source is wrong. */
export function searchGrids(
  games: Source,
  words: Source,
  options?: SearchOptions,
): Promise<SearchResults>;

/** Something wrong with, or worth knowing about, an input. */
export interface Problem {
  /** A stable name, such as `odd-cards`. */
  code: string;
  /** `games` or `words`; empty when the problem concerns neither. */
  file: string;
  /** From 1; 0 when the problem is with the input as a whole. */
  line: number;
  /** From 1, in characters; 0 when the problem is with the line as a whole. */
  column: number;
  /** The reason, in a user's words. */
  cause: string;
}

/** A refusal that the user can act on, as opposed to a fault in Parlour. */
export class ParlourError extends Error {
  constructor(problem: Problem);
  readonly problem: Problem;
}
