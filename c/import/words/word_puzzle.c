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

// An İ in a list proves nothing, as English lists have İzmir.
static bool agree_on_case(Arena *arena, WordRequest *request) {
  Text *texts = ARENA_TAKE(arena, Text, COUNT_OF(request->inputs));
  const Text *list = request->inputs[SOURCE_WORDS].text;
  bool is_turkish =
      request->inputs[SOURCE_GAMES].text->is_turkish || (list && text_has(list, U'ı'));
  for (size_t source = 0; texts && source < COUNT_OF(request->inputs); source++) {
    if (!request->inputs[source].text) continue;
    texts[source] = *request->inputs[source].text;
    texts[source].is_turkish = is_turkish;
    request->inputs[source].text = &texts[source];
  }
  return texts;
}

bool word_puzzle_read(Arena *arena, const WordRequest *asked, Puzzle *puzzle, Account *account,
                      Report *report) {
  WordRequest *request = &(WordRequest){0};
  *request = *asked;
  if (!agree_on_case(arena, request)) return report_out_of_memory(report);
  *account = (Account){0};
  Trials trials = {arena, false};
  if (!read_as_made(&trials, request, puzzle, account)) {
    if (trials.is_out_of_memory) return report_out_of_memory(report);
    if (!read_by_guessing(arena, request, puzzle, account, report)) return false;
  }
  puzzle->rules = rules_for(request->rules, &puzzle->games, account->list_source == SOURCE_GAMES);
  classify(account, puzzle);
  report->file = request->inputs[SOURCE_GAMES].text->name;
  return puzzle_spell(puzzle, arena, report);
}
