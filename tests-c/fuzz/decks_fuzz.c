#include "deck/deck_file.h"
#include "fuzz/harness.h"

static void require_each_card_once(const Deck *deck) {
  REQUIRE(deck->size >= 2 && deck->size <= DECK_MAX_CARDS && deck->size % 2 == 0);
  for (unsigned card = 0; card < deck->size; card++)
    REQUIRE(memchr(deck->cards, (int)card, deck->size) != NULL);
}

bool fuzz(Arena *arena, Span input, Report *report) {
  Deck deck;
  if (deck_read(arena, input, &deck, report)) {
    require_each_card_once(&deck);
  } else {
    require_sound_problem(arena, &report->error);
  }
  DeckFile file;
  *report = (Report){0};
  if (!deck_file_read(arena, input, &file, report)) return false;
  REQUIRE(file.count > 0);
  for (uint32_t i = 0; i < file.count; i++) {
    const DeckEntry *entry = &file.entries[i];
    REQUIRE(entry->line >= (i > 0 ? entry[-1].line : 1));
    if (entry->problem.code == PROBLEM_NONE) {
      require_each_card_once(&entry->deck);
    } else {
      require_sound_problem(arena, &entry->problem);
    }
  }
  return true;
}
