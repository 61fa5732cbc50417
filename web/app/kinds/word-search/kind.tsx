import { PicturePanel, Readings } from "../../pictures/first-load.ts";
import { FileButton } from "../../shared/controls.tsx";
import { ClassicOffer, FullListOffer, OwnListOffer } from "../../words/advice.tsx";
import { fillsGaps, WORDS_FAMILY } from "../../words/family.ts";
import { QChoice, ShortestChoice } from "../../words/inputs/rules.tsx";
import { GridsChip, ListChip } from "../../words/inputs/words-inputs.tsx";
import { GamesWithTotals } from "../../words/totals.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { WordsScreen } from "../../words/words-screen.tsx";
import { wordsStart } from "../../words/work.ts";
import type { Kind } from "../kind.ts";
import { NearMisses } from "./near-misses.tsx";
import { WORD_SEARCH_SAMPLES } from "./samples.ts";
import { WithoutGrid } from "./without-grid.tsx";

/** A grid in which listed words run in straight lines. A list that comes alone waits here too. */
export const WORD_SEARCH: Kind<WordsModel> = {
  noun: "Word search",
  family: WORDS_FAMILY,
  blank: wordsStart("word-search", { inputs: {} }, { drawer: "games" }),
  wayIn: { name: "Solve a word search", about: "From a photo, a PDF or its text" },
  samples: WORD_SEARCH_SAMPLES,
  showsPictures: true,
  isCompletedBy: fillsGaps,

  screen: (model) => (
    <WordsScreen
      model={model}
      leadsWithResult
      controls={
        <>
          <GridsChip model={model} />
          <ListChip model={model} />
          <FileButton takesPhoto onPick={(files) => model.shell.openFiles(files)}>
            Take a photo
          </FileButton>
        </>
      }
      rareRules={
        <>
          <QChoice model={model} />
          <ShortestChoice model={model} />
        </>
      }
      result={(result) => (
        <>
          <ClassicOffer model={model} result={result} />
          <OwnListOffer model={model} result={result} />
          <NearMisses model={model} result={result} />
          {model.item.work.value.pictures && <PicturePanel model={model} result={result} />}
          <GamesWithTotals model={model} result={result} />
          <FullListOffer model={model} result={result} />
        </>
      )}
    >
      {model.item.work.value.pictures ? (
        <Readings model={model} />
      ) : (
        !model.inputs.value.games && <WithoutGrid model={model} samples={WORD_SEARCH_SAMPLES} />
      )}
    </WordsScreen>
  ),
};

/** Until they have been read, they could be a word search or the contest's games. */
export const UNREAD_GRIDS: Kind<WordsModel> = {
  noun: "Word puzzle",
  family: WORDS_FAMILY,
  isCompletedBy: fillsGaps,
  screen: WORD_SEARCH.screen,
};
