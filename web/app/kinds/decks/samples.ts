import { type Setting, startWith } from "../../deck/link.ts";
import { deckStart } from "../../deck/work.ts";
import type { Sample } from "../kind.ts";
import { scrambled } from "./scrambler.tsx";

export const deckSample = (id: string, name: string, about: string, setting: Setting): Sample => ({
  id,
  name,
  about,
  start: async (runtime) => (await startWith(runtime, name, setting)).start,
});

export const DECK_SAMPLES: Sample[] = [
  deckSample("twenty", "Twenty cards", "Solved in nine moves", { decks: "AcCeJgbidEfGBIDaFhHj" }),
  {
    id: "full-deck",
    name: "A full deck",
    about: "52 cards, freshly shuffled",
    isRandom: true,
    start: async (runtime, seed) => deckStart("decks", await scrambled(runtime, 52, { seed })),
  },
  deckSample("four-decks", "Four contest decks", "With the contest's totals", {
    decks: "CAcaDBdb\ndbDBcaCA\nAcCeJgbidEfGBIDaFhHj\nDeEfFgaGAbBcCd",
  }),
  deckSample("impossible", "An impossible deck", "And the reason why", { decks: "BACDEabcde" }),
];
