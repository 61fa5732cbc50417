import type { DeckEntry, DeckProgress } from "../../api/deck-types.ts";
import type { Problem } from "../../api/problem.ts";

/** Where a search stood at one moment. */
export interface Milestone {
  seconds: number;
  count: number;
  lowerBound: number;
}

/** One deck of the file, and all that is known of it. */
export interface Entry extends Omit<DeckProgress, "deck"> {
  line: number;
  /** Null when the line is not a deck. */
  deck: string | null;
  /** Why it is not a deck, or cannot be solved. */
  problem: Problem | null;
  /** The places of the cards that make it unsolvable. */
  offending: number[];
  /** How many cards are in place after the best answer, or at the start if there is none. */
  inPlace: number;
  searched: boolean;
  history: Milestone[];
}

export function freshEntry({ line, deck, problem }: DeckEntry): Entry {
  return {
    line,
    deck,
    problem,
    offending: [],
    moves: null,
    answer: null,
    optimal: false,
    lowerBound: 0,
    seconds: 0,
    inPlace: 0,
    searched: false,
    history: [],
  };
}

/** A search may start from nothing on a deck that has an answer already, so keep the better. */
export function withProgress(entry: Entry, progress: DeckProgress, secondsBefore: number): Entry {
  const length = ({ moves }: { moves: string | null }) => moves?.length ?? Infinity;
  const { moves, answer } = length(progress) < length(entry) ? progress : entry;
  const lowerBound = Math.max(entry.lowerBound, progress.lowerBound);
  const seconds = secondsBefore + progress.seconds;
  const changed = moves !== null && (moves !== entry.moves || lowerBound !== entry.lowerBound);
  return {
    ...entry,
    moves,
    answer,
    lowerBound,
    seconds,
    optimal: progress.optimal,
    history: changed
      ? [...entry.history, { seconds, count: moves.length, lowerBound }]
      : entry.history,
  };
}

export const isWaiting = (entry: Entry) => !entry.problem && !entry.searched;
