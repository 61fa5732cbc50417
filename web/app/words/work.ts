// What is saved of the word puzzle. Fields may be added, but none may change its meaning.
import type { InputFile } from "../../api/input-types.ts";
import type { WordsRequest } from "../../api/words-types.ts";
import type { Making } from "../kinds/sheet/making.ts";
import type { Occurrence, Sieve } from "./game/hits.ts";
import type { BuiltInList } from "./inputs/built-in-lists.ts";

/** How the files are read and searched. What is absent is worked out, or is the rule's own. */
export type Options = Pick<
  WordsRequest,
  "rule" | "q" | "minLength" | "accents" | "size" | "split" | "gridsOnly"
>;

/** All that decides a result, whether it could be used or not. */
export interface Inputs extends Options {
  games?: InputFile | undefined;
  words?: InputFile | undefined;
  /** Is searched for instead of `words`, which stay in their editor. */
  builtIn?: BuiltInList | undefined;
  /** The list was chosen for these grids, so it is used even if their file has one of its own. */
  isListChosen?: boolean | undefined;
}

const RULES = ["rule", "q", "minLength", "accents"] as const;
const LENDABLE = ["games", "words", "builtIn", ...RULES] as const;

/** The inputs that came with a sample or a link, and that the user has not made their own. */
export interface Loan {
  from: string;
  fields: (typeof LENDABLE)[number][];
}

export interface Work {
  inputs: Inputs;
  loan: Loan | undefined;
  /** The rules that the user set for earlier grids, and has not set since. */
  carried: (typeof RULES)[number][] | undefined;
  /** A contest entry to judge. */
  resultsFile: InputFile | undefined;
  making: Making | undefined;
  /** Of a word search, on the screen and on paper. */
  title: string;
  isLowerCase: boolean;
}

export type GameOrder = "file" | "most" | "fewest" | "words";
export type Drawer = "games" | "words" | "roll" | "reading";

/** The part of a large grid that is in view. */
export interface Viewpoint {
  x: number;
  y: number;
  /** Pixels from one tile to the next, if the user has zoomed. */
  zoom?: number | undefined;
}

export interface Place {
  /** When absent, the grids' editor is open if there is nothing else to show. */
  drawer: Drawer | "none" | undefined;
  game: number;
  gameOrder: GameOrder;
  /** Only games with this word, and with at least these points, are listed. Both are as typed. */
  sought: string;
  leastPoints: string;
  sieve: Sieve;
  chosen: { hit?: Occurrence | undefined; tile?: number | undefined; fault?: number };
  viewpoint: Viewpoint;
  checkedWord: string;
  hidesAnswers: boolean;
  showsOffensive: boolean;
  /** Asked for by the user, where the grids are not the contest's. */
  showsTotals: boolean;
}

export const NO_WORK: Work = {
  inputs: {},
  loan: undefined,
  carried: undefined,
  resultsFile: undefined,
  making: undefined,
  title: "",
  isLowerCase: false,
};

export const ALL_WORDS: Sieve = { containing: "", shortest: 1, order: "longest" };

/** Where the user is on coming to another game. */
export const IN_NEW_GAME = { chosen: {}, viewpoint: { x: 0, y: 0 } } satisfies Partial<Place>;

export const START: Place = {
  ...IN_NEW_GAME,
  drawer: undefined,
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

export const loanOf = (from: string, inputs: Inputs): Loan => ({
  from,
  fields: LENDABLE.filter((field) => inputs[field] !== undefined),
});

/** What the user sets is theirs from then on. */
export function changed({ inputs, loan, carried }: Work, change: Inputs): Partial<Work> {
  const fields = loan?.fields.filter((field) => !(field in change)) ?? [];
  return {
    inputs: { ...inputs, ...change },
    loan: loan && fields.length > 0 ? { ...loan, fields } : undefined,
    carried: carried?.filter((rule) => !(rule in change)),
  };
}

/** The inputs less all that was lent, but for the grids. */
export function ownInputs({ inputs, loan }: Work): Inputs {
  const lent = loan?.fields.filter((field) => field !== "games") ?? [];
  return { ...inputs, ...Object.fromEntries(lent.map((field) => [field, undefined])) };
}

/** New grids keep the user's own list and rules, and nothing that was about the old ones. */
export function withGames(work: Work, games: InputFile, change: Inputs = {}): Work {
  const forgotten = { size: undefined, gridsOnly: undefined, isListChosen: false };
  const inputs = { ...ownInputs(work), ...forgotten, games, ...change };
  const isUnusual = (rule: keyof Options) => inputs[rule] !== undefined && inputs[rule] !== "lines";
  const carried = RULES.filter((rule) => isUnusual(rule) && !(rule in change));
  return { ...NO_WORK, inputs, carried };
}

/** The list that is searched for, unless the grids bring their own. */
export const listOf = ({ builtIn, words, rule }: Inputs): InputFile | BuiltInList =>
  builtIn ?? words ?? (rule === "boggle" ? "full" : "short");

/** Whether the user has yet to give grids of their own. */
export const isAwaitingGames = ({ inputs, loan }: Work) =>
  !inputs.games || Boolean(loan?.fields.includes("games"));
