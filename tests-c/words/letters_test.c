// What counts as the same letter, and when an accent is forgiven.
#include "base/random.h"
#include "reference/word_search.h"
#include "support/puzzles.h"
#include "support/reading.h"
#include "support/testing.h"
#include "words/game_view.h"

typedef struct {
  Puzzle puzzle;
  GridSearch search;
  GameView view;
} Solved;

static bool solve(Solved *solved, Arena *arena, Span grid, Span list, WordRequest request,
                  Report *report) {
  request.games.form = request.words.form = FORM_LINES;
  if (!read_test_puzzle(arena, grid, list, request, &solved->puzzle, report) ||
      !grid_search_run(&solved->search, arena, &solved->puzzle, report) ||
      !game_view_open(&solved->view, arena, &solved->search, report))
    return false;
  game_view_choose(&solved->view, 0);
  return true;
}

// An input is a grid, a ~ and a list. Each hit is written as entry=LETTERS/points.
static bool describe_hits(Arena *arena, Span input, Rules rules, Writer *out, Report *report) {
  const uint8_t *tilde = memchr(input.data, '~', input.length);
  Solved solved;
  if (!solve(&solved, arena, span_between(input.data, tilde),
             span_between(tilde + 1, span_end(input)), (WordRequest){.rules = rules}, report))
    return false;
  for (uint32_t i = 0; i < solved.view.tally->hit_count; i++) {
    Hit hit = solved.view.hits[i];
    write_text(out, i > 0 ? " " : "");
    write_span(out, entry_of(&solved.puzzle, hit.word)->typed);
    write_char(out, '=');
    game_view_write_word(&solved.view, hit, out);
    write_char(out, '/');
    write_number(out, points_of(&solved.puzzle, hit.word));
  }
  return true;
}

#define DESCRIBER(name, field, value) \
  static bool name(Arena *arena, Span input, Writer *out, Report *report) { \
    Rules rules = USUAL_RULES; \
    rules.field = value; \
    return describe_hits(arena, input, rules, out, report); \
  }

DESCRIBER(describe, kind, KIND_USUAL)
DESCRIBER(describe_contest, kind, KIND_CONTEST)
DESCRIBER(describe_board, kind, KIND_BOARD)
DESCRIBER(describe_kept, accents, ACCENTS_KEEP)
DESCRIBER(describe_folded, accents, ACCENTS_FOLD)

TEST(an_accent_is_forgiven_for_an_entry_that_is_not_there_as_spelt) {
  ASSERT_READINGS(describe, {"CAFEX~café", "café=CAFE/4"}, {"CAFÉX~cafe", "cafe=CAFÉ/4"},
                  {"CAFEXÉ~café", "café=CAFE/4"}, {"CAFEXCAFÉXX~café", "café=CAFÉ/4"},
                  {"CAFÈX~café", ""}, {"LENX~lên\nlen", "len=LEN/3"},
                  {"LENXÊ~lên\nlen", "len=LEN/3"}, {"LENX~lên\nlén", "lên=LEN/3 lén=LEN/3"},
                  {"ДОМЖ~до\u0301м", "до\u0301м=ДОМ/3"});
  ASSERT_READINGS(describe_board, {"LE\nNX~lên\nlén", "lên=LEN/1"},
                  {"LE\nNÈ~lên\nlén", "lên=LEN/1"});
}

TEST(a_letter_of_its_own_is_only_itself_in_a_grid) {
  ASSERT_READINGS(describe, {"AÑOX~ano", ""}, {"HÄRX~hår\nhar", ""}, {"ANOXÑ~año", ""},
                  {"ANOX~año", "año=ANO/3"}, {"ANOX~año\nano", "ano=ANO/3"},
                  {"BAERXBAR~Bär", "Bär=BAER/4 Bär=BAR/3"},
                  {"TUERXTUR~Tür", "Tür=TUER/4 Tür=TUR/3"}, {"FUßX~Fuß", "Fuß=FUß/3"},
                  {"FUßX~FUSS", "FUSS=FUSS/4"}, {"FUSSX~Fuß", "Fuß=FUSS/4"});
  ASSERT_READINGS(describe_contest, {"ANOX~año", ""}, {"BAERXBAR~Bär", "Bär=BAER/4"});
  ASSERT_READINGS(describe_board, {"TUE\nXXR~Tür", "Tür=TUER/1"}, {"TUR\nXXE~Tür", "Tür=TUR/1"},
                  {"TUE\nXÉR~Tür", "Tür=TUER/1"});
}

