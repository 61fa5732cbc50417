#include "words/palette.h"

typedef struct {
  Palette *palette;
  const Folding *folding;
  Numbering keys;
  Character *letters; // By number, as each first came, which is seldom in a final form.
} Gatherer;

static bool gather(Gatherer *gatherer, Folded folded) {
  for (uint32_t i = 0; i < folded.length; i++) {
    Character letter = folded.letters[i];
    uint32_t number = numbering_add(&gatherer->keys, letter_key(gatherer->folding, letter));
    if (number == GAMES_MAX_LETTERS) return false;
    if (gatherer->palette->uses[number]++ == 0)
      gatherer->letters[number] =
          loose_accent(gatherer->folding, letter) ? bare_letter(letter) : letter;
  }
  return true;
}

static bool gather_entry(Gatherer *gatherer, const Text *text, Span typed) {
  while (typed.length > 0) {
    Character letter = text_take(text, &typed);
    if (letter.kind != CHARACTER_LETTER) continue;
    Folded folded = fold_entry_letter(gatherer->folding, letter, false);
    if (!gather(gatherer, folded) ||
        (folded.can_spell_out &&
         !gather(gatherer, fold_entry_letter(gatherer->folding, letter, true))))
      return false;
  }
  return true;
}

static bool make_games(Palette *palette, Arena *arena, const Games *others,
                       const Character *letters, Report *report) {
  GamesBuilder builder;
  if (!games_begin(&builder, arena, 1, others->face_count + palette->count, report)) return false;
  GridSize size = {smaller(palette->count, GRID_MAX_SIDE), palette->count / GRID_MAX_SIDE + 1};
  Tile *tiles = games_add_grid(&builder, size, 0);
  if (!tiles) return false;
  for (uint32_t face = USUAL_FACES; face < others->face_count; face++)
    if (!games_add_face(&builder, &others->faces[face], &(Tile){0})) return false;
  for (uint32_t i = 0; i < palette->count; i++)
    if (!games_set_tile(&builder, &(Face){1, {letters[i]}}, &tiles[i])) return false;
  return games_finish(&builder, &palette->games);
}

bool palette_gather(Palette *palette, Arena *arena, const Entries *entries, const Folding *folding,
                    const Games *others, Report *report) {
  *palette = (Palette){.uses = ARENA_ZEROED(arena, uint32_t, GAMES_MAX_LETTERS)};
  Gatherer gatherer = {palette, folding,
                       .letters = ARENA_TAKE(arena, Character, GAMES_MAX_LETTERS)};
  if (!palette->uses || !gatherer.letters ||
      !numbering_open(&gatherer.keys, arena, GAMES_MAX_LETTERS + 1))
    return report_out_of_memory(report);
  for (uint32_t entry = 0; entry < entries->count; entry++) {
    if (gather_entry(&gatherer, entries->text, entries->entries[entry].typed)) continue;
    report->file = entries->text->name;
    return report_error(report,
                        (Problem){PROBLEM_LIST_HAS_TOO_MANY_LETTERS, entries->entries[entry].line,
                                  .numbers = {GAMES_MAX_LETTERS}});
  }
  palette->count = gatherer.keys.count;
  return make_games(palette, arena, others, gatherer.letters, report);
}
