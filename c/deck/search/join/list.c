#include "deck/search/join/list.h"

typedef struct {
  const Alphabet *alphabet;
  Quarter quarter;
  List *list; // Only counted, while it has no chunks.
} Walk;

static unsigned chunks_for(unsigned moves) {
  return (moves + CHUNK_MOVES - 1) / CHUNK_MOVES;
}

// The deck has a chunk to itself, and may part the moves of another.
unsigned quarter_stride(Quarter quarter) {
  return chunks_for(quarter.length + !quarter.may_be_shorter) + (quarter.deck != DECK_NOWHERE) +
         (quarter.deck == DECK_ANYWHERE) + (quarter.switched > 0);
}

static void record(const Walk *walk, MoveBits moves, unsigned length, unsigned before_deck,
                   unsigned switch_index) {
  List *list = walk->list;
  uint8_t *chunks = list->chunks + (size_t)list->count++ * list->stride;
  uint8_t *end = chunks + list->stride;
  if (walk->quarter.switched > 0) *--end = (uint8_t)(SWITCH_CHUNK + switch_index);
  if (walk->quarter.deck != DECK_NOWHERE) {
    sequence_spell(walk->alphabet, moves >> (length - before_deck), chunks,
                   chunks_for(before_deck));
    chunks += chunks_for(before_deck);
    *chunks++ = DECK_CHUNK;
    moves = last_moves(moves, length, length - before_deck);
  }
  sequence_spell(walk->alphabet, moves, chunks, (size_t)(end - chunks));
}

static void record_each(const Walk *walk, MoveBits moves, unsigned length) {
  unsigned last_place = walk->quarter.deck == DECK_ANYWHERE ? walk->quarter.length : 0;
  unsigned switches = 1U << walk->quarter.switched;
  for (unsigned place = 0; place <= last_place && place <= length; place++) {
    unsigned cuts = count_bits(moves >> (length - place)) - 1;
    if (place - cuts < walk->quarter.faros_before_deck) continue;
    if (!walk->list->chunks) walk->list->count += switches;
    for (unsigned index = 0; index < switches && walk->list->chunks; index++)
      record(walk, moves, length, place, index);
  }
}

static void extend(const Walk *walk, MoveBits moves, unsigned length) {
  if (!is_standard(walk->alphabet, last_moves(moves, length, PHRASE_MOVES))) return;
  bool after_cut = length > 0 && (moves & 1);
  bool complete = length >= walk->quarter.length && (walk->quarter.may_be_shorter || !after_cut);
  bool ends_well = !after_cut || walk->quarter.switched == 0;
  if ((complete || walk->quarter.may_be_shorter) && ends_well) record_each(walk, moves, length);
  if (complete) return;
  extend(walk, moves << 1, length + 1);
  if (!after_cut) extend(walk, moves << 1 | 1, length + 1);
}

uint32_t quarter_count(const Alphabet *alphabet, Quarter quarter) {
  List tally = {0};
  extend(&(Walk){alphabet, quarter, &tally}, NO_MOVES, 0);
  return tally.count;
}

bool list_of_quarters(List *list, Arena *arena, const Alphabet *alphabet, Quarter quarter) {
  if (!list_reserve(list, arena, quarter_count(alphabet, quarter), quarter_stride(quarter))) {
    return false;
  }
  extend(&(Walk){alphabet, quarter, list}, NO_MOVES, 0);
  return true;
}

bool list_reserve(List *list, Arena *arena, uint32_t capacity, uint32_t stride) {
  *list = (List){arena_take(arena, capacity, stride), .stride = stride, .capacity = capacity};
  return list->chunks != NULL;
}

void list_append(List *list, const uint8_t *chunks, uint32_t count) {
  uint32_t room = list->capacity - list->count;
  if (count > room) count = room;
  memcpy(list->chunks + (size_t)list->count * list->stride, chunks, (size_t)count * list->stride);
  list->count += count;
}

static void swap(List *list, uint32_t one, uint32_t other) {
  uint8_t *first = list->chunks + (size_t)one * list->stride;
  uint8_t *second = list->chunks + (size_t)other * list->stride;
  for (uint32_t i = 0; i < list->stride; i++) {
    uint8_t chunk = first[i];
    first[i] = second[i];
    second[i] = chunk;
  }
}

List list_shortest(List *list, const Alphabet *alphabet, uint32_t count) {
  if (count >= list->count) return *list;
  uint32_t with_length[LIST_MAX_STRIDE * CHUNK_MOVES + 1] = {0};
  for (uint32_t i = 0; i < list->count; i++)
    with_length[sequence_length(alphabet, list_at(list, i))]++;

  unsigned longest = 0;
  uint32_t wanted_of_longest = count;
  while (wanted_of_longest > with_length[longest])
    wanted_of_longest -= with_length[longest++];

  List shortest = {list->chunks, .stride = list->stride, .capacity = count};
  for (uint32_t i = 0; shortest.count < count; i++) {
    unsigned length = sequence_length(alphabet, list_at(list, i));
    if (length > longest || (length == longest && wanted_of_longest == 0)) continue;
    wanted_of_longest -= length == longest;
    swap(list, i, shortest.count++);
  }
  return shortest;
}
