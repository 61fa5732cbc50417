import { useEffect } from "preact/hooks";
import type { InputFile } from "../../../api/input-types.ts";
import { type Book, warningsOf } from "../../../api/words-making.ts";
import { Remote } from "../../../worker/remote.ts";
import { asProblem } from "../../shared/source.ts";
import { loadLexicon } from "../../words/inputs/built-in-lists.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { type Making, packSheets } from "../../words/work.ts";

/** Grids are made once the typing pauses, so that half a size is not called too small. */
const TYPING_PAUSE_MS = 250;

export const makingOf = ({ item }: WordsModel) => item.work.value.making as Making;

/** The work with other options, from which the grids have yet to be made. */
export function withOptions(model: WordsModel, change: Partial<Making["options"]>) {
  const making = makingOf(model);
  return { making: { ...making, options: { ...making.options, ...change }, outcome: undefined } };
}

function withBook(making: Making, book: Book): Making {
  const { puzzles, failures, listCount, isDivisible } = book;
  const sheets = puzzles.map(({ title, width, height, tiles, words, placed, message }) => {
    return { title, width, height, tiles, words, placed, message };
  });
  return {
    ...making,
    sheets: packSheets(sheets),
    title: listCount === 1 ? sheets[0]?.title : undefined,
    isDivisible,
    outcome: { warnings: warningsOf(book), failures },
  };
}

async function make(model: WordsModel, making: Making, words: InputFile, signal: AbortSignal) {
  const request = { ...making.options, message: making.options.message?.trim(), words };
  const [{ wordsToAvoid }, host] = await Promise.all([loadLexicon(), model.shell.runtime.host()]);
  // A book may take seconds, so it has a worker of its own, which the next change ends.
  const book = await new Remote(host, "wordTools")
    .useOnce(signal, (tools) => tools.call("make", request, wordsToAvoid()))
    .catch((error): Book | undefined => {
      if (signal.aborted) return undefined;
      const problem = asProblem(error);
      const isDivisible = problem.code === "two-readings";
      return { puzzles: [], failures: [{ problem }], listCount: 0, isDivisible };
    });
  if (book && makingOf(model) === making) model.item.complete({ making: withBook(making, book) });
}

/** Keeps the grids in step with the list and the options. */
export function useMaking(model: WordsModel): void {
  const making = makingOf(model);
  useEffect(() => {
    const { list, outcome, sheets } = making;
    if (!list || outcome) return;
    const stopper = new AbortController();
    const start = () =>
      model.shell.runtime.attempt(() => make(model, making, list, stopper.signal));
    const timer = setTimeout(start, sheets ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [making]);
}
