// Typed moves, and files of answers.
#include "fuzz/harness.h"
#include "import/deck/answer_file.h"
#include "import/deck/moves.h"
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

  Routine routine;
  if (!routine_read(arena, text, SIZE, &routine, report)) return false;
  if (routine.count > MOST_MOVES_READ_BACK) return true;
  Writer written = {.arena = arena};
  routine_write(routine, &written);
  Routine again;
  REQUIRE(routine_read(arena, &(Text){.utf8 = writer_span(&written)}, SIZE, &again, report));
  REQUIRE(again.count == routine.count);
  REQUIRE(memcmp(again.steps, routine.steps, routine.count * sizeof(Handling)) == 0);
  return true;
}
