#include "fuzz/harness.h"
#include "import/deck/deck_file.h"
#include "import/deck/deck_look.h"
#include "support/test_text.h"

// It has each card once, and reads back from what is written for it.
static void require_sound_deck(Arena *arena, const DeckRecord *record) {
  const Deck *deck = &record->deck;
  REQUIRE(deck->size >= 2 && deck->size == count_bits(record->names.faces));
  for (unsigned card = 0; card < deck->size; card++)
    REQUIRE(memchr(deck->cards, (int)card, deck->size) != NULL);
  Writer written = {.arena = arena};
  cards_write(&record->names, deck, &written);
  DeckRecord again = deck_record_read(lines_of(&(Text){.utf8 = writer_span(&written)}));
  REQUIRE(is_deck(&again) && memcmp(&again.deck, deck, sizeof *deck) == 0);
  REQUIRE(again.names.faces == record->names.faces &&
          again.names.notation == record->names.notation);
}

bool fuzz(Arena *arena, Span input, Report *report) {
  const Text *text = test_text_open(arena, input, report);
  if (!text) return false;
  DeckRecord only;
  if (deck_read(text, &only, report)) {
    require_sound_deck(arena, &only);
  } else {
    require_sound_problem(arena, &report->error);
  }
  (void)looks_like_decks(text);
  DeckFile file;
  *report = (Report){0};
  if (!deck_file_read(arena, text, false, &file, report)) return false;
  REQUIRE(file.count > 0);
  for (uint32_t i = 0; i < file.count; i++) {
    const DeckRecord *record = &file.records[i];
    REQUIRE(record->line > (i > 0 ? record[-1].line : 0));
    if (is_deck(record)) {
      require_sound_deck(arena, record);
    } else {
      require_sound_problem(arena, &record->problem);
    }
  }
  return true;
}
