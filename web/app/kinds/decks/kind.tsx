import { DeckChip, GoalChip, TimeChoice } from "../../deck/deck-inputs.tsx";
import type { DeckModel } from "../../deck/deck-model.ts";
import { DeckScreen } from "../../deck/deck-screen.tsx";
import { DECK_FAMILY, lacksDecks } from "../../deck/family.ts";
import { deckStart } from "../../deck/work.ts";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { DrawerButton } from "../../shared/editor/source-chip.tsx";
import { Samples } from "../../shared/tiles.tsx";
import { areAll, type Kind } from "../kind.ts";
import { DecksPanel } from "./decks-panel.tsx";
import { DECK_SAMPLES } from "./samples.ts";
import { Scrambler } from "./scrambler.tsx";

/** Decks to put in order, as in the contest. */
export const DECKS: Kind<DeckModel> = {
  noun: "Decks",
  family: DECK_FAMILY,
  blank: deckStart("decks", {}, { drawer: "deck" }),
  samples: DECK_SAMPLES,
  isCompletedBy: (model, arrivals) => lacksDecks(model) || areAll(arrivals, "answers"),

  screen(model) {
    const scrambler = drawerOf(model.item, "scramble");
    const controls = (
      <>
        <DeckChip model={model} />
        <GoalChip model={model} />
        <DrawerButton icon="dice" drawer={scrambler}>
          Scramble
        </DrawerButton>
        <TimeChoice model={model} />
      </>
    );
    return (
      <DeckScreen model={model} controls={controls} overview={<DecksPanel model={model} />}>
        {scrambler.isOpen && <Scrambler model={model} />}
        {lacksDecks(model) && <Samples samples={DECK_SAMPLES} />}
      </DeckScreen>
    );
  },
};
