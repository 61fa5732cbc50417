import { useEffect } from "preact/hooks";
import type { InputFile } from "../../../api/input-types.ts";
import { randomSeed } from "../../../api/seed.ts";
import type { WordSearch } from "../../../api/words-making.ts";
import { asProblem, exactFile } from "../../shared/source.ts";
import { loadLexicon } from "../../words/inputs/built-in-lists.ts";
import { rowsOf } from "../../words/picture/tiles.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { AT_THE_START, IN_NEW_GAME, type Inputs, type Making } from "../../words/work.ts";

/** A grid is made once the typing pauses, so that half a size is not called too small. */
const TYPING_PAUSE_MS = 250;

export const makingOf = ({ item }: WordsModel) => item.work.value.making as Making;

export function makeSheetOf({ item }: WordsModel, list: InputFile): void {
  const making = { list, options: { seed: randomSeed() } };
  item.change("Make a word search", { making, inputs: {} }, AT_THE_START, "sheet");
}

/** The work with other options, from which a grid has yet to be made. */
export function withOptions(model: WordsModel, change: Partial<Making["options"]>) {
  const making = makingOf(model);
  return { making: { ...making, options: { ...making.options, ...change }, outcome: undefined } };
}

/** The grid and the words as they were made, so that the key is found by no other reading or rule. */
function inputsOf(made: WordSearch): Inputs {
  const rows = rowsOf(made).map((row) => row.join(" "));
  return {
    kind: "word-search",
    games: exactFile("Made grid", rows.join("\n")),
    size: { width: made.width, height: made.height },
    words: exactFile("Hidden words", made.words.join("\n")),
  };
}

async function make(model: WordsModel, making: Making, words: InputFile): Promise<void> {
  const { item, shell } = model;
  const request = { ...making.options, message: making.options.message?.trim(), words };
  const { wordsToAvoid } = await loadLexicon();
  const made = await shell.runtime
    .use("wordTools", (tools) => tools.call("make", request, wordsToAvoid()))
    .catch((error) => ({ problem: asProblem(error) }));
  if (makingOf(model) !== making) return;
  if ("problem" in made) return item.complete({ making: { ...making, outcome: made } });
  const { warnings, listCount, title } = made;
  item.complete({
    making: { ...making, title, outcome: { warnings, listCount } },
    inputs: inputsOf(made),
  });
  item.move(IN_NEW_GAME);
}

/** Keeps the grid in step with the list and the options. The sheet is then solved as any other. */
export function useMaking(model: WordsModel): void {
  const making = makingOf(model);
  useEffect(() => {
    const { list, outcome } = making;
    if (!list || outcome) return;
    const start = () => model.shell.runtime.attempt(() => make(model, making, list));
    const timer = setTimeout(start, model.inputs.value.games ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [making]);
}
