// What the word kinds hold. It is saved on users' devices, so an optional field may be added, but
// none may change its meaning.
import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import type { Failure, HiddenMessage, MakeRequest, Sheet } from "../../api/words-making.ts";
import type { GridSize, WordsRequest } from "../../api/words-types.ts";
import type { Paper } from "../../paper/page-size.ts";
import type { Start } from "../items/item.ts";
import type { Pictures } from "../pictures/work.ts";
import type { Occurrence, Sieve } from "./game/hits.ts";
import type { BuiltInList } from "./inputs/built-in-lists.ts";
import type { HuntProgress, RoundProgress } from "./play/progress.ts";

export interface WordsContents {
  work: WordsWork;
  place: WordsPlace;
  settings: { paper?: Paper };
  results: object;
}

/** All that decides a result, whether it could be used or not. C decides whatever is absent. */
export interface Inputs extends Omit<WordsRequest, "games" | "spareWords" | "rule"> {
  games?: InputFile | undefined;
  /** Is searched for instead of `words`, which stay in their editor. */
  builtIn?: BuiltInList | undefined;
  /** The board is one to play, which gives it a round's shortest word. */
  isRound?: boolean | undefined;
}

/** What sheets are made from, and what came of that. */
export interface Making {
  list?: InputFile | undefined;
  options: Omit<MakeRequest, "words">;
  /** The last that were made, so that a key always fits the sheet that was printed. */
  sheets?: Uint8Array | undefined;
  /** That of their list, if there is only one. */
  title?: string | undefined;
  isDivisible?: boolean | undefined;
  /** Absent until the list and the options as they stand have been tried. */
  outcome?: { warnings: Problem[]; failures: Failure[] } | undefined;
}

/** As bytes, a book is saved once however many steps of Undo have it. */
export const packSheets = (sheets: Sheet[]) => new TextEncoder().encode(JSON.stringify(sheets));

export const unpackSheets = (bytes: Uint8Array | undefined): Sheet[] =>
  bytes ? JSON.parse(new TextDecoder().decode(bytes)) : [];

export interface WordsWork {
  inputs: Inputs;
  /** Those from which the inputs were read, or are yet to be. */
  pictures?: Pictures | undefined;
  /** A contest entry to judge. */
  resultsFile?: InputFile | undefined;
  hunt?: HuntProgress | undefined;
  round?: RoundProgress | undefined;
  making?: Making | undefined;
  /** From a link or the user. It stands in place of any that the puzzle's file has. */
  title?: string | undefined;
  isLowerCase?: boolean | undefined;
  message?: HiddenMessage | undefined;
}

export type GameOrder = "file" | "most" | "fewest" | "words";
export type Drawer = "games" | "words" | "results" | "roll" | "reading";

/** The part of a large grid that is in view. */
export interface Viewpoint {
  x: number;
  y: number;
  /** Pixels from one tile to the next, if the user has zoomed. */
  zoom?: number | undefined;
}

export interface WordsPlace {
  drawer: Drawer | "none";
  game: number;
  gameOrder: GameOrder;
  /** Only games with this word, and with at least these points, are listed. Both are as typed. */
  sought: string;
  leastPoints: string;
  sieve: Sieve;
  chosen: { hit?: Occurrence | undefined; tile?: number | undefined; fault?: number };
  viewpoint: Viewpoint;
  checkedWord: string;
  /** The grid is being played, and the item is of a kind for that. */
  hidesAnswers: boolean;
  showsOffensive: boolean;
  /** Asked for by the user, where the grids are not the contest's. */
  showsTotals: boolean;
}

export const ALL_WORDS: Sieve = { containing: "", shortest: 1, order: "longest" };

/** Where the user is on coming to another game. */
export const IN_NEW_GAME = { chosen: {}, viewpoint: { x: 0, y: 0 } } satisfies Partial<WordsPlace>;

export const AT_THE_START: WordsPlace = {
  ...IN_NEW_GAME,
  drawer: "none",
  game: 0,
  gameOrder: "file",
  sought: "",
  leastPoints: "",
  sieve: ALL_WORDS,
  checkedWord: "",
  hidesAnswers: false,
  showsOffensive: false,
  showsTotals: false,
};

/** New grids are read afresh. */
export const withGames = (games: InputFile | undefined, size?: GridSize): Inputs => ({
  games,
  size,
  gridLines: undefined,
  gridsOnly: undefined,
});

/** Empty if neither the user nor the files give one. */
export const titleOf = ({ title, making }: WordsWork, titleRead = "") =>
  title || making?.title || titleRead;

export function nameOf(work: WordsWork, titleRead?: string): string {
  const { inputs, resultsFile, making, pictures } = work;
  const file = making
    ? making.list
    : (inputs.games ?? pictures?.games?.file ?? inputs.words ?? pictures?.words?.file);
  return resultsFile?.name ?? (titleOf(work, titleRead) || (file?.name ?? ""));
}

export const wordsStart = (
  kind: string,
  work: WordsWork,
  place?: Partial<WordsPlace>,
): Start<WordsContents> => ({
  kind,
  name: nameOf(work),
  work,
  place: { ...AT_THE_START, ...place },
});
