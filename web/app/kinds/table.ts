import { DECK_FAMILY } from "../deck/family.ts";
import { WORDS_FAMILY } from "../words/family.ts";
import { BOARD } from "./board/kind.tsx";
import { CONTEST } from "./contest/kind.tsx";
import { DECK_ENTRY } from "./deck-entry/kind.tsx";
import { DECKS } from "./decks/kind.tsx";
import { HUNT } from "./hunt/kind.tsx";
import type { Kind, PuzzleFamily } from "./kind.ts";
import { QUESTION } from "./question/kind.tsx";
import { ROUND } from "./round/kind.tsx";
import { ROUTINE } from "./routine/kind.tsx";
import { SHEET } from "./sheet/kind.tsx";
import { UNREAD_GRIDS, WORD_SEARCH } from "./word-search/kind.tsx";
import { WORDS_ENTRY } from "./words-entry/kind.tsx";

/** Every kind of work item. The keys are saved with the items, so none may change. */
export const KINDS = new Map<string, Kind>([
  ["decks", DECKS],
  ["contest", CONTEST],
  ["word-search", WORD_SEARCH],
  ["unread-grids", UNREAD_GRIDS],
  ["sheet", SHEET],
  ["hunt", HUNT],
  ["round", ROUND],
  ["board", BOARD],
  ["routine", ROUTINE],
  ["deck-entry", DECK_ENTRY],
  ["words-entry", WORDS_ENTRY],
  ["question", QUESTION],
]);

/** Of files for several, the last one's are shown. */
export const PUZZLE_FAMILIES: PuzzleFamily[] = [DECK_FAMILY, WORDS_FAMILY];

export function kindNamed(name: string): Kind {
  const kind = KINDS.get(name);
  if (!kind) throw new Error("This was saved by a newer version of Parlour.");
  return kind;
}
