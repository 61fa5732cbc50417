import type { DeckPuzzle } from "./deck-types.ts";
import type { Engine, Pointer } from "./engine.ts";

/** Reads a puzzle into the instance's memory, and gives the C's `DeckPuzzle`. */
export function putPuzzle(engine: Engine, puzzle: DeckPuzzle): Pointer {
  const { exports, session } = engine;
  const { deck, target, places = [], deal = [], using, first, labels = {} } = puzzle;
  const { hands = deal.length } = puzzle;
  const typed = exports.deck_puzzle_open(session, engine.putText(deck, labels.deck));
  engine.check(typed);
  const read = (reader: typeof exports.deck_puzzle_add_target, text: string, label = "") =>
    engine.check(reader(session, typed, engine.putText(text, label)));

  if (target || places.length > 0 || deal.some(Boolean)) exports.deck_puzzle_clear_goal(typed);
  if (target) read(exports.deck_puzzle_add_target, target, labels.target);
  for (const placing of places) read(exports.deck_puzzle_add_placing, placing, labels.places);
  if (using) read(exports.deck_puzzle_choose_moves, using, labels.using);
  if (first) read(exports.deck_puzzle_begin_with, first, labels.first);
  if (hands) engine.check(exports.deck_puzzle_deal(session, typed, hands));
  for (const [hand, cards] of deal.entries()) {
    const text = engine.putText(cards, `${labels.deal ?? "hand"} ${hand + 1}`);
    engine.check(exports.deck_puzzle_add_hand(session, typed, text, hand));
  }
  return typed;
}
