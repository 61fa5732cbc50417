import { CONTEST_SIDE } from "../../../api/words-types.ts";
import { Button } from "../../shared/controls.tsx";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { DrawerButton } from "../../shared/editor/source-chip.tsx";
import { counted } from "../../shared/format.ts";
import { ClassicOffer } from "../../words/advice.tsx";
import { fillsGaps, partsOf, WORDS_FAMILY } from "../../words/family.ts";
import { Games } from "../../words/game/games.tsx";
import { Improve } from "../../words/improve/improve.tsx";
import { QChoice, ShortestChoice } from "../../words/inputs/rules.tsx";
import { GridsChip, ListChip } from "../../words/inputs/words-inputs.tsx";
import { examine } from "../../words/job.ts";
import { rollAgain } from "../../words/rolling.ts";
import { Totals } from "../../words/totals.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { WordsScreen } from "../../words/words-screen.tsx";
import { wordsStart } from "../../words/work.ts";
import type { Kind } from "../kind.ts";
import { WithoutGrid } from "../word-search/without-grid.tsx";
import { CONTEST_SAMPLES } from "./samples.ts";

const ROLLS = [1, 100, 10_000, 100_000];
const THE_CONTEST =
  "“The contest” is About.com’s C/C++ Programming Contest 43, in which programs raced to find every listed word in a hundred 5×5 grids and write them to results.txt.";

/** 5×5 games and a separate list, searched against the clock. */
export const CONTEST: Kind<WordsModel> = {
  noun: "Word games",
  family: WORDS_FAMILY,
  blank: wordsStart("contest", { inputs: {} }, { drawer: "games" }),
  samples: CONTEST_SAMPLES,

  /** Other games for its list, or another list for its games. Both at once are another contest. */
  async isCompletedBy(model, arrivals) {
    const { games, words } = partsOf(arrivals);
    if (!model.inputs.value.games) return fillsGaps(model, arrivals);
    if (!games || words) return !games;
    return (await examine(model.shell.runtime, { games }))?.rules.kind === "contest";
  },

  screen(model) {
    const roller = drawerOf(model.item, "roll");
    const controls = (
      <>
        <GridsChip model={model} />
        <DrawerButton icon="dice" drawer={roller}>
          Roll
        </DrawerButton>
        <ListChip model={model} />
        <QChoice model={model} />
      </>
    );
    return (
      <WordsScreen
        model={model}
        controls={controls}
        rareRules={<ShortestChoice model={model} />}
        result={(result) => (
          <>
            <ClassicOffer model={model} result={result} />
            {!model.item.place.value.hidesAnswers && (
              <Totals search={model.search} result={result} />
            )}
            <Games model={model} result={result} hasLines />
            <Improve model={model} result={result} />
            <p class="soft aside">{THE_CONTEST}</p>
          </>
        )}
      >
        {roller.isOpen && <Roller model={model} />}
        {!model.inputs.value.games && <WithoutGrid model={model} samples={CONTEST_SAMPLES} />}
      </WordsScreen>
    );
  },
};

function Roller({ model }: { model: WordsModel }) {
  return (
    <section class="panel row" aria-label="Roll new games">
      {ROLLS.map((count) => (
        <Button
          key={count}
          onClick={() => rollAgain(model, { count, side: CONTEST_SIDE }, "Rolled games")}
        >
          {counted(count, "game")}
        </Button>
      ))}
      <p class="soft">5×5 grids, rolled with Big Boggle’s dice.</p>
    </section>
  );
}
