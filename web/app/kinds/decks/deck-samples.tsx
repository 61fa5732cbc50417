import type { DeckModel } from "../../deck/deck-model.ts";
import type { Setting } from "../../deck/link.ts";
import { Samples } from "../../shared/samples.tsx";

export function DeckSamples({ model }: { model: DeckModel }) {
  const sample = (name: string, about: string, open: () => void) => ({
    name,
    about,
    open() {
      open();
      model.shell.show("deck");
    },
  });
  const ready = (name: string, about: string, setting: Setting) =>
    sample(name, about, () => model.openSetting(name, "sample", setting));

  return (
    <Samples
      samples={[
        ready("Twenty cards", "Solved in nine moves", { decks: "AcCeJgbidEfGBIDaFhHj" }),
        sample("A full deck", "52 cards, freshly shuffled", () => model.scramble(52)),
        ready("Four contest decks", "With the contest's totals", {
          decks: "CAcaDBdb\ndbDBcaCA\nAcCeJgbidEfGBIDaFhHj\nDeEfFgaGAbBcCd",
        }),
        ready("An impossible deck", "And the reason why", { decks: "BACDEabcde" }),
        ready("Stack the aces", "For a magician: by faros", {
          decks: "AS AH AC AD 2-KS 2-KH 2-KC 2-KD",
          goal: { places: "AS,AH,AC,AD=5,10,15,20", using: "IO" },
        }),
        ready("A shuffle's cycles", "For a teacher: eight numbers", {
          decks: "1-8",
          ownMoves: "O",
        }),
      ]}
    />
  );
}
