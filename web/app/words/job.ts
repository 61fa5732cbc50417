import type { InputFile } from "../../api/input-types.ts";
import type * as Api from "../../api/words-types.ts";
import { WordsJob } from "../../worker/words-job.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem, exactFile } from "../shared/source.ts";
import { type BuiltInList, builtInList } from "./inputs/built-in-lists.ts";
import type { Inputs } from "./work.ts";

export type PuzzleKind = "contest" | "word-search" | "board";
export type WordsRequest = Api.WordsRequest & {
  kind?: PuzzleKind | undefined;
  gridLines?: [number, number] | undefined;
};
export type WordsSummary = ReturnType<typeof summaryOf>;

function summaryOf({ summary }: WordsJob, inputs: Inputs) {
  const isBoard = inputs.kind === "board";
  const kind: PuzzleKind = inputs.kind ?? (summary.isContest ? "contest" : "word-search");
  const minLength = inputs.minLength ?? (isBoard ? 3 : 1);
  const accents = inputs.accents ?? "auto";
  const spare = isBoard ? "full" : "short";
  const isGiven = inputs.words || inputs.builtIn;
  return {
    ...summary,
    title: "",
    rules: { kind, rule: isBoard ? "boggle" : "lines", q: summary.reading.q, minLength, accents },
    list: summary.reading.listSource === "games" ? "own" : isGiven ? "given" : spare,
    expectsEveryWord: summary.isWordSearch,
  } as const;
}

/** A finished search. */
export interface Result {
  job: WordsJob;
  summary: WordsSummary;
  inputs: Inputs;
  /** The list that was searched for, if it was a built-in one. */
  builtIn: BuiltInList | undefined;
}

interface Watching {
  signal?: AbortSignal;
  onProgress?(progress: Api.WordsProgress): void;
  builtIn?(list: BuiltInList): Promise<InputFile>;
}

/** Problems are told apart by the file's name. */
export const listNameIn = ({ games, words }: Inputs) =>
  words && words.name === games?.name ? `${words.name} (words)` : words?.name;

export async function searchFor(
  runtime: Runtime,
  inputs: Inputs,
  { builtIn = builtInList, ...watching }: Watching = {},
): Promise<Result> {
  const { games = exactFile("", "") } = inputs;
  const own = inputs.words && { ...inputs.words, name: listNameIn(inputs) ?? "" };
  const words = inputs.builtIn ? await builtIn(inputs.builtIn) : own;
  const isBoard = inputs.kind === "board";
  const spareWords = words ? undefined : await builtIn(isBoard ? "full" : "short");
  const rule = isBoard ? "boggle" : "lines";
  const request = { ...inputs, games, words, spareWords, rule } as const;
  const job = await WordsJob.start(await runtime.host(), request, watching);
  const summary = summaryOf(job, inputs);
  const { list } = summary;
  const usual = list === "short" || list === "full" ? list : undefined;
  return { job, summary, inputs, builtIn: inputs.builtIn ?? usual };
}

/** Asks something of a search that is not for show. Inputs that are refused give nothing. */
export async function trial<Answer>(
  runtime: Runtime,
  inputs: Inputs,
  ask: (result: Result) => Answer | Promise<Answer>,
  watching?: Watching,
): Promise<Answer | undefined> {
  const result = inputs.games && (await searchFor(runtime, inputs, watching).catch(asProblem));
  if (!result || "cause" in result) return undefined;
  try {
    return await ask(result);
  } finally {
    result.job.close();
  }
}

/** One word stands in for a built-in list, which has no bearing on how the grids are read. */
export const UNREAD_LISTS: Watching = { builtIn: async (name) => exactFile(name, "parlour") };

export const examine = (runtime: Runtime, inputs: Inputs) =>
  trial(runtime, inputs, ({ summary }) => summary, UNREAD_LISTS);
