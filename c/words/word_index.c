#include "words/word_index.h"

#include "words/palette.h"

// A board can change how the list is spelt: Möwe is MOEWE only where no tile is an Ö. So the index
// has an edition for each such case that it has met. An English list has one.
enum { MOST_EDITIONS = 8 };

typedef struct {
  Rules rules;
  uint32_t special_letters;
  uint32_t has_accents;
} Case;

struct Edition {
  Case suits;
  Puzzle puzzle;
  GridSearch searches[SCANNER_COUNT]; // Each is opened when a board first needs it.
  Edition *older;
};

WordIndex word_index_open(const Arena *arena, Entries entries) {
  return (WordIndex){entries, .start = arena->used, .end = arena->used};
}

void word_index_tidy(WordIndex *index, Arena *arena) {
  if (index->edition_count > MOST_EDITIONS)
    *index = (WordIndex){index->entries, .start = index->start, .end = index->start};
  arena_release(arena, index->end);
}

static Case case_of(const Games *board, Rules rules) {
  Case it = {rules, special_letters_in(board), false};
  Folding folding = {.accents = rules.accents};
  for (const Face *face = board->faces; face < board->faces + board->face_count; face++)
    for (uint32_t i = 0; i < face->length; i++)
      it.has_accents |=
          loose_accent(&folding, fold_tile_letter(&folding, face->letters[i]).letters[0]) != 0;
  return it;
}

static Edition *edition_for(WordIndex *index, Arena *arena, const Games *board, Rules rules,
                            Report *report) {
  Case wanted = case_of(board, rules);
  for (Edition *edition = index->newest; edition; edition = edition->older)
    if (memcmp(&edition->suits, &wanted, sizeof wanted) == 0) return edition;

  Edition *edition = ARENA_TAKE(arena, Edition, 1);
  if (!edition) {
    report_out_of_memory(report);
    return NULL;
  }
  *edition = (Edition){wanted, {*board, index->entries, .rules = rules}, .older = index->newest};
  Folding folding = puzzle_folding(&edition->puzzle);
  Palette palette;
  if (!palette_gather(&palette, arena, &index->entries, &folding, board, report)) return NULL;
  edition->puzzle.games = palette.games;
  if (!puzzle_spell_folded(&edition->puzzle, arena, folding, report)) return NULL;
  index->edition_count++;
  index->end = arena->used;
  return index->newest = edition;
}

GridSearch *word_index_aim(WordIndex *index, Arena *arena, const Games *board, Rules rules,
                           Report *report) {
  Edition *edition = edition_for(index, arena, board, rules, report);
  if (!edition) return NULL;
  Puzzle *puzzle = &edition->puzzle;
  puzzle->games = *board;
  if (!word_alphabet_spell_faces(&puzzle->alphabet, arena, board, rules.q, report)) return NULL;
  for (uint32_t tile = 0; tile < count_tiles(board->grids); tile++)
    puzzle->games.has_holes |= letters_at(puzzle, board->grids, tile)->letters[0] == NO_LETTER;

  Scanner scanner = fastest_scanner(puzzle);
  GridSearch *search = &edition->searches[scanner];
  if (search->puzzle) return grid_search_aim(search, arena, report) ? search : NULL;
  GridSearch opened;
  if (!grid_search_open(&opened, arena, puzzle, scanner, report)) return NULL;
  index->end = arena->used;
  *search = opened;
  return search;
}
