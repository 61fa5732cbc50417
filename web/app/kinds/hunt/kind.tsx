import { isAlike } from "../../items/merge.ts";
import { lazyView } from "../../shared/lazy-view.tsx";
import { WORDS_FAMILY } from "../../words/family.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { wordsStart } from "../../words/work.ts";
import type { Kind } from "../kind.ts";
import { SAMPLE_WORD_SEARCH } from "../word-search/samples.ts";

const Screen = lazyView(async () => (await import("./hunt.part.tsx")).HuntScreen);

/** A word search that is being played, with its answers hidden. */
export const HUNT: Kind<WordsModel> = {
  noun: "Word hunt",
  family: WORDS_FAMILY,
  blank: wordsStart("hunt", SAMPLE_WORD_SEARCH, { hidesAnswers: true }),
  wayIn: { name: "Play a word search", about: "This sample, or any that you make or open" },
  isResumed: (start, work) => isAlike(start.work, { ...work, hunt: undefined }),
  screen: (model) => <Screen model={model} />,
};
