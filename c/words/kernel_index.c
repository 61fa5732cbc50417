#include "words/kernel_index.h"

// The kernel never asks how a Q reads. Each word is filed under every run of tiles that spells it,
// so QUIET is under both QUIET and QIET.

enum { OWN_RECORDS = 2 }; // A bucket's or a quad's room for words that cover all its tiles.

typedef struct {
  uint32_t word;
  uint32_t points;
  uint32_t wanted_next; // What the tile after it must be, for a last Q to read as it needs to.
  uint32_t length;
  uint8_t tiles[KERNEL_SIDE];
} Tiling;

// The list is gone through twice: first to fill the buckets and learn which quads there are, and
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

static uint32_t tile_at(const Tiling *tiling, bool backwards, uint32_t index) {
  return tiling->tiles[backwards ? tiling->length - 1 - index : index];
}

static uint32_t bucket_number(const Tiling *tiling, bool backwards, uint32_t length) {
  uint32_t number = 0;
  for (uint32_t i = 0; i < length; i++)
    number = extend_number(number, tile_at(tiling, backwards, i));
  return number;
}

// Whether a record will do, in a bucket or quad that has `own_bytes` of its own records so far.
static bool takes_record(const Builder *builder, const Tiling *tiling, uint32_t own_bytes) {
  return own_bytes < OWN_RECORDS * sizeof(ShortRecord) && tiling->wanted_next == ANY_TILE &&
         builder->short_count < MOST_SHORT_WORDS;
}

static ShortRecord make_record(Builder *builder, const Tiling *tiling, bool backwards) {
  builder->index->short_words[builder->short_count] = tiling->word;
  uint32_t start = backwards ? (tiling->length - 1) * RECORD_STEP + RECORD_BACKWARDS : 0;
  return (ShortRecord)(builder->short_count * RECORD_REST + start);
}

static bool add_extra(Builder *builder, uint32_t *chain, const Tiling *tiling, bool backwards) {
  KernelIndex *index = builder->index;
  if (++builder->extra_count >= builder->extra_capacity) {
    size_t bytes = builder->extra_capacity * sizeof(Extra);
    builder->extra_capacity = 2 * builder->extra_count;
    index->extras = arena_enlarge(builder->arena, index->extras, bytes,
                                  builder->extra_capacity * sizeof(Extra));
    if (!index->extras) return false;
  }
  uint32_t wanted = tiling->length == KERNEL_SIDE ? tile_at(tiling, backwards, KERNEL_SIDE - 1)
                                                  : tiling->wanted_next;
  index->extras[builder->extra_count] =
      (Extra){*chain, tiling->points, tiling->word, tiling->length, backwards, wanted};
  *chain = builder->extra_count;
  return true;
}

// Until the buckets are finished, `end_bytes` counts records alone.
static bool add_to_bucket(Builder *builder, const Tiling *tiling, bool backwards) {
  KernelIndex *index = builder->index;
  uint32_t number = bucket_number(tiling, backwards, tiling->length);
  Bucket *bucket = &index->buckets[number];
  if (!takes_record(builder, tiling, bucket->runs.end_bytes)) {
    bucket->end_points |= HAS_EXTRAS;
    return add_extra(builder, &index->bucket_chains[number], tiling, backwards);
  }
  bucket->runs.records[bucket->runs.end_bytes / sizeof(ShortRecord)] =
      make_record(builder, tiling, backwards);
  bucket->runs.end_bytes += sizeof(ShortRecord);
  bucket->end_points += tiling->points;
  return true;
}

static inline void announce_quad(KernelIndex *index, const Tiling *tiling, bool backwards) {
  Bucket *bucket = &index->buckets[bucket_number(tiling, backwards, 3)];
  uint32_t fourth = 1U << tile_at(tiling, backwards, 3);
  bucket->fourths |= fourth;
  bucket->ending_fourths |= tiling->length == 4 ? fourth : 0;
}

static inline bool add_to_quad(Builder *builder, const Tiling *tiling, bool backwards) {
  KernelIndex *index = builder->index;
  const Bucket *bucket = &index->buckets[bucket_number(tiling, backwards, 3)];
  Quad *quad = &index->quads[quad_of(bucket, 1U << tile_at(tiling, backwards, 3))];
  Runs *runs = &quad->runs;
  if (tiling->length == KERNEL_SIDE) {
    quad->fifths |= 1U << tile_at(tiling, backwards, KERNEL_SIDE - 1);
  } else if (!takes_record(builder, tiling, runs->inner_bytes - bucket->runs.inner_bytes)) {
    quad->fifths = UINT32_MAX;
  } else {
    uint32_t count = (runs->inner_bytes - header_bytes(INNER_RUN)) / sizeof(ShortRecord);
    runs->records[count] = make_record(builder, tiling, backwards);
    runs->inner_bytes += sizeof(ShortRecord);
    runs->inner_points += tiling->points;
    return true;
  }
  return add_extra(builder, &quad->chain, tiling, backwards);
}

