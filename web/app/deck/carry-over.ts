// The selection and the user's moves hang on a deck, which is known only once it has been read.
import type { DeckModel } from "./deck-model.ts";
import type { Reading } from "./solving/reading.ts";

export function takeArrivingMoves({ part, entry }: DeckModel): void {
  const { arrivingMoves, ownMoves } = part.work.value;
  const deck = entry.value?.task?.puzzle.deck;
  if (!arrivingMoves || !deck) return;
  part.update({ ownMoves: { ...ownMoves, [deck]: arrivingMoves }, arrivingMoves: undefined });
}

/** After an edit the same deck stays selected, and a corrected deck keeps the user's moves. */
export function carryOverEdit({ part, reader, entry }: DeckModel, former: Reading): void {
  const entries = reader.reading.value?.entries ?? [];
  const before = former.entries[part.place.value.selected]?.task?.puzzle.deck;
  if (before === undefined) return;
  if (entries.length !== former.entries.length) {
    const selected = entries.findIndex(({ task }) => task?.puzzle.deck === before);
    if (selected >= 0) part.move({ selected });
    return;
  }
  const after = entry.value?.task?.puzzle.deck;
  const { ownMoves } = part.work.value;
  const moves = ownMoves[before];
  if (after && moves) part.update({ ownMoves: { ...ownMoves, [after]: moves } });
}
