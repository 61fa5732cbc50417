#include "words/make/placer.h"

#include "words/make/message.h"

// What counts against a place. Crossings are what make room in a tight grid, so they weigh much.
enum {
  COST_OF_LUCK = 48,          // At most.
  COST_OF_SAMENESS = 20,      // For each word that its direction has more than the rarest.
  COST_OF_NO_CROSSING = 1400, // For each crossing fewer, or more, than is wanted.
  COST_OF_NO_PARTING = 700,   // For each pair fewer that it parts among the message's tiles.
  COST_OF_CROWDING = 4200,    // Once they are parted; less for a place that is further down.
  COST_OF_MISSING_TILE = 5600,
  COST_OF_EVICTION = 1300,
  COST_OF_EVICTED_LETTER = 400, // A long word is the harder to place again.
  COST_OF_EACH_EVICTION = 128,
  COST_OF_UNDOING = 1 << 20, // Evicting the word just placed leads round in a circle.
};
enum { MOST_CROSSINGS = 4, MOST_PARTINGS = 8, MOST_SAMENESS = 6, MOST_SHAKEN = 3 };

// Past evictions fade over about this many steps, or they would come to outweigh the crossings.
enum { STEPS_REMEMBERED = 200 };

// In a larger grid, a step looks only at the places that start in a square of this side.
enum { WINDOW_SIDE = 32 };

typedef struct {
  uint32_t start;
  uint32_t end;
} Range;

// The holes that the message would take, as things stand.
typedef struct {
  uint32_t end; // The tile after the last.
  bool is_parted;
} MessageHoles;

typedef struct {
  uint32_t word;
  Tiles tiles;
  uint32_t wanted_crossings;
  MessageHoles message;
  uint32_t best_place;
  uint32_t best_cost;
} Hunt;

static bool fits_along(uint32_t length, GridSize size, Direction direction) {
  return (STEP_X[direction] == 0 || length <= size.width) &&
         (STEP_Y[direction] == 0 || length <= size.height);
}

bool is_short_enough(uint32_t length, GridSize size, Directions directions) {
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    if (has_direction(directions, direction) && fits_along(length, size, direction)) return true;
  return false;
}

static uint32_t length_of(const Placer *placer, uint32_t word) {
  return placer->draft->stock->words[word].length;
}

// The longest word goes next, since it has the fewest places.
static void add_waiting(Placer *placer, uint32_t word) {
  uint32_t at = placer->waiting_count++;
  for (; at > 0 && length_of(placer, placer->waiting[at - 1]) >= length_of(placer, word); at--)
    placer->waiting[at] = placer->waiting[at - 1];
  placer->waiting[at] = word;
}

bool placer_open(Placer *placer, Arena *arena, Draft *draft, Directions directions,
                 Random *random) {
  uint32_t count = draft->stock->word_count;
  *placer = (Placer){draft, random, directions, .tile_to_cover = NO_TILE, .last_placed = NOBODY};
  placer->waiting = ARENA_TAKE(arena, uint32_t, count);
  placer->grudges = ARENA_ZEROED(arena, uint32_t, count);
  placer->in_the_way = ARENA_TAKE(arena, uint32_t, 2 * count);
  if (!placer->waiting || !placer->grudges || !placer->in_the_way) return false;
  for (uint32_t word = 0; word < count; word++) {
    if (is_short_enough(length_of(placer, word), draft->size, directions))
      add_waiting(placer, word);
  }
  return true;
}

// Returns what that adds to the cost.
static uint32_t note_in_the_way(Placer *placer, uint32_t owner) {
  if (owner == NOBODY) return 0;
  for (uint32_t i = 0; i < placer->in_the_way_count; i++)
    if (placer->in_the_way[i] == owner) return 0;
  placer->in_the_way[placer->in_the_way_count++] = owner;
  if (owner == placer->last_placed) return COST_OF_UNDOING;
  return COST_OF_EVICTION + COST_OF_EVICTED_LETTER * length_of(placer, owner) +
         placer->grudges[owner];
}

// How many pairs of the message's tiles, side by side, a word would come between.
static uint32_t count_partings(const Draft *draft, const Hunt *hunt, uint32_t tile,
                               Direction direction) {
  uint32_t stride = stride_of(direction, draft->size.width);
  uint32_t count = 0;
  for (uint32_t i = 0; i < hunt->tiles.length; i++, tile += stride) {
    if (tile >= hunt->message.end || draft->tiles[tile] != HOLE) continue;
    count += tile > 0 && draft->tiles[tile - 1] == HOLE;
    count += tile + 1 < hunt->message.end && draft->tiles[tile + 1] == HOLE;
  }
  return smaller(count, STEP_Y[direction] == 0 ? 2 : MOST_PARTINGS);
}

