import type { Problem } from "./problem.ts";

/** One deck of a file, as letters, or the reason why that entry is not a deck. */
export type DeckEntry =
  { line: number; deck: string; problem: null } | { line: number; deck: null; problem: Problem };

export interface DeckFile {
  entries: DeckEntry[];
  warnings: Problem[];
}

/** Why no moves can solve a deck. */
export interface Obstacle {
  problem: Problem;
  /** The places of the offending cards, from 0 at the top; empty when no one card is to blame. */
  places: number[];
}

export interface Replay {
  /** The moves as bare letters, with no count. */
  moves: string;
  /** The order aimed at. */
  target: string;
  /** The deck at the start, then after each move. */
  decks: string[];
  /** For each of `decks`, how many cards are where the target has them. */
  inPlace: number[];
}

export const MAX_SCRAMBLE_MOVES = 10_000;

export interface ScrambleOptions {
  /** Make decks that this many moves solve, rather than uniformly random ones. */
  moves?: number | undefined;
  count: number;
  /** A whole number from 0 to 2^53 - 1. */
  seed: number;
}

/** Where a search stands. */
export interface DeckProgress {
  deck: string;
  /** The best answer so far, such as `SCF`, or null while there is none. */
  moves: string | null;
  /** The same as the contest writes it, with its count: `SCF3`. */
  answer: string | null;
  /** Whether every shorter sequence has been ruled out. */
  optimal: boolean;
  /** No answer has fewer moves than this. */
  lowerBound: number;
  seconds: number;
}