static bool fill_buckets(Builder *builder, const Tiling *tiling) {
  if (tiling->length >= 4) {
    announce_quad(builder->index, tiling, false);
    announce_quad(builder->index, tiling, true);
    return true;
  }
  builder->index->has_one_tile_words |= tiling->length == 1;
  bool added = add_to_bucket(builder, tiling, false) &&
               (tiling->length == 1 || add_to_bucket(builder, tiling, true));
  builder->short_count++;
  return added;
}

static bool fill_quads(Builder *builder, const Tiling *tiling) {
  if (tiling->length < 4) return true;
  bool added = add_to_quad(builder, tiling, false) && add_to_quad(builder, tiling, true);
  builder->short_count += tiling->length == 4;
  return added;
}

static bool add_spelling(Builder *builder, const Tiling *tiling) {
  if (tiling->length == KERNEL_SIDE && tiling->wanted_next == LETTER_U) return true; // No room.
  return builder->fills_quads ? fill_quads(builder, tiling) : fill_buckets(builder, tiling);
}

// Adds each way of going on from `spelling`, which spells the word up to its letter `next`.
static bool add_tilings(Builder *builder, Span word, size_t next, Tiling *tiling) {
  for (; next < word.length; next++) {
    if (tiling->length == KERNEL_SIDE) return true;
    tiling->tiles[tiling->length++] = word.data[next];
    if (word.data[next] != LETTER_Q || builder->q == Q_PLAIN) continue;
    if (has_u_at(word, next + 1) && !has_u_at(word, next + 2)) {
      Tiling without_u = *tiling;
      if (next + 2 == word.length) without_u.wanted_next = ANY_BUT_U;
      if (!add_tilings(builder, word, next + 2, &without_u)) return false;
    } else if (!has_u_at(word, next + 1) && builder->q == Q_QU) {
      if (next + 1 < word.length) return true;
      tiling->wanted_next = LETTER_U;
    }
  }
  return add_spelling(builder, tiling);
}

static bool add_words(Builder *builder, const WordList *list) {
  for (uint32_t word = 0; word < list->count; word++) {
    Tiling tiling = {.word = word, .points = list->words[word].length, .wanted_next = ANY_TILE};
    if (!add_tilings(builder, word_letters(list, word), 0, &tiling)) return false;
  }
  return true;
}

// Appends the words of a pair that lies `steps` tiles into a triple.
static inline void append_pair(Bucket *triple, const Bucket *pair, uint16_t steps) {
  ShortRecord *end = triple->runs.records + triple->runs.end_bytes / sizeof(ShortRecord);
  end[0] = pair->runs.records[0] + steps * RECORD_STEP;
  end[1] = pair->runs.records[1] + steps * RECORD_STEP;
  triple->runs.end_bytes += pair->runs.end_bytes;
  triple->end_points =
      (triple->end_points + pair->end_points % HAS_EXTRAS) | (pair->end_points & HAS_EXTRAS);
}

// Returns the number of quads.
static uint32_t finish_buckets(KernelIndex *index) {
  const Bucket *pairs = index->buckets + FIRST_PAIR;
  Bucket *triple = index->buckets + FIRST_TRIPLE;
  uint32_t quad_count = 0;
  for (uint32_t first = 0; first < KERNEL_LETTERS * KERNEL_LETTERS; first++) {
    const Bucket *second = pairs + first % KERNEL_LETTERS * KERNEL_LETTERS;
    for (uint32_t letter = 0; letter < KERNEL_LETTERS; letter++, triple++) {
      append_pair(triple, &pairs[first], 0);
      triple->runs.inner_points = triple->end_points;
      triple->runs.inner_bytes = triple->runs.end_bytes + header_bytes(INNER_RUN);
      append_pair(triple, &second[letter], 1);
      triple->runs.end_bytes += header_bytes(END_RUN);
      triple->first_quad = quad_count;
      quad_count += (uint32_t)__builtin_popcount(triple->fourths);
    }
  }
  for (uint32_t number = 0; number < FIRST_TRIPLE; number++)
    index->buckets[number].runs.end_bytes += header_bytes(END_RUN);
  return quad_count;
}

static void start_quads(KernelIndex *index) {
  Quad *quad = index->quads;
  for (uint32_t number = FIRST_TRIPLE; number < BUCKET_COUNT; number++) {
    const Bucket *triple = &index->buckets[number];
    for (uint32_t fourths = triple->fourths; fourths; fourths &= fourths - 1)
      *quad++ = (Quad){.runs = triple->runs};
  }
}

bool kernel_index_build(Arena *arena, const WordList *list, QRule q, KernelIndex *index) {
  Builder builder = {.index = index, .q = q, .arena = arena};
  *index = (KernelIndex){0};
  index->buckets = ARENA_ZEROED(arena, Bucket, BUCKET_COUNT);
  index->short_words = ARENA_TAKE(arena, uint32_t, MOST_SHORT_WORDS);
  index->bucket_chains = ARENA_ZEROED(arena, uint32_t, BUCKET_COUNT);
  if (!index->buckets || !index->short_words || !index->bucket_chains || !add_words(&builder, list))
    return false;
  index->quads = ARENA_TAKE(arena, Quad, finish_buckets(index));
  if (!index->quads) return false;
  start_quads(index);
  builder.fills_quads = true;
  return add_words(&builder, list);
}
