// From an item's inputs to the worker's jobs.
import { MIN_LENGTH_OF_A_ROUND } from "../../api/play-types.ts";
import type { WordsDescription, WordsProgress, WordsSummary } from "../../api/words-types.ts";
import { WordsJob } from "../../worker/words-job.ts";
import type { Runtime } from "../shared/runtime.ts";
import { asProblem, exactFile } from "../shared/source.ts";
import { type BuiltInList, builtInList, loadLexicon } from "./inputs/built-in-lists.ts";
import type * as Lexicon from "./inputs/lexicon.part.ts";
import type { Inputs } from "./work.ts";

/** A finished search. */
export interface Result {
  job: WordsJob;
  summary: WordsSummary;
  inputs: Inputs;
  /** The list that was searched for, if it was a built-in one. */
  builtIn: BuiltInList | undefined;
  /** Comes with a built-in list. Nobody chose its words, so only those are ever masked. */
  lexicon: typeof Lexicon | undefined;
}

interface Watching {
  signal?: AbortSignal;
  onRead?(description: WordsDescription): void;
  onProgress?(progress: WordsProgress): void;
}

/** Problems are told apart by the file's name. */
export const listNameIn = ({ games, words }: Inputs) =>
  words && words.name === games?.name ? `${words.name} (words)` : words?.name;

export async function requestFor(inputs: Inputs) {
  const { games = exactFile("", ""), words, builtIn } = inputs;
  const own = words && { ...words, name: listNameIn(inputs) ?? "" };
  const minLength = inputs.minLength ?? (inputs.isRound ? MIN_LENGTH_OF_A_ROUND : undefined);
  return { ...inputs, minLength, games, words: builtIn ? await builtInList(builtIn) : own };
}

export async function searchFor(
  runtime: Runtime,
  inputs: Inputs,
  watching?: Watching,
): Promise<Result> {
  const request = await requestFor(inputs);
  const job = await WordsJob.start(await runtime.host(), request, {
    ...watching,
    builtIn: builtInList,
  });
  const { summary } = job;
  const usual = summary.list === "short" || summary.list === "full" ? summary.list : undefined;
  const builtIn = inputs.builtIn ?? usual;
  return { job, summary, inputs, builtIn, lexicon: builtIn && (await loadLexicon()) };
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

/** What the files are, with no search and no built-in list. Those that are refused give nothing. */
export async function examine(
  runtime: Runtime,
  inputs: Inputs,
): Promise<WordsDescription | undefined> {
  const read =
    inputs.games &&
    (await WordsJob.read(
      await runtime.host(),
      await requestFor({ ...inputs, builtIn: undefined }),
    ).catch(asProblem));
  return read && "cause" in read ? undefined : read;
}
