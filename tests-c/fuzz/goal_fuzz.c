// The input as a target, as a placing and as a choice of moves, for a deck of each notation.
#include "deck/obstacle.h"
#include "fuzz/harness.h"
#include "import/deck/deck_record.h"
#include "import/deck/goal.h"
#include "support/test_text.h"

static void require_sound_goal(Arena *arena, const DeckPuzzle *puzzle) {
  for (unsigned card = 0; card < puzzle->deck.size; card++) {
    REQUIRE(memchr(puzzle->target.cards, (int)card, puzzle->deck.size) != NULL);
    unsigned lot = puzzle->lots[card];
    REQUIRE(lot == OPEN_LOT || (lot <= card + 1 && puzzle->lots[lot - 1] == lot));
  }
  Obstacle obstacle = {0};
  REQUIRE(puzzle->moves != 0 && obstacle_find(arena, puzzle, &obstacle));
  if (obstacle.problem.code) require_sound_problem(arena, &obstacle.problem);
}

bool fuzz(Arena *arena, Span input, Report *report) {
  static const char *const DECKS[] = {"CAcaDBdb", "1-11", "AS-6S AH-6H"};
  static bool (*const READERS[])(const Text *, DeckPuzzle *, Report *) = {target_read, placing_read,
                                                                          move_set_read};
  const Text *text = test_text_open(arena, input, report);
  for (size_t i = 0; text && i < COUNT_OF(DECKS) * COUNT_OF(READERS); i++) {
    Text deck = {.utf8 = span_of(DECKS[i % COUNT_OF(DECKS)])};
    DeckRecord record = deck_record_read(lines_of(&deck));
    DeckPuzzle puzzle = puzzle_of_record(&record);
    puzzle_clear_goal(&puzzle);
    if (READERS[i / COUNT_OF(DECKS)](text, &puzzle, report)) {
      require_sound_goal(arena, &puzzle);
    } else {
      require_sound_problem(arena, &report->error);
    }
  }
  return text;
}
