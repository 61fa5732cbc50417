// Typed moves, and files of answers.
#include "fuzz/harness.h"
#include "import/deck/answer_file.h"
#include "import/deck/move_edit.h"
#include "support/test_text.h"

enum { DECKS = 3, SIZE = 21, MOST_MOVES_READ_BACK = 500 };

static void require_sound_claims(Arena *arena, const AnswerFile *file) {
  for (const Claim *claim = file->claims; claim < file->claims + DECKS; claim++) {
    if (claim->problem.code) require_sound_problem(arena, &claim->problem);
    for (size_t i = 0; i < claim->moves.length; i++)
      REQUIRE(move_set_has(CONTEST_MOVES, claim->moves.data[i]));
  }
}

bool fuzz(Arena *arena, Span input, Report *report) {
  const Text *text = test_text_open(arena, input, report);
  if (!text) return false;
  AnswerFile file;
  DeckFile decks;
  REQUIRE(
      deck_file_read(arena, &(Text){.utf8 = span_of("aA\n3: bABa\nAab")}, true, &decks, report));
  if (answer_file_read(arena, text, &decks, &file, report)) {
    require_sound_claims(arena, &file);
  } else {
    require_sound_problem(arena, &report->error);
  }

  Deck deck = deck_in_order(SIZE);
  DeckPuzzle puzzle = puzzle_between(&deck, &deck);
  Script script;
  REQUIRE(script_read(arena, text, &puzzle, &script));
  MoveEdit edit = {script.routine.count / 2, .removed = 1};
  script_write_edited(&script, text->utf8, edit, &(Writer){.arena = arena});

  Routine routine;
  if (!routine_read(arena, text, &puzzle, &routine, report)) return false;
  if (routine.count > MOST_MOVES_READ_BACK) return true;
  Writer written = {.arena = arena};
  routine_write(routine, &written);
  Routine again;
  REQUIRE(routine_read(arena, &(Text){.utf8 = writer_span(&written)}, &puzzle, &again, report));
  REQUIRE(again.count == routine.count);
  REQUIRE(memcmp(again.steps, routine.steps, routine.count * sizeof(Handling)) == 0);
  return true;
}
