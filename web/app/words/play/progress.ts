// What a player has done. It is saved with the item, so no field may change its meaning.
import type { Stroke } from "../../../api/play-types.ts";

/** Each holds for the grid with these `letters`, and any other starts afresh. */
interface OnGrid {
  letters: string;
}

export interface HuntProgress extends OnGrid {
  /** Those that found a word. */
  strokes: Stroke[];
  hintCount: number;
  /** The word that is being hinted at, and how many of its tiles are shown. */
  hint?: { entry: string; tiles: number } | undefined;
}

export interface Player {
  name: string;
  /** As typed. */
  list: string;
}

export interface RoundProgress extends OnGrid {
  /** The good words of one who plays alone. */
  words: string[];
  /** With these, the round is a table's. */
  players?: Player[] | undefined;
  /** How long it lasts, if the user has said; 0 for no limit. */
  seconds?: number | undefined;
  /** The time used before the clock last started, and when that was, by `Date.now()`. */
  spentMs: number;
  runningSince?: number | undefined;
  isFinished?: boolean | undefined;
}
