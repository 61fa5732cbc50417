import { DeckChip, GoalChip, TimeChoice } from "../../deck/deck-inputs.tsx";
import type { DeckModel } from "../../deck/deck-model.ts";
import { DeckScreen } from "../../deck/deck-screen.tsx";
import { DECK_FAMILY, lacksDecks } from "../../deck/family.ts";
import { deckStart, NO_GOAL } from "../../deck/work.ts";
import { Samples } from "../../shared/tiles.tsx";
import { deckSample } from "../decks/samples.ts";
import { areAll, type Kind } from "../kind.ts";

const SAMPLES = [
  deckSample("aces", "Stack the aces", "Deal them to yourself, from a new deck", {
    decks: "new-deck",
    goal: { ...NO_GOAL, deal: ["", "", "", "AS AH AD AC"] },
  }),
  deckSample("mnemonica", "Tamariz's recipe", "The way to Mnemonica", {
    decks: "tamariz-start",
    goal: NO_GOAL,
    ownMoves: "4 out-faros, reverse top 26, out 18, cut 9D to the bottom",
  }),
  deckSample("cycles", "A shuffle's cycles", "For a teacher: eight numbers", {
    decks: "1-8",
    goal: NO_GOAL,
    ownMoves: "O",
    showsCycles: true,
  }),
];

/** One pack of real cards or numbers, with a goal or the user's own moves. */
export const ROUTINE: Kind<DeckModel> = {
  noun: "Routine",
  family: DECK_FAMILY,
  blank: deckStart("routine", {}, { drawer: "deck" }),
  wayIn: { name: "Plan a card routine", about: "Real cards, faros and a crib" },
  samples: SAMPLES,
  isCompletedBy: (model, arrivals) => lacksDecks(model) && areAll(arrivals, "deck"),

  screen(model) {
    const controls = (
      <>
        <DeckChip model={model} />
        <GoalChip model={model} />
        <TimeChoice model={model} />
      </>
    );
    return (
      <DeckScreen model={model} controls={controls}>
        {lacksDecks(model) && <Samples samples={SAMPLES} />}
      </DeckScreen>
    );
  },
};
