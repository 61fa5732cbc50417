#include "words/hit_check.h"

static bool take_room_for_words(HitChecker *checker, Arena *arena, const Results *results) {
  size_t longest = 0;
  for (uint32_t i = 0; i < results->count; i++)
    if (results->statements[i].word.length > longest) longest = results->statements[i].word.length;
  size_t bytes = WIDE_LETTERS * longest; // A capital, too, may be longer than its small letter.
  checker->capitals = (Writer){.data = ARENA_TAKE(arena, uint8_t, bytes), .capacity = bytes};
  checker->spelling.letters = ARENA_TAKE(arena, uint8_t, bytes);

  const WordList *list = &checker->view->puzzle->list;
  WordSet *words = &checker->spellings;
  checker->word_spelt = ARENA_TAKE(arena, uint32_t, list->count);
  if (!checker->capitals.data || !checker->spelling.letters || !checker->word_spelt ||
      !word_set_open(words, arena, list->count))
    return false;
  for (uint32_t word = 0; word < list->count; word++) {
    write_span(&words->bytes, word_letters(list, word));
    checker->word_spelt[word_set_settle(words)] = word;
  }
  if (!write_repeated(&words->bytes, 0, bytes + 1)) return false;
  words->bytes.length -= bytes + 1;
  return true;
}

bool hit_checker_open(HitChecker *checker, Arena *arena, GameView *view, const Results *results) {
  const Puzzle *puzzle = view->puzzle;
  *checker = (HitChecker){.view = view, .text = results->text};
  checker->hit_of_entry = ARENA_ZEROED(arena, uint32_t, puzzle->entries.count);
  checker->is_on_route = ARENA_ZEROED(arena, bool, view->most_tiles);
  checker->route = ARENA_TAKE(arena, uint32_t, view->most_tiles);
  return checker->hit_of_entry && checker->is_on_route && checker->route &&
         take_room_for_words(checker, arena, results);
}

void hit_checker_choose(HitChecker *checker, uint32_t game) {
  GameView *view = checker->view;
  game_view_choose(view, game);
  for (uint32_t hit = 0; hit < view->tally->hit_count; hit++)
    checker->hit_of_entry[view->puzzle->list.words[view->hits[hit].word].entry] = hit;
}

static bool is_direction(uint8_t digit) {
  return (uint32_t)digit - '1' < DIRECTION_COUNT;
}

// Lays the line's tiles in `route`, and says whether they all exist and differ.
static bool follow_steps(HitChecker *checker, const Statement *statement, HitCheck *check) {
  GridSize size = checker->view->grid->size;
  Span steps = statement->steps;
  bool is_path = checker->view->puzzle->rules.rule == RULE_BOGGLE;
  size_t wanted = !is_path                               ? checker->spelling.characters
                  : spans_are_equal(steps, span_of("0")) ? 1
                                                         : steps.length + 1;
  uint32_t x = statement->x;
  uint32_t y = statement->y;
  while (x < size.width && y < size.height && !checker->is_on_route[y * size.width + x]) {
    checker->is_on_route[y * size.width + x] = true;
    checker->route[check->tile_count++] = y * size.width + x;
    if (check->tile_count >= wanted) break;
    uint8_t digit = steps.data[is_path ? check->tile_count - 1 : 0];
    if (!is_direction(digit)) break;
    x += (uint32_t)STEP_X[digit - '1'];
    y += (uint32_t)STEP_Y[digit - '1'];
  }
  for (uint32_t i = 0; i < check->tile_count; i++)
    checker->is_on_route[checker->route[i]] = false;
  return check->tile_count == wanted;
}

static bool path_spells(const GameView *view, const HitCheck *check, Span word) {
  const Puzzle *puzzle = view->puzzle;
  size_t at = 0;
  for (uint32_t i = 0; i < check->tile_count; i++) {
    const TileLetters *tile = letters_at(puzzle, view->grid, check->tiles[i]);
    if (word.length - at < tile->length || memcmp(word.data + at, tile->letters, tile->length) != 0)
      return false;
    at += tile->length;
    if (tile->letters[0] != LETTER_Q || puzzle->alphabet.q == Q_PLAIN) continue;
    bool u_is_next = i + 1 < check->tile_count &&
                     letters_at(puzzle, view->grid, check->tiles[i + 1])->letters[0] == LETTER_U;
    if (u_is_next) continue;
    if (!has_u_at(word, at) && puzzle->alphabet.q != Q_EITHER) return false;
    at += has_u_at(word, at);
  }
  return at == word.length;
}

