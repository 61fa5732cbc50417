#include "picture/likeliest.h"

#include "base/direction.h"
#include "base/numbers.h"
#include "picture/ballot.h"

// What each difference costs.
enum {
  COST_LOOKALIKE = 2,
  COST_DOUBTFUL_TILE = 3,
  COST_BLURRED = 5,
  COST_DOUBTFUL_LETTER = 6,
  COST_WRONG = 10,
  COST_LOST = 11, // Dearer than a wrong tile, or a word would be cut short to fit.
  COST_OF_A_HOLE = 100,
};

enum { MIN_LENGTH = 3 };

// Of two lines from one tile that fit a word as well, the earlier is taken.
static const Direction USUAL_FIRST[DIRECTION_COUNT] = {EAST, SOUTH, SOUTH_EAST, NORTH_EAST,
                                                       WEST, NORTH, NORTH_WEST, SOUTH_WEST};

typedef struct {
  PlacedLetter letters[SOUGHT_MAX_LENGTH];
  uint32_t length;
} Sought;

// The cheapest way for the start of a word to end at some tile.
typedef struct {
  uint32_t cost;
  uint32_t tiles;
  bool blames_word;
} Fit;

// A bar may be an I or an l.
static bool sought_in(Wording word, Sought *sought) {
  sought->length = 0;
  for (const PlacedLetter *letter = word.letters; letter < word.letters + word.length; letter++) {
    if (letter->key == 0 && !span_starts_with(letter->text, "|")) continue;
    if (sought->length == SOUGHT_MAX_LENGTH) return false;
    sought->letters[sought->length] = *letter;
    if (letter->key == 0) sought->letters[sought->length].key = '1';
    sought->length++;
  }
  return sought->length > 1;
}

static bool is_inside(TileGrid grid, uint32_t x, uint32_t y) {
  return x < grid.width && y < grid.height;
}

static bool runs_from(TileGrid grid, const Sought *sought, uint32_t tile, Direction direction) {
  uint32_t x = tile % grid.width, y = tile / grid.width;
  for (uint32_t i = 0; i < sought->length;
       i++, x += (uint32_t)STEP_X[direction], y += (uint32_t)STEP_Y[direction])
    if (!is_inside(grid, x, y) || grid.tiles[y * grid.width + x].key != sought->letters[i].key)
      return false;
  return true;
}

bool is_in_grid(TileGrid grid, Wording word) {
  Sought sought;
  if (!sought_in(word, &sought)) return false;
  for (uint32_t tile = 0; tile < grid.width * grid.height; tile++) {
    if (grid.tiles[tile].key != sought.letters[0].key) continue;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
      if (runs_from(grid, &sought, tile, direction)) return true;
  }
  return false;
}

static bool are_lookalikes(const PlacedLetter *letter, uint32_t key) {
  uint32_t choice = letter->text.length == 1 ? choice_for(letter->text.data[0]) : CHOICE_OTHER;
  return choice == CHOICE_BAR ? is_any_of(key, "IL") : choice < ALPHABET && key == 'A' + choice;
}

static bool may_blur_together(uint32_t one, uint32_t other) {
  static const char *const GROUPS[] = {"AOEC", "ILTFJ", "NHRM", "GQOD", "EF",
                                       "UV",   "VY",    "BHR",  "KR"};
  for (size_t i = 0; i < COUNT_OF(GROUPS); i++)
    if (is_any_of(one, GROUPS[i]) && is_any_of(other, GROUPS[i])) return true;
  return false;
}

static Fit after_pair(Fit fit, const PlacedLetter *letter, const PlacedLetter *tile) {
  fit.tiles++;
  if (letter->key == tile->key) return fit;
  if (!tile->is_sure && tile->key)
    return (Fit){fit.cost + COST_DOUBTFUL_TILE, fit.tiles, fit.blames_word};
  if (are_lookalikes(letter, tile->key)) return (Fit){fit.cost + COST_LOOKALIKE, fit.tiles, true};
  // A sure tile had several readings, and the word only one.
  uint32_t cost = letter->is_sure ? COST_WRONG : COST_DOUBTFUL_LETTER;
  if (may_blur_together(letter->key, tile->key)) cost = COST_BLURRED;
  return (Fit){fit.cost + (tile->key ? cost : COST_OF_A_HOLE), fit.tiles, true};
}

static Fit after_extra_letter(Fit fit, const PlacedLetter *letter) {
  uint32_t cost = letter->is_sure ? COST_LOST : COST_DOUBTFUL_LETTER + 1;
  return (Fit){fit.cost + cost, fit.tiles, true};
}

static Fit cheaper(Fit one, Fit other) {
  return other.cost < one.cost ? other : one;
}

// The edit distance from the word to any stretch of one line of the grid, by Sellers's method.
static void fit_line(TileGrid grid, const Sought *sought, uint32_t tile, Direction direction,
                     Fit *best, Ray *ray) {
  Fit fits[SOUGHT_MAX_LENGTH + 1] = {{0}};
  for (uint32_t i = 0; i < sought->length; i++)
    fits[i + 1] = after_extra_letter(fits[i], &sought->letters[i]);
  uint32_t stride = stride_of(direction, grid.width);
  for (uint32_t x = tile % grid.width, y = tile / grid.width; is_inside(grid, x, y);
       x += (uint32_t)STEP_X[direction], y += (uint32_t)STEP_Y[direction], tile += stride) {
    Fit before = fits[0];
    for (uint32_t i = 0; i < sought->length; i++) {
      Fit paired = after_pair(before, &sought->letters[i], &grid.tiles[tile]);
      before = fits[i + 1];
      Fit skipped = {before.cost + COST_LOST, before.tiles + 1, true};
      Fit extra = after_extra_letter(fits[i], &sought->letters[i]);
      fits[i + 1] = cheaper(cheaper(paired, skipped), extra);
    }
    Fit whole = fits[sought->length];
    if (whole.cost >= best->cost || whole.tiles < MIN_LENGTH) continue;
    *best = whole;
    *ray = (Ray){tile - (whole.tiles - 1) * stride, whole.tiles, stride};
  }
}

// A longer word may differ more before chance would put something as close in the grid.
static uint32_t cost_allowed(uint32_t length) {
  static const uint8_t ALLOWED[] = {0, 0, 0, 3, 6, 9, 12, 14, 18, 22};
  return ALLOWED[smaller(length, COUNT_OF(ALLOWED) - 1)];
}

Likeliest find_likeliest(TileGrid grid, Wording word) {
  Sought sought;
  Ray ray = {0};
  if (!sought_in(word, &sought)) return (Likeliest){0};
  Fit best = {.cost = cost_allowed(sought.length) + 1};
  for (uint32_t tile = 0; tile < grid.width * grid.height; tile++) {
    for (uint32_t rank = 0; rank < DIRECTION_COUNT; rank++) {
      Direction direction = USUAL_FIRST[rank];
      uint32_t x = tile % grid.width - (uint32_t)STEP_X[direction];
      uint32_t y = tile / grid.width - (uint32_t)STEP_Y[direction];
      if (!is_inside(grid, x, y)) fit_line(grid, &sought, tile, direction, &best, &ray);
    }
  }
  return (Likeliest){ray, best.cost, best.blames_word};
}
