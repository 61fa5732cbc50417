#include "import/words/word_puzzle.h"

#include "import/words/guesswork.h"
#include "import/words/made_file.h"

static void classify(Account *account, const Puzzle *puzzle) {
  bool is_lines = puzzle->rules.rule == RULE_LINES;
  account->is_contest =
      is_lines && account->list_source != SOURCE_GAMES &&
      games_are_all_of_size(&puzzle->games, (GridSize){CONTEST_SIDE, CONTEST_SIDE});
  account->is_word_search = is_lines && !account->is_contest && puzzle->games.count == 1 &&
                            puzzle->entries.count <= WORD_SEARCH_MAX_ENTRIES;
}

static bool read_as_made(Trials *trials, const WordRequest *request, Puzzle *puzzle,
                         Account *account) {
  Input games = request->inputs[SOURCE_GAMES];
  *puzzle = (Puzzle){.rules = request->rules};
  if (games.form == FORM_EXACT || request->inputs[SOURCE_WORDS].text || request->is_grids_only ||
      request->size.width > 0 || request->split != SPLIT_AUTO ||
      !made_file_read(trials, games.text, puzzle))
    return false;
  uint32_t height = puzzle->games.grids[0].size.height;
  uint32_t last_line = puzzle->entries.entries[puzzle->entries.count - 1].line;
  *account = (Account){SOURCE_GAMES, {1, height}, {height + 2, last_line}, .split = SPLIT_PHRASES};
  return true;
}

bool word_puzzle_read(Arena *arena, const WordRequest *request, Puzzle *puzzle, Account *account,
                      Report *report) {
  *account = (Account){0};
  Trials trials = {arena, false};
  if (!read_as_made(&trials, request, puzzle, account)) {
    if (trials.is_out_of_memory) return report_out_of_memory(report);
    if (!read_by_guessing(arena, request, puzzle, account, report)) return false;
  }
  classify(account, puzzle);
  bool is_5_by_5 = is_size(puzzle->games.grids[0].size, CONTEST_SIDE, CONTEST_SIDE);
  if (request->has_plain_q_searches && request->rules.q == Q_USUAL && account->is_word_search &&
      !is_5_by_5 && !games_have_qu_tile(&puzzle->games))
    puzzle->rules.q = Q_PLAIN;
  report->file = request->inputs[SOURCE_GAMES].text->name;
  return puzzle_spell(puzzle, arena, report);
}