// Any path that spells the word will do, not only the one that the search found.
static uint32_t find_on_path(const HitChecker *checker, const HitCheck *check, uint32_t word) {
  const GameView *view = checker->view;
  const WordList *list = &view->puzzle->list;
  uint32_t hit = checker->hit_of_entry[list->words[word].entry];
  bool is_found = hit < view->tally->hit_count &&
                  list->words[view->hits[hit].word].entry == list->words[word].entry;
  return is_found && path_spells(view, check, word_letters(list, word)) ? hit : NO_HIT;
}

static uint32_t find_on_line(const GameView *view, Hit wanted) {
  uint32_t low = 0;
  uint32_t high = view->tally->hit_count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    Hit hit = view->hits[middle];
    if (hit.place == wanted.place && hit.word == wanted.word) return middle;
    if (hit_sort_key(hit) < hit_sort_key(wanted)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return NO_HIT;
}

static Problem check_line(const GameView *view, const Statement *statement, uint32_t word,
                          HitCheck *check) {
  Span steps = statement->steps;
  if (steps.length > 1 || !is_direction(steps.data[0]))
    return (Problem){.code = PROBLEM_NOT_A_DIRECTION};
  Direction direction = steps.data[0] - '1';
  check->hit = find_on_line(view, (Hit){word, place_of(check->tiles[0], direction)});
  if (check->hit != NO_HIT) return (Problem){0};
  if (view->puzzle->list.words[word].characters == 1 && direction != NORTH)
    return (Problem){.code = PROBLEM_ONE_TILE_WORD};
  return (Problem){PROBLEM_NOT_ON_LINE, .numbers = {statement->x, statement->y, direction + 1}};
}

// Of words that are spelt alike, it is the one on the line that the statement names.
static uint32_t word_meant(const Puzzle *puzzle, uint32_t any, const Statement *statement) {
  uint32_t word = any;
  do {
    word = word_alike(&puzzle->list, word);
  } while (word != any && entry_of(puzzle, word)->line != statement->list_line);
  return word;
}

static Problem find_problem(HitChecker *checker, const Statement *statement, HitCheck *check) {
  const GameView *view = checker->view;
  const Puzzle *puzzle = view->puzzle;
  bool is_whole = follow_steps(checker, statement, check);
  if (check->tile_count == 0)
    return (Problem){PROBLEM_OUTSIDE_GRID, .numbers = {statement->x, statement->y}};
  if (checker->spelling.characters < puzzle->rules.min_length)
    return (Problem){PROBLEM_SHORT_WORD, .numbers = {puzzle->rules.min_length}};
  Span letters = {checker->spelling.letters, checker->spelling.length};
  if (letters.length == 0) return (Problem){.code = PROBLEM_FOREIGN_WORD};
  write_span(&checker->spellings.bytes, letters);
  uint32_t spelling = word_set_look_up(&checker->spellings);
  if (spelling == checker->spellings.count) return (Problem){.code = PROBLEM_UNLISTED_WORD};
  uint32_t word = word_meant(puzzle, checker->word_spelt[spelling], statement);

  Problem problem = {PROBLEM_NOT_ON_PATH, .numbers = {statement->x, statement->y}};
  if (puzzle->rules.rule == RULE_LINES) {
    problem = check_line(view, statement, word, check);
  } else if (is_whole) {
    check->hit = find_on_path(checker, check, word);
  }
  if (check->hit == NO_HIT) return problem;
  uint32_t line = entry_of(puzzle, word)->line;
  if (statement->list_line != line)
    return (Problem){PROBLEM_WRONG_LIST_LINE, .numbers = {line, statement->list_line}};
  uint32_t score = points_of(puzzle, word);
  if (statement->points != score)
    return (Problem){PROBLEM_WRONG_SCORE, .numbers = {score, statement->points}};
  return (Problem){0};
}

HitCheck check_hit(HitChecker *checker, const Statement *statement) {
  checker->capitals.length = 0;
  const WordAlphabet *alphabet = &checker->view->puzzle->alphabet;
  write_capitals(&alphabet->folding, checker->text, statement->word, &checker->capitals);
  word_alphabet_spell(alphabet, checker->text, statement->word, false, &checker->spelling);
  HitCheck check = {
      .hit = NO_HIT, .word = writer_span(&checker->capitals), .tiles = checker->route};
  check.problem = find_problem(checker, statement, &check);
  check.problem.line = statement->line;
  if (check.problem.code != PROBLEM_NONE) problem_quote(&check.problem, check.word);
  return check;
}
