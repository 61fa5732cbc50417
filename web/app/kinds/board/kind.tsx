import { Samples } from "../../shared/tiles.tsx";
import { FullListOffer } from "../../words/advice.tsx";
import { fillsGaps, partsOf, WORDS_FAMILY } from "../../words/family.ts";
import { Improve } from "../../words/improve/improve.tsx";
import { QChoice, ShortestChoice } from "../../words/inputs/rules.tsx";
import { GridsChip, ListChip } from "../../words/inputs/words-inputs.tsx";
import { examine } from "../../words/job.ts";
import { GamesWithTotals } from "../../words/totals.tsx";
import { typedGrid } from "../../words/typed-grid.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { WordsScreen } from "../../words/words-screen.tsx";
import { wordsStart } from "../../words/work.ts";
import type { Arrival, Kind, Sample } from "../kind.ts";
import { RollButtons } from "./roll-buttons.tsx";

const NAME = "A classic board";

export const BOARD_SAMPLES: Sample[] = [
  {
    id: "board",
    name: NAME,
    about: "Words bend, as in Boggle",
    start() {
      const grid = typedGrid(NAME, ["PARL", "QUOE", "TISN", "EDGA"]);
      // The short list is the one that is sure to be here offline.
      return wordsStart("board", { inputs: { ...grid, kind: "board", builtIn: "short" } });
    },
  },
];

/** The contest's games and entries are not for this rule. */
export async function completesBoard(model: WordsModel, arrivals: Arrival[]): Promise<boolean> {
  const { games, resultsFile } = partsOf(arrivals);
  if (resultsFile || !(await fillsGaps(model, arrivals))) return false;
  return ((await examine(model.shell.runtime, { games }))?.gameCount ?? 1) === 1;
}

/** A grid under the classic rule, by which words run along any path of touching tiles. */
export const BOARD: Kind<WordsModel> = {
  noun: "Board",
  family: WORDS_FAMILY,
  blank: wordsStart("board", { inputs: { kind: "board" } }, { drawer: "games" }),
  wayIn: { name: "Score a Boggle board", about: "Type one, see its words and settle a dispute" },
  samples: BOARD_SAMPLES,

  isCompletedBy: completesBoard,

  screen(model) {
    const controls = (
      <>
        <GridsChip model={model} />
        <ListChip model={model} />
        <ShortestChoice model={model} />
        <RollButtons model={model} />
      </>
    );
    return (
      <WordsScreen
        model={model}
        controls={controls}
        rareRules={<QChoice model={model} />}
        result={(result) => (
          <>
            <GamesWithTotals model={model} result={result} />
            <Improve model={model} result={result} />
            <FullListOffer model={model} result={result} />
          </>
        )}
      >
        {!model.inputs.value.games && <Samples samples={BOARD_SAMPLES} />}
      </WordsScreen>
    );
  },
};
