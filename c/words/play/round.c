#include "words/play/round.h"

// The board's own words, by which most claims are settled with no look through the whole list.
typedef struct {
  WordSet spellings;
  uint32_t *hits; // By spelling.
} BoardWords;

static bool board_words_open(BoardWords *words, Arena *arena, GameView *view) {
  uint32_t count = view->tally->hit_count;
  words->hits = ARENA_TAKE(arena, uint32_t, count);
  if (!words->hits || !word_set_open(&words->spellings, arena, count + 1)) return false;
  for (uint32_t hit = count; hit-- > 0;) {
    game_view_write_word(view, view->hits[hit], &words->spellings.bytes);
    words->hits[word_set_settle(&words->spellings)] = hit;
  }
  return !words->spellings.bytes.failed;
}

static bool settle_claim(Claim *claim, Arena *arena, GameView *view, const Text *text,
                         Report *report) {
  static const ClaimVerdict VERDICTS[] = {[RULING_TOO_SHORT] = CLAIM_TOO_SHORT,
                                          [RULING_NOT_LISTED] = CLAIM_NOT_LISTED,
                                          [RULING_UNTRACEABLE] = CLAIM_UNTRACEABLE,
                                          [RULING_GOOD] = CLAIM_GOOD};
  Text word = *text;
  word.utf8 = claim->typed;
  Settlement settlement;
  size_t mark = arena->used;
  if (!settle_word(arena, view, &word, &settlement, report)) return false;
  arena_release(arena, mark);
  claim->verdict = VERDICTS[settlement.ruling];
  claim->hit = 0;
  while (claim->verdict == CLAIM_GOOD && view->hits[claim->hit].word != settlement.hit.word)
    claim->hit++;
  return true;
}

static bool rule_on_each(Round *round, Arena *arena, GameView *view, const Text *text,
                         Report *report) {
  BoardWords words;
  if (!board_words_open(&words, arena, view)) return report_out_of_memory(report);
  for (Claim *claim = round->claims; claim < round->claims + round->claim_count; claim++) {
    if (claim->verdict == CLAIM_NOT_A_WORD) continue;
    write_capitals(&view->puzzle->alphabet.folding, text, claim->typed, &words.spellings.bytes);
    if (words.spellings.bytes.failed) return report_out_of_memory(report);
    uint32_t spelling = word_set_look_up(&words.spellings);
    if (spelling < words.spellings.count) {
      claim->verdict = CLAIM_GOOD;
      claim->hit = words.hits[spelling];
    } else if (!settle_claim(claim, arena, view, text, report)) {
      return false;
    }
  }
  return true;
}

bool round_score(Round *round, Arena *arena, GameView *view, const Text *text, Report *report) {
  uint32_t hit_count = view->tally->hit_count;
  round->scores = ARENA_ZEROED(arena, uint32_t, round->player_count);
  round->finders = ARENA_ZEROED(arena, uint32_t, hit_count);
  uint32_t *last_finder = ARENA_TAKE(arena, uint32_t, hit_count);
  if (!round->scores || !round->finders || !last_finder) return report_out_of_memory(report);
  if (!rule_on_each(round, arena, view, text, report)) return false;

  Claim *end = round->claims + round->claim_count;
  for (Claim *claim = round->claims; claim < end; claim++) {
    if (claim->verdict != CLAIM_GOOD) continue;
    if (round->finders[claim->hit] > 0 && last_finder[claim->hit] == claim->player) {
      claim->verdict = CLAIM_REPEATED;
    } else {
      round->finders[claim->hit]++;
      last_finder[claim->hit] = claim->player;
    }
  }
  for (Claim *claim = round->claims; claim < end; claim++) {
    if (claim->verdict == CLAIM_GOOD && round->finders[claim->hit] > 1)
      claim->verdict = CLAIM_SHARED;
    bool scores = claim->verdict == CLAIM_GOOD;
    claim->points = scores ? points_of(view->puzzle, view->hits[claim->hit].word) : 0;
    round->scores[claim->player] += claim->points;
  }
  return true;
}

bool round_is_won_by(const Round *round, uint32_t player) {
  for (uint32_t other = 0; other < round->player_count; other++)
    if (round->scores[other] > round->scores[player]) return false;
  return round->scores[player] > 0;
}

static void write_tiles(const GameView *view, const uint32_t *tiles, uint32_t count, QRule q,
                        Writer *out) {
  const Puzzle *puzzle = view->puzzle;
  for (uint32_t i = 0; i < count; i++) {
    const Face *face = &puzzle->games.faces[view->grid->tiles[tiles[i]]];
    bool u_is_next =
        i + 1 < count && letters_at(puzzle, view->grid, tiles[i + 1])->letters[0] == LETTER_U;
    bool has_u = q == Q_ALWAYS_QU || (q == Q_AS_WRITTEN && is_qu(face)) ||
                 ((q == Q_EITHER || q == Q_QU) && !u_is_next);
    write_face_letters(&puzzle->alphabet.folding, face, has_u, out);
  }
}

// Whether what was written from `start` on is one of the board's words.
static bool is_board_word(GameView *view, Writer *out, size_t start) {
  size_t end = out->length;
  bool is_word = false;
  for (uint32_t hit = 0; hit < view->tally->hit_count && !is_word && !out->failed; hit++) {
    game_view_write_word(view, view->hits[hit], out);
    is_word = spans_are_equal((Span){out->data + start, end - start},
                              (Span){out->data + end, out->length - end});
    out->length = end;
  }
  return is_word;
}

void round_spell_path(GameView *view, const uint32_t *tiles, uint32_t count, Writer *out) {
  QRule q = view->puzzle->rules.q;
  size_t start = out->length;
  if (q == Q_EITHER) {
    write_tiles(view, tiles, count, Q_PLAIN, out);
    if (is_board_word(view, out, start)) return;
    out->length = start;
  }
  write_tiles(view, tiles, count, q, out);
}
