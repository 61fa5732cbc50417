import type { Item } from "../items/item.ts";
import { type Arrival, filesOf, labelFor, type PuzzleFamily } from "../kinds/kind.ts";
import { partedFromPictures } from "../pictures/first-load.ts";
import { examine } from "./job.ts";
import { readLink } from "./link.ts";
import { WordsModel } from "./words-model.ts";
import {
  AT_THE_START,
  IN_NEW_GAME,
  type Inputs,
  type WordsContents,
  withGames,
  wordsStart,
} from "./work.ts";

/** The files that have come, each by its part. */
export function partsOf(arrivals: Arrival[]) {
  const [games] = filesOf(arrivals, "games", "puzzle");
  const [[words], [resultsFile]] = [filesOf(arrivals, "words"), filesOf(arrivals, "results")];
  return { games, words, resultsFile };
}

export const WORDS_FAMILY: PuzzleFamily<WordsModel> = {
  address: "#words",
  firstKind: "word-search",
  files: [{ kinds: ["games", "puzzle"] }, { kinds: ["words"] }, { kinds: ["results"] }],
  linkField: "grid",
  readLink: async (fields) => readLink(fields),
  open: (item: Item<WordsContents>, shell) => new WordsModel(item, shell),

  start(arrivals) {
    const { resultsFile, ...files } = partsOf(arrivals);
    const { texts: inputs, pictures } = partedFromPictures(files);
    if (pictures) return wordsStart("word-search", { inputs, pictures, resultsFile });
    const kind = inputs.games ? "unread-grids" : "word-search";
    return wordsStart(resultsFile ? "words-entry" : kind, { inputs, resultsFile });
  },

  receive({ item }, arrivals) {
    const { games, words, resultsFile } = partsOf(arrivals);
    const { making, inputs: former } = item.work.value;
    const label = labelFor(arrivals);
    if (making) {
      item.change(label, { making: { options: making.options, list: words } }, AT_THE_START);
      return;
    }
    const { texts, pictures } = partedFromPictures({ games, words }, item.work.value.pictures);
    const inputs: Inputs = {
      ...former,
      ...(games && withGames(texts.games)),
      ...(words && { words: texts.words, builtIn: undefined, split: undefined }),
    };
    const hidesAnswers = !resultsFile && item.place.value.hidesAnswers;
    item.change(
      label,
      { ...((games || words) && { inputs, pictures }), ...(resultsFile && { resultsFile }) },
      games || resultsFile ? { ...AT_THE_START, hidesAnswers } : { ...IN_NEW_GAME, drawer: "none" },
      resultsFile && "words-entry",
    );
  },
};

async function lacksList({ inputs, summary, shell }: WordsModel): Promise<boolean> {
  if (inputs.value.words || inputs.value.builtIn) return false;
  return (summary.value ?? (await examine(shell.runtime, inputs.value)))?.list !== "own";
}

/** Whether each of the grids and the list that have come fills a gap in the item. */
export async function fillsGaps(model: WordsModel, arrivals: Arrival[]): Promise<boolean> {
  const { games, words } = partsOf(arrivals);
  if (!games) return !words || lacksList(model);
  const present = model.inputs.value;
  if (present.games || model.item.work.value.pictures?.games || words) return false;
  // A puzzle with a list of its own has no use for the one that is waiting.
  return !present.words || (await examine(model.shell.runtime, { games }))?.list !== "own";
}
