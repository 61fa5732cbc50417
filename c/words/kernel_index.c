#include "words/kernel_index.h"

// The kernel never asks how a Q reads. Each word is filed under every run of tiles that spells it,
// so QUIET is under both QUIET and QIET.

enum { OWN_RECORDS = 2 }; // An entry's or a quad's room for words that cover all its tiles.

typedef struct {
  uint32_t word;
  uint32_t points;
  uint32_t wanted_next; // What the tile after it must be, for a last Q to read as it needs to.
  uint32_t length;
  uint8_t tiles[KERNEL_SIDE];
} Spelling;

// The list is gone through twice: first to fill the entries and learn which quads there are, and
// then to fill those.
typedef struct {
  KernelIndex *index;
  QRule q;
  bool fills_quads;
  uint32_t extra_count;
  uint32_t extra_capacity;
  Arena *arena;
} Builder;

static uint32_t tile_at(const Spelling *spelling, bool backwards, uint32_t index) {
  return spelling->tiles[backwards ? spelling->length - 1 - index : index];
}

static uint32_t key_of(const Spelling *spelling, bool backwards, uint32_t length) {
  uint32_t key = 0;
  for (uint32_t i = 0; i < length; i++)
    key = extend_key(key, tile_at(spelling, backwards, i));
  return key;
}

static Record record_of(const Spelling *spelling, bool backwards) {
  Record start = backwards ? (spelling->length - 1) * RECORD_STEP + RECORD_BACKWARDS : 0;
  return spelling->word * RECORD_WORD + start;
}

static uint32_t count_records(const Entry *entry) {
  return (uint32_t)entry->sums / sizeof(Record);
}

static bool add_extra(Builder *builder, uint32_t *chain, const Spelling *spelling, bool backwards) {
  KernelIndex *index = builder->index;
  if (++builder->extra_count >= builder->extra_capacity) {
    size_t bytes = builder->extra_capacity * sizeof(Extra);
    builder->extra_capacity = 2 * builder->extra_count;
    index->extras = arena_enlarge(builder->arena, index->extras, bytes,
                                  builder->extra_capacity * sizeof(Extra));
    if (!index->extras) return false;
  }
  uint32_t wanted = spelling->length == KERNEL_SIDE ? tile_at(spelling, backwards, KERNEL_SIDE - 1)
                                                    : spelling->wanted_next;
  index->extras[builder->extra_count] =
      (Extra){*chain, spelling->word, spelling->length, backwards, wanted};
  *chain = builder->extra_count;
  return true;
}

static bool add_to_entry(Builder *builder, const Spelling *spelling, bool backwards) {
  uint32_t key = key_of(spelling, backwards, spelling->length);
  Entry *entry = &builder->index->entries[key];
  uint32_t count = count_records(entry);
  if (count == OWN_RECORDS || spelling->wanted_next != ANY_TILE) {
    entry->sums |= SUMS_EXTRAS;
    return add_extra(builder, &builder->index->entry_chains[key], spelling, backwards);
  }
  entry->records[count] = record_of(spelling, backwards);
  entry->sums += sizeof(Record) + spelling->points * SUMS_POINT;
  return true;
}

static inline void announce_quad(KernelIndex *index, const Spelling *spelling, bool backwards) {
  Entry *entry = &index->entries[key_of(spelling, backwards, 3)];
  uint32_t fourth = 1U << tile_at(spelling, backwards, 3);
  entry->fourths |= fourth;
  entry->ending_fourths |= spelling->length == 4 ? fourth : 0;
}

static inline bool add_to_quad(Builder *builder, const Spelling *spelling, bool backwards) {
  KernelIndex *index = builder->index;
  uint32_t key = key_of(spelling, backwards, 3);
  uint32_t number =
      quad_of(index->first_quads[key], &index->entries[key], tile_at(spelling, backwards, 3));
  Quad *quad = &index->quads[number];
  uint32_t count = quad->record_bytes / sizeof(Record);
  if (spelling->length == KERNEL_SIDE) {
    quad->fifths |= 1U << tile_at(spelling, backwards, KERNEL_SIDE - 1);
  } else if (count == OWN_RECORDS || spelling->wanted_next != ANY_TILE) {
    quad->fifths = UINT32_MAX;
  } else {
    quad->records[count] = record_of(spelling, backwards);
    quad->record_bytes += sizeof(Record);
    quad->points += spelling->points;
    return true;
  }
  return add_extra(builder, &index->quad_chains[number], spelling, backwards);
}

