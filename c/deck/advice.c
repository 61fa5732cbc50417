#include "deck/advice.h"

#include "base/numbers.h"
#include "deck/named_orders.h"
#include "deck/reach.h"

enum { MOST_CARDS_ADVISED = 7, MOST_CARDS_WITH_CUTS = 8 }; // As many as a search is sure to place.

enum { MOST_CARDS_CUT_INTO_ORDER = 14 };

static bool advise_more_moves(Arena *arena, const DeckPuzzle *puzzle, Problem *advice) {
  static const char *const ADDITIONS[] = {"F", "I", "O", "C", "IO", "CSF", "A", "OA"};
  for (size_t i = 0; i < COUNT_OF(ADDITIONS); i++) {
    DeckPuzzle easier = *puzzle;
    easier.moves |= move_set_of(ADDITIONS[i]);
    bool adds_cuts = (easier.moves ^ puzzle->moves) & ANY_CUT;
    if (adds_cuts && puzzle_goal_cards(puzzle) > MOST_CARDS_WITH_CUTS &&
        puzzle->deck.size > MOST_CARDS_CUT_INTO_ORDER)
      break;
    Reach reach;
    if (!reach_find(arena, &easier, &reach)) return false;
    if (!reach.is_possible) continue;
    *advice = (Problem){.code = adds_cuts ? PROBLEM_TRY_CUTS : PROBLEM_TRY_MORE_MOVES};
    Writer text = problem_text_writer(advice);
    move_set_write(easier.moves, &text);
    break;
  }
  return true;
}

// As many of the target's top cards as can be placed.
static bool advise_fewer_cards(Arena *arena, const DeckPuzzle *puzzle, Problem *advice) {
  DeckPuzzle easier = *puzzle;
  puzzle_clear_goal(&easier);
  Problem top_cards = {.code = PROBLEM_TRY_FEWER_CARDS};
  Writer text = problem_text_writer(&top_cards);
  for (unsigned place = 0; place < smaller(MOST_CARDS_ADVISED, puzzle->deck.size); place++) {
    unsigned card = puzzle->target.cards[place];
    puzzle_add_lot(&easier, UINT64_C(1) << card, UINT64_C(1) << place);
    Reach reach;
    if (!reach_find(arena, &easier, &reach)) return false;
    if (!reach.is_possible) break;
    card_write(&puzzle->names, card, &text);
    write_card_gap(&puzzle->names, &text);
  }
  if (text.length == 0) return true;
  write_char(&text, '?');
  *advice = top_cards;
  return true;
}

bool advice_find(Arena *arena, const DeckPuzzle *puzzle, Problem *advice) {
  *advice = (Problem){0};
  if (puzzle_is_contest(puzzle) && puzzle->names.notation == NOTATION_LETTERS) return true;
  if (recipe_for(puzzle)) {
    advice->code = PROBLEM_TRY_A_RECIPE;
    Writer text = problem_text_writer(advice);
    recipe_write(recipe_for(puzzle), &text);
    return true;
  }
  advice->code = PROBLEM_TRY_OTHER_PLACES;
  // Each that applies replaces the one before, which asks more of the user.
  return (!puzzle_is_whole(puzzle) || advise_fewer_cards(arena, puzzle, advice)) &&
         advise_more_moves(arena, puzzle, advice);
}
