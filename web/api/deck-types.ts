import type { Problem } from "./problem.ts";
import type { HandlingKind, Notation } from "./wasm.generated.ts";

export type { Notation };

/**
 * One deck of a file, or the reason why what stands there is not a deck. A deck is always text in the
 * user's own names, which reads back as itself: `CAcaDBdb`, `AS 10H 4C` or `3 1 2`.
 */
export type DeckRecord =
  { line: number; deck: string; problem: null } | { line: number; deck: null; problem: Problem };

export interface DeckFile {
  records: DeckRecord[];
  warnings: Problem[];
}

/** As it was typed. What is empty or absent takes its default. */
export interface DeckGoal {
  /** A deck or a named order, in which `?` leaves a place open. By default the deck in order. */
  target?: string | undefined;
  /** Each such as `AS=1`, or `AH,AC=5,10` in any order, or `AH,AC=hand 4 of 4`. */
  places?: string[] | undefined;
  /** For each hand of a deal, the cards that it must get, if any. */
  deal?: string[] | undefined;
  /** The moves that an answer may use: any of `CSFIO`, and `A` for any cut. By default `CSF`. */
  using?: string | undefined;
  /** Moves of the user's own. Every answer starts with them, and counts them. */
  first?: string | undefined;
}

export interface SearchGoal extends DeckGoal {
  /** If no moves reach a whole order, put as many of its cards in place as any can. */
  nearest?: boolean | undefined;
}

export interface DeckPuzzle extends DeckGoal {
  deck: string;
  /** How many hands to deal the result into, where no placing says. */
  hands?: number | undefined;
  /** What a problem with each part gives as its `file`. A hand's number is added to `deal`. */
  labels?: Partial<Record<keyof DeckGoal | "deck" | "moves", string>> | undefined;
}

/** The same for the same goal, however it was typed. Only a whole order is kept as a target. */
interface TidyGoal {
  target: string;
  places: string[];
  using: string;
  first: string;
  firstCount: number;
}

/** A puzzle as it was understood. A card is a number: its place, from 0, in the deck in order. */
export interface PuzzleDescription extends TidyGoal {
  notation: Notation;
  /** Of each card: `A`, `12` or `10H`. */
  names: string[];
  /** The cards, top first. */
  start: number[];
  /** The same as text. */
  deck: string;
  /** For each place, the cards that may end there; none if it is open. */
  wanted: number[][];
  /** How many cards the goal places. */
  goalCards: number;
  /** The target, or words such as "AS to place 1". */
  goal: string;
  /** What a routine with this deck starts out with; null if the deck is rather one to sort. */
  routineGoal: { target: string; using: string } | null;
  /** A published way to the goal, from the named order `start`. */
  recipe: Record<"credit" | "start" | "moves" | "description", string> | null;
  /** An even deck, a whole target and the moves C, S and F. */
  isContest: boolean;
}

/** Why no moves can reach a goal. The problem's cause goes on to what can be done instead. */
export interface Obstacle {
  problem: Problem;
  /** The places of the offending cards, from 0 at the top; empty when no one card is to blame. */
  places: number[];
  /** More moves, with which it can be reached; empty if none is advised. */
  using: string;
  /** The most cards that any moves put in place; null unless the goal is a whole order. */
  nearest: number | null;
}

/** What can be said of a deck and a goal with no search. */
export interface Survey extends TidyGoal {
  size: number;
  goalCards: number;
  /** At the start. */
  inPlace: number;
  /** Why the goal cannot be read for this deck. It is then given back as it was typed. */
  misfit: Problem | null;
  obstacle: Obstacle | null;
}

export interface PlayedMove {
  /** `C`, `I'` or `cut 9`. */
  text: string;
  /** `cut`, `undo in-faro` or `cut 9`. */
  name: string;
  kind: HandlingKind;
  /** How many cards it takes off the top. */
  packet: number;
  isInverse: boolean;
}

export interface Step {
  /** Null for the start. */
  move: PlayedMove | null;
  cards: number[];
  deck: string;
  inPlace: number;
}

export interface Play extends PuzzleDescription {
  /** With repeats written out: `SCF`, or `OOOO reverse 26`. */
  moves: string;
  count: number;
  /** Why the moves are against the puzzle's rules, if it has any and they are. */
  breach: Problem | null;
  /** As an answer, if the moves are allowed and meet the goal: `SCF3`, or `O cut 25 I`. */
  answer: string | null;
  /** The same in faros, if they are the contest's moves and have a shuffle: `OII C F`. */
  faros: string | null;
  /** The start, then one for each move. */
  steps: Step[];
  result: string;
  inPlace: number;
  /** Where the goal's other cards end, from 0 at the top. */
  misplaced: number[];
  isSolved: boolean;
  /** Places, from 1. The card at each goes to the next; one that stays is a cycle of its own. */
  cycles: number[][];
  /** How many times over the moves restore the deck. */
  order: number;
  /** The named order that the result is, perhaps but for a cut or its suits. */
  stack: { name: string; exact: boolean; description: string } | null;
  /** The result as it is dealt, if it is. */
  hands: string[];
}

/** As for an array's `splice`, counted in moves with their repeats written out. */
export interface MoveEdit {
  /** By default the end. A negative one counts back from there. */
  at?: number | undefined;
  remove?: number | undefined;
  /** Such as `O` or `cut 9`. */
  insert?: string | undefined;
}

export interface NamedOrder {
  name: string;
  title: string;
}

/** On one deck's answer in a contest entry. */
export interface Verdict {
  /** As the deck is labelled in its file, or else one more than the last. */
  number: number;
  line: number;
  /** Empty, and of size 0, if the record is not a deck; its fault then says why. */
  deck: string;
  size: number;
  /** 0 if there is none. */
  answerLine: number;
  /** Null if there is no answer that can be played. */
  moves: string | null;
  count: number;
  statedCount: number | null;
  result: string;
  inPlace: number;
  /** Places, from 0. */
  misplaced: number[];
  /** It is no deck, or cannot be solved. Its one fault is then in the decks' file. */
  isDeckBad: boolean;
  /** None if the answer is right. */
  faults: Problem[];
}

export interface Judgement {
  /** One for each record of the decks' file. */
  decks: Verdict[];
  cards: number;
  inPlace: number;
  moves: number;
  wrongAnswers: number;
  badDecks: number;
  /** There are none of either, and no answer is left over. */
  isRight: boolean;
  /** Those that belong to no deck. */
  faults: Problem[];
  warnings: Problem[];
}

export {
  DECK_MAX_CARDS,
  DEFAULT_MEMORY_MIB,
  DEFAULT_SECONDS,
  MAX_WORKERS,
  SCRAMBLE_MAX_MOVES,
} from "./wasm.generated.ts";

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
  /** The best answer so far, such as `SCF` or `O cut 25 I`, or null while there is none. */
  moves: string | null;
  count: number | null;
  /** The same as the contest writes it, with its count unless it may have words: `SCF3`. */
  answer: string | null;
  /** Whether every shorter sequence has been ruled out. */
  optimal: boolean;
  /** No answer has fewer moves than this. */
  lowerBound: number;
  seconds: number;
}
