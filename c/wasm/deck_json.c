#include "wasm/deck_json.h"

#include "deck/deal.h"
#include "deck/goal_text.h"
#include "deck/named_orders.h"
#include "deck/routine.h"

void json_deck(Json *json, const char *key, const CardNames *names, const Deck *deck) {
  cards_write(names, deck, json_open_string(json, key));
  json_close_string(json);
}

void json_card_numbers(Json *json, const char *key, const Deck *deck) {
  json_open_array(json, key);
  for (unsigned place = 0; place < deck->size; place++)
    json_number(json, NULL, deck->cards[place]);
  json_close_array(json);
}

void json_bits(Json *json, const char *key, uint64_t set) {
  json_open_array(json, key);
  for (; set != 0; set &= set - 1)
    json_number(json, NULL, first_bit(set));
  json_close_array(json);
}

// As the strings that would be typed for it: the same for the same goal, however it was given.
static void json_typed_goal(Json *json, const DeckPuzzle *puzzle) {
  Deck in_order = deck_in_order(puzzle->deck.size);
  bool is_order = goal_is_an_order(puzzle);
  uint8_t lots[DECK_MAX_CARDS];
  unsigned lot_count = is_order ? 0 : goal_lots(puzzle, lots);

  Writer *target = json_open_string(json, "target");
  if (is_order && !puzzle_is_met(puzzle, &in_order))
    cards_write(&puzzle->names, &puzzle->target, target);
  if (!is_order && lot_count == 0) write_char(target, '?');
  json_close_string(json);
  json_open_array(json, "places");
  for (unsigned i = 0; i < lot_count; i++) {
    lot_write_placing(puzzle, lots[i], json_open_string(json, NULL));
    json_close_string(json);
  }
  json_close_array(json);
  move_set_write(puzzle->moves, json_open_string(json, "using"));
  json_close_string(json);
  Routine first = {(Handling *)puzzle->first_moves, puzzle->first_count};
  routine_write(first, json_open_string(json, "first"));
  json_close_string(json);
  json_number(json, "firstCount", puzzle->first_count);
}

static void json_routine_goal(Json *json, const DeckPuzzle *puzzle) {
  if (!puzzle_suits_routine(puzzle)) {
    json_null(json, "routineGoal");
    return;
  }
  json_open_object(json, "routineGoal");
  json_text(json, "target", "?");
  json_text(json, "using", ROUTINE_MOVES);
  json_close_object(json);
}

static void json_recipe(Json *json, const Recipe *recipe) {
  if (!recipe) {
    json_null(json, "recipe");
    return;
  }
  json_open_object(json, "recipe");
  json_text(json, "credit", recipe->credit);
  json_text(json, "start", recipe->start);
  json_text(json, "moves", recipe->moves);
  recipe_write(recipe, json_open_string(json, "description"));
  json_close_string(json);
  json_close_object(json);
}

void json_description(Json *json, const DeckPuzzle *puzzle) {
  static const char *const NOTATIONS[] = {
      [NOTATION_LETTERS] = "letters", [NOTATION_NUMBERS] = "numbers", [NOTATION_CARDS] = "cards"};
  Deck in_order = deck_in_order(puzzle->deck.size);
  json_text(json, "notation", NOTATIONS[puzzle->names.notation]);
  json_open_array(json, "names");
  for (unsigned card = 0; card < in_order.size; card++) {
    card_write(&puzzle->names, card, json_open_string(json, NULL));
    json_close_string(json);
  }
  json_close_array(json);
  json_card_numbers(json, "start", &puzzle->deck);
  json_deck(json, "deck", &puzzle->names, &puzzle->deck);
  json_open_array(json, "wanted");
  for (unsigned place = 0; place < in_order.size; place++) {
    unsigned lot = lot_at(puzzle, &puzzle->target, place);
    json_bits(json, NULL, lot == OPEN_LOT ? 0 : lot_places(puzzle, &in_order, lot));
  }
  json_close_array(json);
  json_number(json, "goalCards", puzzle_goal_cards(puzzle));
  json_typed_goal(json, puzzle);
  goal_write(puzzle, json_open_string(json, "goal"));
  json_close_string(json);
  json_routine_goal(json, puzzle);
  json_recipe(json, recipe_for(puzzle));
  json_bool(json, "isContest", puzzle_is_contest(puzzle));
}

void json_stack_and_hands(Json *json, const DeckPuzzle *puzzle, const Deck *order) {
  Likeness likeness = likeness_of(&puzzle->names, order);
  if (likeness.order) {
    json_open_object(json, "stack");
    json_text(json, "name", likeness.order->name);
    json_bool(json, "exact", !likeness.needs_cut && !likeness.has_other_suits);
    likeness_write(&likeness, json_open_string(json, "description"));
    json_close_string(json);
    json_close_object(json);
  } else {
    json_null(json, "stack");
  }
  json_open_array(json, "hands");
  for (unsigned hand = 0; hand < puzzle->hands; hand++) {
    Deck dealt = hand_dealt(puzzle, order, hand);
    json_deck(json, NULL, &puzzle->names, &dealt);
  }
  json_close_array(json);
}
