#include "import/words/choice.h"

// The words of a phrase that is in the grid are there too, and one word of any phrase may be there
// by chance.
static bool is_better_split(Evidence other, Evidence usual, Split split) {
  bool finds_all = other.found == other.listed;
  if (other.letters_found <= usual.letters_found) return false;
  if (other.found == 1) return finds_all && split != SPLIT_FIRST_WORDS;
  bool changes_most = split != SPLIT_SPACES || 2 * other.listed >= 3 * usual.listed;
  if (finds_all || !changes_most) return finds_all;
  if (usual.found == 0 && other.longest_found > SHORTEST_TELLING_WORD) return true;
  return 2 * other.found >= other.listed && (!finds_most(usual) || other.found > usual.found + 2);
}

// Parting a phrase finds more words, but no more letters.
static bool outweighs(Evidence one, Evidence other) {
  if (one.letters_found != other.letters_found) return weight_of(one) > weight_of(other);
  return one.listed - one.found < other.listed - other.found;
}

static void choose_split(Trials *trials, const Games *games, Reading *reading, ListLook look) {
  Evidence usual = reading->evidence;
  // Many grids, or many words, find something under any split.
  bool is_telling =
      usual.found == 0 || (usual.is_word_search && games->count == 1 && usual.found < usual.listed);
  Split last = look.is_wordy ? SPLIT_FIRST_WORDS : SPLIT_HEADS;
  ListReading other = reading->list;
  for (other.split = 0; is_telling && other.split <= last; other.split++) {
    if (other.split == look.split) continue;
    Evidence evidence = try_list(trials, games, &other, reading->rules);
    bool is_best = reading->list.split == look.split || outweighs(evidence, reading->evidence);
    if (!is_best || !is_better_split(evidence, usual, other.split)) continue;
    reading->list = other;
    reading->evidence = evidence;
  }
}

static void choose_list_reading(Trials *trials, const Games *games, Reading *reading,
                                bool always_tries) {
  ListLook look = look_at_list(&reading->list);
  bool may_split = reading->list.split == SPLIT_AUTO && look.has_spaces;
  if (reading->list.split == SPLIT_AUTO) reading->list.split = look.split;
  ListFile file;
  uint32_t doubtful_titles =
      is_word_search_list(trials, &reading->list, &file) ? file.doubtful_title_count : 0;
  if (!always_tries && doubtful_titles == 0 && !may_split) return;
  reading->evidence = try_list(trials, games, &reading->list, reading->rules);
  if (may_split) choose_split(trials, games, reading, look);
  bool may_split_again = may_split && reading->evidence.found == 0;
  Reading skipping = *reading;
  while (doubtful_titles-- > 0) {
    Reading keeping = skipping;
    keeping.list.keeps_titles_from = file.doubtful_titles[doubtful_titles];
    keeping.evidence = try_list(trials, games, &keeping.list, keeping.rules);
    if (may_split_again) choose_split(trials, games, &keeping, look);
    if (weight_of(keeping.evidence) > weight_of(reading->evidence) &&
        keeping.evidence.found > reading->evidence.found)
      *reading = keeping;
  }
}

// Longer lines hold more short words by chance. Contest games give way only to a word that chance
// does not explain.
static bool is_better_size(const GamesFile *file, Rule rule, Evidence other, Evidence usual) {
  bool were_squares =
      file->games.grids[0].size.height > 1 && file->games.count == file->survey.rows;
  if (!finds_most(other) || (were_squares && rule != RULE_LINES)) return false;
  return !were_squares ||
         (other.longest_found >= CONTEST_SIDE &&
          (other.found >= 2 * usual.found || other.longest_found > usual.longest_found + 1));
}

static bool has_missing_words(const Reading *reading) {
  return reading->evidence.found == 0 || reading->evidence.found < reading->evidence.listed;
}

static bool is_better_grid(const GamesFile *usual_file, const Reading *other,
                           const Reading *usual) {
  Evidence evidence = other->evidence;
  if (other->games.size.width == usual->games.size.width) {
    bool changes_gaps = other->games.gaps_are_holes != usual->games.gaps_are_holes;
    return evidence.found > usual->evidence.found && (!changes_gaps || finds_most(evidence));
  }
  // A file with its own list is far likelier to have one grid than many.
  if (other->list.is_beside_grid)
    return evidence.found >= usual->evidence.found && finds_most(evidence);
  return evidence.found > usual->evidence.found &&
         is_better_size(usual_file, other->rules.rule, evidence, usual->evidence);
}

// Reads the games in another way, and takes that if the words speak for it.
static bool try_games(Trials *trials, const GamesFile *usual_file, GamesReading games,
                      const ListReading *list, Reading *best) {
  if (!has_missing_words(best) && !list->is_beside_grid) return false;
  Reading other = {games, *list, best->rules, {0}};
  size_t mark = trials->arena->used;
  Report report = {0};
  GamesFile file;
  if (games_file_read(trials->arena, &other.games, &file, &report))
    choose_list_reading(trials, &file.games, &other, true);
  note_trial(trials, &report);
  arena_release(trials->arena, mark);
  if (!is_better_grid(usual_file, &other, best)) return false;
  *best = other;
  return true;
}

bool choose_reading(Trials *trials, const GamesFile *file, Reading *reading, bool always_tries) {
  ListReading asked = reading->list;
  ListReading plain = {.parts = {asked.parts[0], asked.parts[1]}};
  OtherSize other_size = reading->games.size.width == 0 ? games_other_size(file) : (OtherSize){0};
  bool has_doubts =
      (other_size.joins_grids || file->skipped_doubtful_title || file->ignored_gaps) &&
      is_word_search_list(trials, &plain, &(ListFile){0});
  choose_list_reading(trials, &file->games, reading, always_tries || has_doubts);
  if (!has_doubts) return false;

  bool is_changed = false;
  GamesReading games = reading->games;
  games.size = other_size.size;
  if (other_size.joins_grids) is_changed |= try_games(trials, file, games, &asked, reading);
  games = reading->games;
  games.gaps_are_holes = true;
  if (file->ignored_gaps) is_changed |= try_games(trials, file, games, &asked, reading);
  games = reading->games;
  games.least_title = TITLE_SURE;
  if (file->skipped_doubtful_title) is_changed |= try_games(trials, file, games, &asked, reading);
  return is_changed;
}