static bool add_spelling(Builder *builder, const Spelling *spelling) {
  if (spelling->length == KERNEL_SIDE && spelling->wanted_next == LETTER_U) return true; // No room.
  if (builder->fills_quads)
    return spelling->length < 4 ||
           (add_to_quad(builder, spelling, false) && add_to_quad(builder, spelling, true));
  if (spelling->length >= 4) {
    announce_quad(builder->index, spelling, false);
    announce_quad(builder->index, spelling, true);
    return true;
  }
  builder->index->has_one_tile_words |= spelling->length == 1;
  return add_to_entry(builder, spelling, false) &&
         (spelling->length == 1 || add_to_entry(builder, spelling, true));
}

// Adds each way of going on from `spelling`, which spells the word up to its letter `next`.
static bool add_spellings(Builder *builder, Span word, size_t next, Spelling *spelling) {
  for (; next < word.length; next++) {
    if (spelling->length == KERNEL_SIDE) return true;
    spelling->tiles[spelling->length++] = word.data[next];
    if (word.data[next] != LETTER_Q || builder->q == Q_PLAIN) continue;
    if (has_u_at(word, next + 1) && !has_u_at(word, next + 2)) {
      Spelling without_u = *spelling;
      if (next + 2 == word.length) without_u.wanted_next = ANY_BUT_U;
      if (!add_spellings(builder, word, next + 2, &without_u)) return false;
    } else if (!has_u_at(word, next + 1) && builder->q == Q_QU) {
      if (next + 1 < word.length) return true;
      spelling->wanted_next = LETTER_U;
    }
  }
  return add_spelling(builder, spelling);
}

static bool add_words(Builder *builder, const WordList *list) {
  for (uint32_t word = 0; word < list->count; word++) {
    Spelling spelling = {.word = word, .points = list->words[word].length, .wanted_next = ANY_TILE};
    if (!add_spellings(builder, word_letters(list, word), 0, &spelling)) return false;
  }
  return true;
}

// Gives each triple the words of its first two tiles, and its quads. Returns the number of quads.
static uint32_t finish_triples(KernelIndex *index) {
  uint32_t quad_count = 0;
  for (uint32_t key = FIRST_TRIPLE; key < ENTRY_COUNT; key++) {
    Entry *triple = &index->entries[key];
    const Entry *pair = &index->entries[(key - 1) / LETTER_COUNT];
    memcpy(triple->records + count_records(triple), pair->records, OWN_RECORDS * sizeof(Record));
    triple->sums += pair->sums;
    index->first_quads[key] = quad_count;
    quad_count += (uint32_t)__builtin_popcount(triple->fourths);
  }
  return quad_count;
}

bool kernel_index_build(Arena *arena, const WordList *list, QRule q, KernelIndex *index) {
  Builder builder = {.index = index, .q = q, .arena = arena};
  *index = (KernelIndex){0};
  index->entries = ARENA_ZEROED(arena, Entry, ENTRY_COUNT);
  index->first_quads = ARENA_TAKE(arena, uint32_t, ENTRY_COUNT);
  index->entry_chains = ARENA_ZEROED(arena, uint32_t, ENTRY_COUNT);
  if (!index->entries || !index->first_quads || !index->entry_chains || !add_words(&builder, list))
    return false;
  uint32_t quad_count = finish_triples(index);
  index->quads = ARENA_ZEROED(arena, Quad, quad_count);
  index->quad_chains = ARENA_ZEROED(arena, uint32_t, quad_count);
  builder.fills_quads = true;
  return index->quads && index->quad_chains && add_words(&builder, list);
}