TEST(accents_may_be_kept_or_folded_throughout) {
  ASSERT_READINGS(describe_kept, {"CAFEX~café", ""}, {"CAFÉX~café\ncafe", "café=CAFÉ/4"});
  ASSERT_READINGS(describe_folded, {"AÑOX~ano", "ano=ANO/3"}, {"CAFÈX~café", "café=CAFE/4"},
                  {"МОИЖ~мой", ""});
}

TEST(case_is_turkish_where_the_puzzle_shows_it) {
  ASSERT_READINGS(describe, {"KİRX~kir", "kir=KİR/3"}, {"KIRXKİR~kır\nkir", "kır=KIR/3 kir=KİR/3"},
                  {"KIRXİ~kir", ""}, {"kirx~kır\nkir", "kir=KİR/3"});
  ASSERT_READINGS(describe_contest, {"PARISX~İzmir\nParis", "Paris=PARIS/5"});
}

TEST(signs_are_part_of_their_letter) {
  ASSERT_READINGS(describe, {"फ ल ग~फल\nफूल", "फल=फल/2"}, {"कि ता ब~किताब\nकताब", "किताब=किताब/3"},
                  {"प क्षी ग~पक्षी", "पक्षी=पक्षी/2"});
}

TEST(an_apostrophe_makes_another_entry_and_a_hyphen_does_not) {
  ASSERT_READINGS(describe, {"WEREX~were\nwe're\nWe’re", "were=WERE/4 we're=WERE/4"},
                  {"XRAYZ~x-ray\nxray", "x-ray=XRAY/4"});
  ASSERT_READINGS(describe_board, {"WE\nRE~were\nwe're", "were=WERE/1"});
}

TEST(q_is_as_the_kind_has_it) {
  ASSERT_READINGS(describe, {"QITX~quit", ""}, {"Qu I T X~quit\nqit", "quit=QUIT/4"},
                  {"QITXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX~quit", "quit=QUIT/4"});
  ASSERT_READINGS(describe_board, {"QI\nTX~quit\nqit", "quit=QUIT/1"});
}

TEST(a_puzzle_may_have_thousands_of_letters) {
  TestArena *memory = test_arena_open(MIB);
  Writer text = {.arena = &memory->arena};
  for (uint32_t letter = 0; letter < GAMES_MAX_LETTERS; letter++) {
    write_code_point(&text, U'一' + (letter ^ 63 * 64));
    write_text(&text, letter % 64 == 63 ? "\n" : "");
  }
  size_t grid = text.length;
  write_text(&text, "~丁乂亃\n一丂");
  assert_reading(describe, writer_span(&text), "丁乂亃=丁乂亃/3");
  text.length = grid;
  write_repeated(&text, 'A', 64);
  write_text(&text, "~a");
  assert_reading(describe, writer_span(&text), "error too-many-letters@0");
  test_arena_close(memory);
}

// Words are numbers here, with a digit for each letter.
static const char *const LETTERS[] = {"", "E", "É", "È", "A", "Q", "U"};
enum { LAST_E = 3, BASE = COUNT_OF(LETTERS), SIDE = 3, ENTRIES = 25, PLACES = SIDE * SIDE * 8 };

static Span written(uint32_t word, Writer *out) {
  size_t start = out->length;
  for (; word > 0; word /= BASE)
    write_text(out, LETTERS[word % BASE]);
  return span_after(writer_span(out), start);
}

static bool is_forgivable(uint32_t one, uint32_t other) {
  if (one == 0 || other == 0) return one == other;
  uint32_t low = smaller(one % BASE, other % BASE);
  uint32_t high = larger(one % BASE, other % BASE);
  return (low == high || (low == 1 && high <= LAST_E)) && is_forgivable(one / BASE, other / BASE);
}