// Words that the message does not need keep away from it, or the grid's foot would be left empty.
static uint32_t cost_to_message(const Draft *draft, const Hunt *hunt, uint32_t tile,
                                Direction direction) {
  if (!hunt->message.is_parted)
    return COST_OF_NO_PARTING * (MOST_PARTINGS - count_partings(draft, hunt, tile, direction));
  uint32_t last = tile + (hunt->tiles.length - 1) * stride_of(direction, draft->size.width);
  if (smaller(tile, last) < hunt->message.end) return COST_OF_CROWDING;
  uint64_t tiles_below = draft_area(draft) - larger(tile, last);
  return (uint32_t)(COST_OF_CROWDING * tiles_below / draft_area(draft));
}

// Adds to `cost`, and lists the words in the way. It may stop once the place is no longer the best.
static uint32_t weigh(Placer *placer, const Hunt *hunt, uint32_t tile, Direction direction,
                      uint32_t cost) {
  Draft *draft = placer->draft;
  uint32_t stride = stride_of(direction, draft->size.width);
  uint32_t crossings = 0;
  bool covers_tile = placer->tile_to_cover == NO_TILE;
  placer->in_the_way_count = 0;
  if (hunt->message.end > 0) cost += cost_to_message(draft, hunt, tile, direction);
  for (uint32_t i = 0; i < hunt->tiles.length && cost < hunt->best_cost; i++, tile += stride) {
    draft->work++;
    covers_tile |= tile == placer->tile_to_cover;
    if (draft->tiles[tile] == HOLE) continue;
    const uint16_t *owners = draft->owners[tile].towards;
    if (draft->tiles[tile] == hunt->tiles.data[i] && hunt->tiles.length > 1) {
      uint32_t ahead = i + 1 < hunt->tiles.length ? owners[direction] : NOBODY;
      uint32_t behind = i > 0 ? owners[opposite(direction)] : NOBODY;
      crossings += ahead == NOBODY && behind == NOBODY;
      cost += note_in_the_way(placer, ahead) + note_in_the_way(placer, behind);
      continue;
    }
    for (Direction towards = 0; towards < DIRECTION_COUNT; towards++)
      cost += note_in_the_way(placer, owners[towards]);
  }
  uint32_t wanted = hunt->wanted_crossings;
  if (placer->exact_cover == 0) crossings = smaller(crossings, wanted);
  cost += COST_OF_NO_CROSSING * (larger(crossings, wanted) - smaller(crossings, wanted));
  return covers_tile ? cost : cost + COST_OF_MISSING_TILE;
}

// Tries the place that was last weighed, and puts everything back.
static bool would_spell_taboo(Placer *placer, const Hunt *hunt, uint32_t place) {
  Draft *draft = placer->draft;
  uint32_t *old_places = placer->in_the_way + placer->in_the_way_count;
  for (uint32_t i = 0; i < placer->in_the_way_count; i++) {
    old_places[i] = draft->places[placer->in_the_way[i]];
    draft_lift(draft, placer->in_the_way[i]);
  }
  draft_lay(draft, hunt->word, place);
  uint32_t stride = stride_of(place % DIRECTION_COUNT, draft->size.width);
  bool spells = false;
  for (uint32_t i = 0; i < hunt->tiles.length && !spells; i++)
    spells = draft_spells_taboo(draft, place / DIRECTION_COUNT + i * stride);
  draft_lift(draft, hunt->word);
  for (uint32_t i = 0; i < placer->in_the_way_count; i++)
    draft_lay(draft, placer->in_the_way[i], old_places[i]);
  return spells;
}

// Where along one side a word may start. A window keeps close to `near`.
static Range starts_along(uint32_t side, int step, uint32_t length, uint32_t near) {
  Range range = {step < 0 ? length - 1 : 0, step > 0 ? side - length + 1 : side};
  if (range.end - range.start <= WINDOW_SIDE) return range;
  uint32_t start = larger(near, range.start + WINDOW_SIDE / 2) - WINDOW_SIDE / 2;
  start = smaller(start, range.end - WINDOW_SIDE);
  return (Range){start, start + WINDOW_SIDE};
}

