#include "words/rules.h"

#include "words/dice.h"

enum { CLASSIC_MIN_LETTERS = 3, BIG_BOARD_MIN_LETTERS = 4 };

static const QRule Q_OF_KIND[] = {
    [KIND_CONTEST] = Q_EITHER,
    [KIND_WORD_SEARCH] = Q_AS_WRITTEN,
    [KIND_BOARD] = Q_ALWAYS_QU,
};

static PuzzleKind kind_of(Rules asked, const Games *games, bool has_own_list) {
  if (asks_for_a_board(asked)) return KIND_BOARD;
  if (asked.kind != KIND_USUAL) return asked.kind;
  return !has_own_list && games_are_all_of_size(games, (GridSize){CONTEST_SIDE, CONTEST_SIDE})
             ? KIND_CONTEST
             : KIND_WORD_SEARCH;
}

static uint32_t min_length_of(Rules rules, const Games *games) {
  bool is_round = rules.min_length == MIN_LENGTH_OF_A_ROUND;
  if (rules.min_length != 0 && !is_round) return rules.min_length;
  if (rules.rule == RULE_LINES) return 1;
  bool is_big = is_round && count_tiles(&games->grids[0]) >= BIG_BOGGLE_SIDE * BIG_BOGGLE_SIDE;
  return is_big ? BIG_BOARD_MIN_LETTERS : CLASSIC_MIN_LETTERS;
}

Rules rules_for(Rules asked, const Games *games, bool has_own_list) {
  Rules rules = asked;
  rules.kind = kind_of(asked, games, has_own_list);
  rules.rule = asks_for_paths(asked) ? RULE_BOGGLE : RULE_LINES;
  if (rules.q == Q_USUAL) rules.q = Q_OF_KIND[rules.kind];
  rules.min_length = min_length_of(rules, games);
  return rules;
}
