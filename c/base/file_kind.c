#include "base/file_kind.h"

#include "base/character.h"
#include "base/sample.h"

enum { CONTEST_LETTERS = 25, LONGEST_COMMON_WORD = 15, FEW_LINES = 3 };

// How many lines of a sample have each trait.
typedef struct {
  uint32_t lines;
  uint32_t decks;
  uint32_t lone_capitals;
  uint32_t lone_small_letters;
  uint32_t contest_games;
  uint32_t spaced_rows;
  uint32_t long_lines;
  uint32_t pronounceable;
  uint32_t ragged; // Differ in length from the line above.
} Traits;

static Traits count_traits(const Sample *sample, uint32_t first) {
  Traits traits = {.lines = sample->count - first};
  for (uint32_t i = first; i < sample->count; i++) {
    const Look *look = &sample->looks[i];
    bool is_spaced = look->runs >= 3 && look->letters < 3 * look->runs / 2 + 1 && !look->symbols;
    traits.decks += look->is_deck_like;
    traits.lone_capitals += look->letters == 1 && !(look->style & STYLE_SMALL);
    traits.lone_small_letters += look->letters == 1 && (look->style & STYLE_SMALL);
    traits.contest_games += look->letters == CONTEST_LETTERS && !(look->style & STYLE_PHRASE);
    traits.spaced_rows += is_spaced;
    traits.long_lines += look->runs == 1 && look->letters > LONGEST_COMMON_WORD;
    traits.pronounceable += look->is_pronounceable;
    traits.ragged += i > first && !look->line.after_blank && look->letters != look[-1].letters;
  }
  return traits;
}

static bool is_most(uint32_t part, uint32_t whole) {
  return 2 * part > whole;
}

static KindGuess guess_one_line(const Look *look) {
  bool is_square = look->letters == 9 || look->letters == 16 || look->letters == 36;
  bool is_list = look->runs > 1 && look->is_pronounceable;
  bool is_grid = is_square || !look->is_pronounceable;
  return (KindGuess){is_grid && !is_list ? FILE_GAMES : FILE_WORDS, false};
}

KindGuess file_kind_guess(Lines lines) {
  Sample sample;
  sample_take(lines, &sample);
  const Look *top = &sample.looks[0];
  uint32_t first = sample.count > 1 && !top->is_deck_like &&
                   (top->is_heading || (sample_odd_styles(&sample) &
                                        (STYLE_PHRASE | STYLE_SYMBOLS | STYLE_CAPITALISED)));
  Traits traits = count_traits(&sample, first);
  uint32_t count = traits.lines;

  bool is_card_a_line = is_most(traits.lone_capitals + traits.lone_small_letters, count) &&
                        3 * traits.lone_capitals > count && 3 * traits.lone_small_letters > count;
  if (is_most(traits.decks, count) || is_card_a_line) return (KindGuess){FILE_DECKS, true};
  if (is_most(traits.contest_games, count) || is_most(traits.spaced_rows, count))
    return (KindGuess){FILE_GAMES, true};
  if (count == 1) return guess_one_line(&sample.looks[first]);

  bool reads_as_words = 8 * traits.pronounceable >= 7 * count;
  if (sample_is_sorted(&sample, first) && reads_as_words) return (KindGuess){FILE_WORDS, true};
  if (3 * traits.ragged >= count) {
    if (!reads_as_words && is_most(traits.long_lines, count)) return (KindGuess){FILE_GAMES, false};
    return (KindGuess){FILE_WORDS, reads_as_words && traits.ragged >= FEW_LINES};
  }
  bool is_square = count > FEW_LINES && count == sample.looks[first].letters && traits.ragged == 0;
  if (reads_as_words && !is_square && !is_most(traits.long_lines, count))
    return (KindGuess){FILE_WORDS, false};
  return (KindGuess){FILE_GAMES, count >= FEW_LINES && !is_most(traits.pronounceable, count)};
}

static bool mentions(Span name, const char *word) {
  size_t length = strlen(word);
  for (size_t start = 0; start + length <= name.length; start++) {
    size_t same = 0;
    while (same < length && (name.data[start + same] | 0x20) == word[same])
      same++;
    if (same == length) return true;
  }
  return false;
}

FileKind file_kind_identify(Lines lines, Span name) {
  // In order of precedence: puzzle-words.txt is a list, and wordsearch.txt a grid.
  static const struct {
    const char *word;
    FileKind kind;
  } HINTS[] = {
      {"list", FILE_WORDS},   {"dict", FILE_WORDS}, {"wordsearch", FILE_GAMES},
      {"words", FILE_WORDS},  {"deck", FILE_DECKS}, {"card", FILE_DECKS},
      {"game", FILE_GAMES},   {"grid", FILE_GAMES}, {"board", FILE_GAMES},
      {"search", FILE_GAMES}, {"word", FILE_WORDS}, {"puzzle", FILE_GAMES},
  };
  KindGuess guess = file_kind_guess(lines);
  for (size_t i = 0; i < COUNT_OF(HINTS) && !guess.is_clear; i++) {
    if (mentions(name, HINTS[i].word)) return HINTS[i].kind;
  }
  return guess.kind;
}

Problem problem_wrong_kind(FileKind found, FileKind wanted) {
  static const char *const NAMES[] = {"a file of decks", "a file of games", "a word list"};
  Problem problem = {.code = PROBLEM_WRONG_KIND};
  Writer text = problem_text_writer(&problem);
  write_text(&text, NAMES[found]);
  write_text(&text, ", not ");
  write_text(&text, NAMES[wanted]);
  if (found != FILE_DECKS && wanted != FILE_DECKS)
    write_text(&text, "; are the games and the words the wrong way round?");
  return problem;
}
