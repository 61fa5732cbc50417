#include "words/rules.h"

enum { CLASSIC_MIN_LETTERS = 3 };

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

Rules rules_for(Rules asked, const Games *games, bool has_own_list) {
  Rules rules = asked;
  rules.kind = kind_of(asked, games, has_own_list);
  rules.rule = asks_for_paths(asked) ? RULE_BOGGLE : RULE_LINES;
  if (rules.q == Q_USUAL) rules.q = Q_OF_KIND[rules.kind];
  if (rules.min_length == 0) rules.min_length = rules.rule == RULE_BOGGLE ? CLASSIC_MIN_LETTERS : 1;
  return rules;
}
