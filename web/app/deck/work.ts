// What the deck kinds hold. It is saved on users' devices, so an optional field may be added, but
// none may change its meaning.
import { DEFAULT_SECONDS, type DeckProgress } from "../../api/deck-types.ts";
import type { InputFile } from "../../api/input-types.ts";
import type { Problem } from "../../api/problem.ts";
import type { Start } from "../items/item.ts";
import type { Faces } from "./player/cards.ts";

/** What an answer must do, as it was typed. */
export interface Goal {
  target: string;
  /** Such as `AS=1; AH,AC=5,10`. */
  places: string;
  /** For each hand of a deal, the cards that it must get. */
  deal?: string[] | undefined;
  /** The letters of the moves allowed; empty until they are chosen. */
  using: string;
  /** A routine then has no goal until one is given. Otherwise, as in a link, it is to be in order. */
  mayBeOpen?: boolean | undefined;
}

/** Where a search stood at one moment. */
export interface Milestone {
  seconds: number;
  count: number;
  lowerBound: number;
}

export type Progress = Pick<
  DeckProgress,
  "moves" | "count" | "answer" | "optimal" | "lowerBound" | "seconds"
>;

/** All that searches and links have found out about one deck and goal. */
export interface Finding extends Progress {
  history: Milestone[];
  /** False until a search ends or is stopped, so one that Reload cut short starts again. */
  isSettled: boolean;
  /** Why the search refused the deck. */
  problem?: Problem;
}

export interface DeckContents {
  work: DeckWork;
  place: DeckPlace;
  settings: DeckSettings;
  /** By `Task.key`. */
  results: Record<string, Finding>;
}

export interface DeckWork {
  files: InputFile[];
  goal: Goal;
  /** A contest entry to judge against the decks. */
  answersFile?: InputFile | undefined;
  /** The moves typed or made by hand, by deck. */
  ownMoves: Record<string, string>;
  /** The user's moves with which an answer must start, by deck. */
  firstMoves?: Record<string, string> | undefined;
  /** Only in work from format 1, which kept the order that those moves led to, and not the moves. */
  detours: Record<string, string>;
  /** A deck that no moves can solve is taken to the nearest order instead. */
  wantsNearest?: boolean | undefined;
}

export interface DeckSettings {
  /** Whether the user has called off the search of the decks that remain. */
  isStopped: boolean;
  /** The time allowed for each deck. */
  seconds: number;
  /** By default what suits the device. */
  memoryMiB?: number | undefined;
  faces: Faces;
  /** Milliseconds a move. */
  tempo: number;
}

export type Drawer = "deck" | "goal" | "answers" | "scramble";

export interface DeckPlace {
  selected: number;
  drawer: Drawer | "none";
  isPicking: boolean;
  follows: "answer" | "own";
  /** The answer that is part-way played, which a shorter one must not snatch away. */
  watched: { key: string; moves: string; step: number } | undefined;
  /** How many of the user's own moves are made; by default all, however many are added. */
  ownStep: number | undefined;
  showsCycles?: boolean | undefined;
  /** The depth is as typed; empty for any. */
  scramble: { size: number; depth: string };
}

export const CONTEST_GOAL: Goal = { target: "", places: "", using: "CSF" };

export const NO_GOAL: Goal = { target: "", places: "", using: "", mayBeOpen: true };

export const namesNoCards = ({ target, places, deal = [] }: Goal) =>
  [target, places, ...deal].every((text) => text.trim() === "");

export const isContestGoal = (goal: Goal) =>
  namesNoCards(goal) && goal.using === CONTEST_GOAL.using;

export const NO_WORK: DeckWork = { files: [], goal: NO_GOAL, ownMoves: {}, detours: {} };

/** The place on screen as new decks arrive. */
export const AT_THE_TOP = {
  selected: 0,
  drawer: "none",
  isPicking: false,
  follows: "answer",
  watched: undefined,
  ownStep: undefined,
} satisfies Partial<DeckPlace>;

export const nameOf = ({ answersFile, files }: DeckWork) =>
  answersFile?.name ?? files.map(({ name }) => name).join(", ");

export function deckStart(
  kind: string,
  given: Partial<DeckWork>,
  place: Partial<DeckPlace> = {},
): Required<Start<DeckContents>> {
  const work = { ...NO_WORK, ...given };
  return {
    kind,
    name: nameOf(work),
    work,
    place: { ...AT_THE_TOP, scramble: { size: 52, depth: "" }, ...place },
    settings: { isStopped: false, seconds: DEFAULT_SECONDS, faces: "letters", tempo: 1300 },
    results: {},
  };
}
