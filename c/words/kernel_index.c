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
  uint32_t short_count;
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

static uint32_t record_start(const Spelling *spelling, bool backwards) {
  return backwards ? (spelling->length - 1) * RECORD_STEP + RECORD_BACKWARDS : 0;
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

// Until the entries are finished, `end_bytes` counts records alone.
static bool add_to_entry(Builder *builder, const Spelling *spelling, bool backwards) {
  KernelIndex *index = builder->index;
  uint32_t key = key_of(spelling, backwards, spelling->length);
  Entry *entry = &index->entries[key];
  uint32_t count = entry->end_bytes / sizeof(ShortRecord);
  if (count == OWN_RECORDS || spelling->wanted_next != ANY_TILE ||
      builder->short_count == MOST_SHORT_WORDS) {
    entry->end_points |= HAS_EXTRAS;
    return add_extra(builder, &index->entry_chains[key], spelling, backwards);
  }
  index->short_words[builder->short_count] = spelling->word;
  entry->records[count] =
      (ShortRecord)(builder->short_count * RECORD_REST + record_start(spelling, backwards));
  entry->end_bytes += sizeof(ShortRecord);
  entry->end_points += spelling->points;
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
  uint32_t number = quad_of(&index->entries[key], tile_at(spelling, backwards, 3));
  Quad *quad = &index->quads[number];
  uint32_t count = quad->record_bytes / sizeof(LongRecord);
  if (spelling->length == KERNEL_SIDE) {
    quad->fifths |= 1U << tile_at(spelling, backwards, KERNEL_SIDE - 1);
  } else if (count == OWN_RECORDS || spelling->wanted_next != ANY_TILE) {
    quad->fifths = UINT32_MAX;
  } else {
    quad->records[count] = spelling->word * LONG_RECORD_WORD + record_start(spelling, backwards);
    quad->record_bytes += sizeof(LongRecord);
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
  if (!add_to_entry(builder, spelling, false) ||
      (spelling->length > 1 && !add_to_entry(builder, spelling, true)))
    return false;
  builder->short_count = smaller(builder->short_count + 1, MOST_SHORT_WORDS);
  return true;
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

static bool add_words(Builder *builder) {
  const WordList *list = builder->index->list;
  for (uint32_t word = 0; word < list->count; word++) {
    Spelling spelling = {.word = word, .points = list->words[word].length, .wanted_next = ANY_TILE};
    if (!add_spellings(builder, word_letters(list, word), 0, &spelling)) return false;
  }
  return true;
}

// Appends the words of a pair that lies `steps` tiles into a triple.
static inline void append_pair(Entry *triple, const Entry *pair, uint16_t steps) {
  ShortRecord *end = triple->records + triple->end_bytes / sizeof(ShortRecord);
  end[0] = pair->records[0] + steps * RECORD_STEP;
  end[1] = pair->records[1] + steps * RECORD_STEP;
  triple->end_bytes += pair->end_bytes;
  triple->end_points =
      (triple->end_points + pair->end_points % HAS_EXTRAS) | (pair->end_points & HAS_EXTRAS);
}

// Returns the number of quads.
static uint32_t finish_entries(KernelIndex *index) {
  const Entry *pairs = index->entries + FIRST_PAIR;
  Entry *triple = index->entries + FIRST_TRIPLE;
  uint32_t quad_count = 0;
  for (uint32_t first = 0; first < LETTER_COUNT * LETTER_COUNT; first++) {
    const Entry *second = pairs + first % LETTER_COUNT * LETTER_COUNT;
    for (uint32_t letter = 0; letter < LETTER_COUNT; letter++, triple++) {
      append_pair(triple, &pairs[first], 0);
      triple->inner_points = triple->end_points;
      triple->inner_bytes = triple->end_bytes + header_bytes(INNER_RUN);
      append_pair(triple, &second[letter], 1);
      triple->end_bytes += header_bytes(END_RUN);
      triple->first_quad = quad_count;
      quad_count += (uint32_t)__builtin_popcount(triple->fourths);
    }
  }
  for (uint32_t key = 0; key < FIRST_TRIPLE; key++)
    index->entries[key].end_bytes += header_bytes(END_RUN);
  return quad_count;
}

bool kernel_index_build(Arena *arena, const WordList *list, QRule q, KernelIndex *index) {
  Builder builder = {.index = index, .q = q, .arena = arena};
  *index = (KernelIndex){.list = list};
  index->entries = ARENA_ZEROED(arena, Entry, ENTRY_COUNT);
  index->short_words = ARENA_TAKE(arena, uint32_t, MOST_SHORT_WORDS);
  index->entry_chains = ARENA_ZEROED(arena, uint32_t, ENTRY_COUNT);
  if (!index->entries || !index->short_words || !index->entry_chains || !add_words(&builder))
    return false;
  uint32_t quad_count = finish_entries(index);
  index->quads = ARENA_ZEROED(arena, Quad, quad_count);
  index->quad_chains = ARENA_ZEROED(arena, uint32_t, quad_count);
  builder.fills_quads = true;
  return index->quads && index->quad_chains && add_words(&builder);
}
