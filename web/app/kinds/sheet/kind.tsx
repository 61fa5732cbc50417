import type { InputFile } from "../../../api/input-types.ts";
import { randomSeed } from "../../../api/seed.ts";
import { lazyView } from "../../shared/lazy-view.tsx";
import { WORDS_FAMILY } from "../../words/family.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { AT_THE_START, wordsStart } from "../../words/work.ts";
import { areAll, type Kind } from "../kind.ts";

const Screen = lazyView(async () => (await import("./sheet.part.tsx")).SheetScreen);

/** Word searches that are made from a list, to print or send. */
export const SHEET: Kind<WordsModel> = {
  noun: "Sheet",
  family: WORDS_FAMILY,
  blank: wordsStart(
    "sheet",
    { inputs: {}, making: { options: { seed: randomSeed() } } },
    { drawer: "words" },
  ),
  wayIn: { name: "Make a word search", about: "One sheet, a class set or a book, with keys" },
  isCompletedBy: ({ item }, arrivals) => !item.work.value.making?.list && areAll(arrivals, "words"),
  screen: (model) => <Screen model={model} />,
};

export function makeSheetOf({ item }: WordsModel, list: InputFile): void {
  const making = { list, options: { seed: randomSeed() } };
  item.change("Make a word search", { making, inputs: {} }, AT_THE_START, "sheet");
}