static uint32_t count_places(const Puzzle *puzzle, uint32_t word) {
  uint8_t buffer[16];
  Question question = {puzzle->games.faces, puzzle->games.grids, puzzle->rules.q,
                       written(word, &(Writer){.data = buffer, .capacity = sizeof buffer})};
  uint32_t count = 0;
  for (uint32_t place = 0; place < PLACES; place++) {
    count += puzzle->rules.rule == RULE_LINES
                 ? reference_line(&question, place / 8, place % 8, &(Route){0})
                 : place % 8 == 0 && reference_has_path(&question, place / 8);
  }
  return count;
}

static uint32_t expected_hits(const Puzzle *puzzle, const uint32_t *words, uint32_t entry) {
  bool is_board = puzzle->rules.rule == RULE_BOGGLE;
  uint32_t as_spelt = count_places(puzzle, words[entry]);
  uint32_t forgiven = 0;
  for (uint32_t other = 1; as_spelt == 0 && other < BASE * BASE * BASE; other++) {
    bool is_free = is_forgivable(words[entry], other);
    for (uint32_t rival = 0; is_free && rival < puzzle->entries.count; rival++) {
      is_free = words[rival] != other &&
                !(is_board && rival < entry && is_forgivable(words[rival], other) &&
                  count_places(puzzle, words[rival]) == 0);
    }
    if (is_free) forgiven += count_places(puzzle, other);
  }
  return is_board ? as_spelt + forgiven > 0 : as_spelt + forgiven;
}

static uint32_t draw_words(Random *random, uint32_t *words, Writer *list) {
  uint32_t count = 0;
  for (uint32_t drawn = 0; drawn < ENTRIES; drawn++) {
    words[count] = 0;
    for (uint32_t left = 2 + random_below(random, 2); left > 0; left--)
      words[count] = words[count] * BASE + 1 + random_below(random, BASE - 1);
    uint32_t first = 0;
    while (words[first] != words[count])
      first++;
    if (first < count) continue;
    written(words[count++], list);
    write_char(list, '\n');
  }
  return count;
}

TEST(forgiveness_agrees_with_trying_every_spelling) {
  TestArena *memory = test_arena_open(4 * MIB);
  Random random = {17};
  uint32_t all = 0;
  for (uint32_t round = 0; round < 400; round++, arena_release(&memory->arena, 0)) {
    Writer grid = {.arena = &memory->arena};
    write_text(&grid, "É");
    for (uint32_t tile = 1; tile < SIDE * SIDE; tile++)
      written(1 + random_below(&random, BASE - 1), &grid);
    Writer list = {.arena = &memory->arena};
    uint32_t words[ENTRIES];
    uint32_t count = draw_words(&random, words, &list);
    WordRequest request = {.rules = {KIND_USUAL, round % 2, round / 2 % Q_USUAL, 1, ACCENTS_AUTO},
                           .size = {SIDE, SIDE}};
    Solved solved;
    assert_true(solve(&solved, &memory->arena, writer_span(&grid), writer_span(&list), request,
                      &(Report){0}));
    uint32_t hits[ENTRIES] = {0};
    for (uint32_t i = 0; i < solved.view.tally->hit_count; i++, all++)
      hits[solved.puzzle.list.words[solved.view.hits[i].word].entry]++;
    for (uint32_t entry = 0; entry < count; entry++)
      assert_int_equal(hits[entry], expected_hits(&solved.puzzle, words, entry));
  }
  assert_true(all > 1000);
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_accent_is_forgiven_for_an_entry_that_is_not_there_as_spelt),
      cmocka_unit_test(a_letter_of_its_own_is_only_itself_in_a_grid),
      cmocka_unit_test(accents_may_be_kept_or_folded_throughout),
      cmocka_unit_test(case_is_turkish_where_the_puzzle_shows_it),
      cmocka_unit_test(signs_are_part_of_their_letter),
      cmocka_unit_test(an_apostrophe_makes_another_entry_and_a_hyphen_does_not),
      cmocka_unit_test(q_is_as_the_kind_has_it),
      cmocka_unit_test(a_puzzle_may_have_thousands_of_letters),
      cmocka_unit_test(forgiveness_agrees_with_trying_every_spelling),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
