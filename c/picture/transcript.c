#include "picture/transcript.h"

#include "base/numbers.h"
#include "picture/listing.h"
#include "picture/margins.h"
#include "picture/tiles.h"

// With fewer lines than this, the list may be elsewhere: in the other tone, or another way up.
enum { MIN_LIST_LINES = 4, MIN_PRINT_HEIGHT = 5, TURNS = 4 };

// A list is often in finer print than its grid.
enum { TEXT_THRESHOLD = 205 };

// In steps of the grid: the smallest letters of a list, and of a title.
static const float LIST_HEIGHT = 0.12F, TITLE_HEIGHT = 0.45F;

static void take_listing(const Listing *listing, Transcript *transcript) {
  transcript->title = listing->title;
  transcript->listed.count = 0;
  for (uint32_t i = 0; i < listing->count; i++)
    add_entries(transcript->grid, listing->phrases[i], &transcript->listed);
}

bool transcribe_text(Arena *arena, const Page *page, Transcript *transcript) {
  Lattice lattice;
  if (!gather_tiles(arena, page, &lattice, &transcript->grid)) return false;
  if (transcript->grid.width == 0) return true;
  transcript->frame = lattice.frame;
  Phrases phrases = {0};
  if (!gather_phrases(arena, page, &lattice.frame, lattice_box(&lattice), &phrases)) return false;
  Listing listing;
  find_listing(&phrases, transcript->grid, &listing);
  take_listing(&listing, transcript);
  return true;
}

typedef struct {
  Arena *arena;
  const Recogniser *recogniser;
  const Page *page;
  const Survey *survey;
  TileGrid grid;
  float step; // Of the grid, if it is on this page.
} Reader;

// The page's own text comes first. A list or a title may be light where the grid is dark.
static bool read_listing(const Reader *reader, Frame frame, Box grid, Listing *listing) {
  const Survey *survey = reader->survey;
  Phrases phrases = {0};
  if (!gather_phrases(reader->arena, reader->page, &frame, grid, &phrases)) return false;
  for (uint32_t other = 0; other < PRINT_TONES; other++) {
    find_listing(&phrases, reader->grid, listing);
    bool has_list = listing->count >= MIN_LIST_LINES;
    if (has_list && (listing->title.length > 0 || reader->step == 0)) return true;
    float least_height = (has_list ? TITLE_HEIGHT : LIST_HEIGHT) * reader->step;
    Margins margins = {survey->pictures[survey->tone ^ other],
                       frame,
                       reader->grid,
                       grid,
                       (uint8_t)larger(survey->threshold, TEXT_THRESHOLD),
                       greater(least_height, MIN_PRINT_HEIGHT)};
    if (!read_margins(reader->arena, reader->recogniser, &margins, &phrases)) return false;
  }
  find_listing(&phrases, reader->grid, listing);
  return true;
}

bool transcribe_picture(Arena *arena, const Recogniser *recogniser, const Page *page, Survey survey,
                        Transcript *transcript) {
  Lattice *lattice = &survey.lattice;
  if (!read_tiles(arena, recogniser, survey.pictures[survey.tone], lattice, &transcript->grid))
    return false;
  if (transcript->grid.width == 0) return true;
  transcript->frame = lattice->frame;
  float step = lesser(lattice->pitch.x, lattice->pitch.y);
  Reader reader = {arena, recogniser, page, &survey, transcript->grid, step};
  Listing listing;
  if (!read_listing(&reader, lattice->frame, lattice_box(lattice), &listing)) return false;
  take_listing(&listing, transcript);
  return true;
}

bool transcribe_list(Arena *arena, const Recogniser *recogniser, const Page *page,
                     Transcript *transcript) {
  // The list may stand beside a grid, whose lattice tells light print from dark. Read in the wrong
  // tone first, such a sheet gives enough stray lines to pass for its list.
  Survey survey;
  Point slant;
  if (!survey_picture(arena, page->picture, &survey) ||
      !find_slant(arena, survey.pictures[survey.tone], &slant))
    return false;
  Reader reader = {arena, recogniser, page, &survey, transcript->grid, 0};
  transcript->listed.count = 0;
  for (uint32_t turn = 0, most = 0; turn < TURNS && most < MIN_LIST_LINES; turn++) {
    Listing listing;
    if (!read_listing(&reader, frame_along(slant), NO_BOX, &listing)) return false;
    if (listing.count > most) {
      most = listing.count;
      transcript->frame = frame_along(slant);
      take_listing(&listing, transcript);
    }
    slant = (Point){-slant.y, slant.x};
  }
  return true;
}
