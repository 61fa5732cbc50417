// The reader of results, and the judge that takes whatever it reads.
#include "fuzz/harness.h"
#include "import/words/results_file.h"
#include "import/words/word_puzzle.h"
#include "support/test_text.h"
#include "words/judge.h"

enum { GAMES = 2, WIDTH = 3, HEIGHT = 2 };

static void require_sound_fault(void *arena, const Fault *fault) {
  require_sound_problem(arena, &fault->problem);
  REQUIRE(fault->game <= GAMES);
  for (uint32_t i = 0; i < fault->tile_count; i++)
    REQUIRE(fault->tiles[i] < WIDTH * HEIGHT);
}

bool fuzz(Arena *arena, Span input, Report *report) {
  const Text *text = test_text_open(arena, input, report);
  Results results;
  if (!text || !results_file_read(arena, text, &results, report)) return false;

  // The input's length picks the rule, so that a mutation may change that too.
  WordRequest request = {.rules = {.rule = input.length % 2, .q = Q_USUAL, .min_length = 1},
                         .size = {WIDTH, HEIGHT}};
  Span files[] = {span_of("CAT\nQIT\nA Ñ O\nTH . U"), span_of("cat\nquit\naño\na\ntha")};
  request.games = (Input){test_text_open(arena, files[0], report), FORM_EXACT};
  request.words = (Input){test_text_open(arena, files[1], report), FORM_EXACT};
  Puzzle puzzle;
  GridSearch search = {0};
  GameView view;
  Assessment assessment = {0};
  REQUIRE(word_puzzle_read(arena, &request, &puzzle, &(Account){0}, report) &&
          grid_search_run(&search, arena, &puzzle, report) &&
          game_view_open(&view, arena, &search, report) &&
          judge_results(arena, &view, &results, (FaultListener){require_sound_fault, arena},
                        &assessment, report));
  REQUIRE(assessment.found_points <= search.findings.points);
  REQUIRE(assessment.fault_count > 0 || assessment.found_points == search.findings.points);
  return true;
}
