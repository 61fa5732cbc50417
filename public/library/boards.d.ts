import type { Problem } from "./problem.js";
import type { Game, Hit, Rules, RuleWishes, Source } from "./words.js";

/** With no `kind` or `rule`, the rules are those of a board: paths of touching tiles. */
export interface BoardOptions extends RuleWishes {
  /** Of the sources that are bytes, such as `windows-1251`. A byte order mark overrules it. */
  encoding?: string | undefined;
}

export interface Settlement {
  /** The first of these that holds. */
  verdict: "too-short" | "not-listed" | "untraceable" | "good";
  /** The letters that were given, in upper case. */
  word: string;
  minLength: number;
  /** It cannot be traced, but could be under `q: "plain"`. */
  needsPlainQ: boolean;
  /**
   * Where it can be traced, even if it is not listed; its line is then 0. Each of `tiles` is
   * `y * width + x`, and `quTiles` are those where a Q stood for QU.
   */
  hit: (Hit & { tiles: number[]; quTiles: number[] }) | null;
}

/** Each method takes one grid, works on the calling thread, and throws a `ParlourError` if it is wrong. */
export interface WordIndex {
  /** The board's points. */
  score(board: Source): number;
  /** The board and its words, as `searchGrids` gives them. */
  search(board: Source): Game;
  /** Whether a word counts on the board. */
  settle(word: string, board: Source): Settlement;
  /** The list's lines that were skipped. */
  warnings: Problem[];
}

/** Reads a list once, for any number of boards. There is nothing to close. */
export function indexWords(words: Source, options?: BoardOptions): Promise<WordIndex>;

/** Says whether a word counts on one board. An index is quicker for several words. */
export function settleWord(
  word: string,
  board: Source,
  words: Source,
  options?: BoardOptions,
): Promise<Settlement>;

export interface RollOptions {
  /** 5×5, the default, with Big Boggle's dice, or 4×4 with Boggle's. */
  size?: { width: number; height: number } | undefined;
  /** Default 1. */
  count?: number | undefined;
  /** A whole number. The same seed gives the same boards. */
  seed?: number | undefined;
}

/** Rolls boards with dice. Each is a string of its tiles, row by row, with Q for the Qu face. */
export function rollBoards(options?: RollOptions): Promise<string[]>;

export interface BestOptions extends BoardOptions {
  /** Default 4×4, or 5×5 for straight lines. At most 20×20. */
  size?: { width: number; height: number } | undefined;
  /** A board to start from. The result never scores less, and has the same holes. */
  from?: Source | undefined;
  /** The tiles of that board that must stay, from 0 at the top left. */
  locked?: readonly { x: number; y: number }[] | undefined;
  /** How long to search. Default 10. */
  seconds?: number | undefined;
  /** The most threads to search on. Default one a core. */
  workers?: number | undefined;
  /** A whole number. The same seed tries the same boards, in the same order. */
  seed?: number | undefined;
  /** Ends the search, with the best board so far. */
  signal?: AbortSignal | undefined;
  onProgress?: ((best: FoundBoard) => void) | undefined;
}

export interface FoundBoard {
  points: number;
  width: number;
  height: number;
  /** Row by row, in upper case. A hole is empty. */
  tiles: string[];
  /** The board as a games file, which `searchGrids` and an index take. */
  text: string;
  boardsTried: number;
  /** Only with `from`: that board's points. */
  startPoints?: number;
}

export interface BestResult extends FoundBoard {
  /** As they were used. */
  rules: Rules;
  seed: number;
  /** Lines that were skipped. */
  warnings: Problem[];
}

/**
 * Searches for the board that scores most, and gives the best that it finds. Rejects with the
 * signal's reason if it is aborted before it has any.
 */
export function findBestBoard(words: Source, options?: BestOptions): Promise<BestResult>;