static void hunt_along(Placer *placer, Hunt *hunt, Direction direction, uint32_t near,
                       uint32_t base_cost) {
  GridSize size = placer->draft->size;
  uint32_t length = hunt->tiles.length;
  Range xs = starts_along(size.width, STEP_X[direction], length, near % size.width);
  Range ys = starts_along(size.height, STEP_Y[direction], length, near / size.width);
  for (uint32_t y = ys.start; y < ys.end; y++) {
    for (uint32_t tile = y * size.width + xs.start; tile < y * size.width + xs.end; tile++) {
      uint32_t cost = weigh(placer, hunt, tile, direction, base_cost);
      if (cost >= hunt->best_cost) continue;
      cost += random_below(placer->random, COST_OF_LUCK);
      uint32_t place = place_of(tile, direction);
      if (cost >= hunt->best_cost || would_spell_taboo(placer, hunt, place)) continue;
      hunt->best_cost = cost;
      hunt->best_place = place;
    }
  }
}

static void hunt_everywhere(Placer *placer, Hunt *hunt) {
  Draft *draft = placer->draft;
  uint32_t uses[DIRECTION_COUNT] = {0};
  for (uint32_t word = 0; word < draft->stock->word_count; word++)
    uses[draft->places[word] % DIRECTION_COUNT] += draft->places[word] != NO_PLACE;
  draft->work += draft->stock->word_count;
  uint32_t fewest = UINT32_MAX;
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
    if (has_direction(placer->directions, direction)) fewest = smaller(fewest, uses[direction]);

  uint32_t near = placer->tile_to_cover;
  if (near == NO_TILE) near = random_below(placer->random, draft_area(draft));
  uint32_t first = random_below(placer->random, DIRECTION_COUNT);
  for (uint32_t turn = 0; turn < DIRECTION_COUNT; turn++) {
    Direction direction = (first + turn) % DIRECTION_COUNT;
    if (!has_direction(placer->directions, direction) ||
        !fits_along(hunt->tiles.length, draft->size, direction))
      continue;
    uint32_t sameness = smaller(uses[direction] - fewest, MOST_SAMENESS);
    hunt_along(placer, hunt, direction, near, COST_OF_SAMENESS * sameness);
  }
}

static uint32_t crossings_wanted(const Placer *placer) {
  uint32_t cover = placer->draft->covered;
  for (uint32_t i = 0; i < placer->waiting_count; i++)
    cover += length_of(placer, placer->waiting[i]);
  if (placer->exact_cover == 0) return MOST_CROSSINGS;
  return smaller(larger(cover, placer->exact_cover) - placer->exact_cover, MOST_CROSSINGS);
}

static MessageHoles find_message_holes(const Placer *placer) {
  Draft *draft = placer->draft;
  uint32_t tile = 0;
  uint32_t holes = 0;
  uint32_t pairs = 0;
  bool has_three_in_a_row = false;
  for (uint32_t run = 0; holes < placer->holes_to_part && tile < draft_area(draft); tile++) {
    run = draft->tiles[tile] == HOLE ? run + 1 : 0;
    holes += run > 0;
    pairs += run > 1;
    has_three_in_a_row |= run > 2;
  }
  draft->work += tile;
  return (MessageHoles){tile, !has_three_in_a_row && are_few_pairs(pairs, holes)};
}

static void evict_those_in_the_way(Placer *placer) {
  for (uint32_t i = 0; i < placer->in_the_way_count; i++) {
    uint32_t evicted = placer->in_the_way[i];
    draft_lift(placer->draft, evicted);
    placer->grudges[evicted] += COST_OF_EACH_EVICTION;
    add_waiting(placer, evicted);
  }
  for (uint32_t word = 0; word < placer->draft->stock->word_count; word++)
    placer->grudges[word] = placer->grudges[word] * (STEPS_REMEMBERED - 1) / STEPS_REMEMBERED;
}

void placer_step(Placer *placer) {
  Draft *draft = placer->draft;
  uint32_t word = placer->waiting[placer->waiting_count - 1];
  Hunt hunt = {word,
               draft->stock->words[word],
               crossings_wanted(placer),
               find_message_holes(placer),
               NO_PLACE,
               UINT32_MAX};
  hunt_everywhere(placer, &hunt);
  placer->tile_to_cover = NO_TILE;
  if (hunt.best_place == NO_PLACE) {
    placer_shake(placer);
    return;
  }
  hunt.best_cost = UINT32_MAX;
  weigh(placer, &hunt, hunt.best_place / DIRECTION_COUNT, hunt.best_place % DIRECTION_COUNT, 0);
  placer->waiting_count--;
  if (placer->in_the_way_count > 0) evict_those_in_the_way(placer);
  draft_lay(draft, word, hunt.best_place);
  placer->last_placed = word;
}

void placer_shake(Placer *placer) {
  Draft *draft = placer->draft;
  for (uint32_t tries = 0; tries < MOST_SHAKEN; tries++) {
    uint32_t word = random_below(placer->random, draft->stock->word_count);
    if (draft->places[word] == NO_PLACE) continue;
    draft_lift(draft, word);
    add_waiting(placer, word);
  }
}
