// Whatever is said to be plainly a whole puzzle must read as one, name its faulty line or ask.
#include "fuzz/harness.h"
#include "import/file_kind.h"
#include "import/words/word_puzzle.h"
#include "support/test_text.h"

bool fuzz(Arena *arena, Span input, Report *report) {
  const Text *text = test_text_open(arena, input, report);
  if (!text || !check_for_data(text, report)) return false;
  size_t used = arena->used;
  KindGuess guess;
  REQUIRE(guess_kind(arena, text, span_of(""), &guess) && arena->used == used);
  REQUIRE(guess.is_clear == (guess.other == guess.kind));
  if (guess.kind != FILE_PUZZLE || !guess.is_clear) return true;
  WordRequest request = {{text, FORM_FILE}, .rules = USUAL_RULES, .split = SPLIT_AUTO};
  if (word_puzzle_read(arena, &request, &(Puzzle){0}, &(Account){0}, report)) return true;
  ProblemCode code = report->error.code;
  REQUIRE(report->error.line > 0 || code == PROBLEM_TWO_READINGS ||
          code == PROBLEM_SEVERAL_PUZZLES);
  return false;
}
