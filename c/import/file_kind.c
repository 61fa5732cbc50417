#include "import/file_kind.h"

#include "import/deck/deck_look.h"
#include "import/words/candidates.h"
#include "import/words/priors.h"
#include "import/words/results_file.h"

static KindGuess clearly(FileKind kind) {
  return (KindGuess){kind, true, kind};
}

KindGuess guess_kind_by_looks(const Text *text) {
  enum { SAMPLE_BYTES = 1 << 18 };
  if (looks_like_results((Lines){text, utf8_cut(text->utf8, SAMPLE_BYTES), 0}))
    return clearly(FILE_RESULTS);
  if (looks_like_answers(text)) return clearly(FILE_ANSWERS);
  return looks_like_decks(text) ? clearly(FILE_DECK) : (KindGuess){FILE_WORDS, false, FILE_GAMES};
}

static KindGuess likeliest_of(const Shortlist *shortlist) {
  const Bits costs[] = {[FILE_GAMES] = shortlist->without_list,
                        [FILE_WORDS] = shortlist->as_list,
                        [FILE_PUZZLE] = shortlist->with_list};
  FileKind kind = FILE_WORDS;
  FileKind other = FILE_GAMES;
  if (costs[FILE_PUZZLE] < costs[other]) other = FILE_PUZZLE;
  if (costs[other] < costs[kind]) {
    kind = other;
    other = FILE_WORDS; // Grids with or without a list are opened alike.
  }
  Bits margin = kind == FILE_WORDS ? WORD_LIST_MARGIN : 2 * CLEAR_MARGIN;
  return costs[kind] + margin < costs[other] ? clearly(kind) : (KindGuess){kind, false, other};
}

static KindGuess settled_by_name(KindGuess guess, Span name) {
  // In order of precedence: puzzle-words.txt is a list, and wordsearch.txt a grid.
  static const struct {
    const char *words;
    FileKind kind;
  } HINTS[] = {
      {"list|dict", FILE_WORDS},
      {"wordsearch", FILE_GAMES},
      {"words", FILE_WORDS},
      {"deck|card", FILE_DECK},
      {"game|grid|board|search", FILE_GAMES},
      {"word", FILE_WORDS},
      {"puzzle", FILE_GAMES},
  };
  for (size_t i = 0; i < COUNT_OF(HINTS) && !guess.is_clear; i++) {
    if (!mentions(name, HINTS[i].words)) continue;
    bool is_about_a_grid = HINTS[i].kind == FILE_GAMES && guess.kind == FILE_PUZZLE;
    return clearly(is_about_a_grid ? FILE_PUZZLE : HINTS[i].kind);
  }
  return guess;
}

bool guess_kind(Arena *arena, const Text *text, Span name, KindGuess *guess) {
  *guess = guess_kind_by_looks(text);
  if (guess->is_clear) return true;
  size_t mark = arena->used;
  WordRequest request = {{text, FORM_FILE}, .rules = USUAL_RULES, .split = SPLIT_AUTO};
  Shortlist shortlist;
  bool is_done = shortlist_readings(arena, &request, &shortlist);
  arena_release(arena, mark);
  *guess = settled_by_name(likeliest_of(&shortlist), name);
  return is_done;
}

Problem problem_wrong_kind(FileKind found, FileKind wanted) {
  static const char *const NAMES[] = {
      [FILE_DECK] = "a file of decks",      [FILE_GAMES] = "a file of games",
      [FILE_WORDS] = "a word list",         [FILE_PUZZLE] = "a word search",
      [FILE_RESULTS] = "a file of results", [FILE_ANSWERS] = "a file of answers",
  };
  Problem problem = {.code = PROBLEM_WRONG_KIND};
  Writer text = problem_text_writer(&problem);
  write_text(&text, NAMES[found]);
  write_text(&text, ", not ");
  write_text(&text, NAMES[wanted]);
  if ((found == FILE_GAMES && wanted == FILE_WORDS) ||
      (found == FILE_WORDS && wanted == FILE_GAMES))
    write_text(&text, "; are the games and the words the wrong way round?");
  if (found == FILE_RESULTS || found == FILE_ANSWERS)
    write_text(&text, "; parlour judge checks those");
  return problem;
}

bool check_file_kind(Arena *arena, const Text *text, FileKind wanted, Report *report) {
  KindGuess guess;
  if (!guess_kind(arena, text, (Span){0}, &guess)) return report_out_of_memory(report);
  return !guess.is_clear || guess.kind == wanted ||
         report_error(report, problem_wrong_kind(guess.kind, wanted));
}
