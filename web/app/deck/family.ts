import type { Item } from "../items/item.ts";
import { type Arrival, filesOf, labelFor, type PuzzleFamily } from "../kinds/kind.ts";
import { DeckModel } from "./deck-model.ts";
import { readLink } from "./link.ts";
import { type DeckContents, type DeckWork, deckStart } from "./work.ts";

function workFrom(arrivals: Arrival[]): Partial<DeckWork> {
  const files = filesOf(arrivals, "deck");
  const [answersFile] = filesOf(arrivals, "answers");
  return { ...(files.length > 0 && { files }), ...(answersFile && { answersFile }) };
}

export const DECK_FAMILY: PuzzleFamily<DeckModel> = {
  address: "#deck",
  firstKind: "decks",
  files: [{ kinds: ["deck"], isRepeatable: true }, { kinds: ["answers"] }],
  linkField: "deck",
  readLink,
  open: (item: Item<DeckContents>, shell) => new DeckModel(item, shell),

  start(arrivals) {
    const work = workFrom(arrivals);
    return deckStart(work.answersFile ? "deck-entry" : "decks", work);
  },

  receive(model, arrivals) {
    const work = workFrom(arrivals);
    model.replace(labelFor(arrivals), work, {}, work.answersFile && "deck-entry");
  },
};

export const lacksDecks = ({ item }: DeckModel) => item.work.value.files.length === 0;
