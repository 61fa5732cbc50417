#include "words/path_finds.h"

// A record is this, and then a byte for each of the word's letters. They end with its Path, and any
// to spare before that are FILLER. A record whose entry was found again on an earlier path is void.
typedef struct {
  uint32_t word : 31;
  uint32_t is_void : 1;
  uint32_t cell;
} Heading;

enum { FILLER = STEP_TO_LETTER + 1 };

bool path_finds_open(PathFinds *finds, Arena *arena, const Puzzle *puzzle,
                     Forgiveness *forgiveness) {
  *finds = (PathFinds){puzzle, .forgiveness = forgiveness};
  if (!trie_build(arena, &puzzle->list, &finds->trie)) return false;
  uint32_t node_count = finds->trie.node_count;
  finds->parents = ARENA_TAKE(arena, uint32_t, node_count);
  finds->taken = ARENA_TAKE(arena, TakenWord, puzzle->list.count + 1);
  finds->pruned = ARENA_TAKE(arena, PrunedNode, node_count);
  bool may_repeat = forgiveness || puzzle->has_spelt_out_words;
  if (may_repeat) finds->sightings = ARENA_ZEROED(arena, Sighting, puzzle->entries.count);
  if (!finds->parents || !finds->taken || !finds->pruned || (may_repeat && !finds->sightings))
    return false;
  for (uint32_t node = 0, child = 1; node < node_count; node++)
    for (uint64_t left = finds->trie.nodes[node].letters; left; left &= left - 1)
      finds->parents[child++] = node;
  return true;
}

void path_finds_begin(PathFinds *finds, const Findings *findings, const Tally *tally) {
  if (findings->log_length > tally->log_start) return; // It is the same grid's second round.
  for (const TakenWord *it = finds->taken, *end = it + finds->taken_count; it < end; it++)
    it->node->word = it->word;
  for (const PrunedNode *it = finds->pruned, *end = it + finds->pruned_count; it < end; it++)
    it->node->letters = it->letters;
  finds->taken_count = finds->swept_count = finds->pruned_count = 0;
  finds->serial++;
  finds->bytes = 0;
}

static uint8_t *records_of(const Findings *findings, const Tally *tally) {
  return (uint8_t *)(findings->log + tally->log_start);
}

static Heading heading_of(const uint8_t *record) {
  Heading heading;
  memcpy(&heading, record, sizeof heading);
  return heading;
}

static Path path_of(const uint8_t *record) {
  Path path = record + sizeof(Heading);
  while (*path >= FILLER)
    path++;
  return path;
}

static inline void write_record(const Endings *endings, const Tip *tip, uint32_t word,
                                uint8_t *record) {
  uint8_t *last = record + sizeof(Heading) + endings->letters - 1;
  uint8_t *path = last;
  *path = 0;
  for (uint32_t left = endings->letters - 1; left > 0; left--, tip = tip->before) {
    uint32_t step = tip->step;
    path[-1] = (uint8_t)(step + 1);
    path -= step < STEP_TO_LETTER;
  }
  while (path > record + sizeof(Heading))
    *--path = FILLER;
  Heading heading = {word & INT32_MAX, false, (uint32_t)(tip->spot - endings->board->spots)};
  memcpy(record, &heading, sizeof heading);
}

static bool make_room(uint32_t records, uint32_t letters, Findings *findings) {
  return findings_reserve(findings, records * (sizeof(Heading) + letters) / sizeof(uint32_t) + 1);
}

static void set_log_length(const PathFinds *finds, Findings *findings, const Tally *tally) {
  findings->log_length =
      tally->log_start + (finds->bytes + sizeof(uint32_t) - 1) / sizeof(uint32_t);
}

static bool is_earlier(const uint8_t *record, const uint8_t *other) {
  uint32_t cell = heading_of(record).cell;
  uint32_t other_cell = heading_of(other).cell;
  if (cell != other_cell) return cell < other_cell;
  return strcmp((const char *)path_of(record), (const char *)path_of(other)) < 0;
}

// An entry with two spellings, such as MUDE and MUEDE, counts in the one whose path comes first.
static bool log_unless_repeat(PathFinds *finds, const Endings *endings, const Tip *tip,
                              uint32_t word, Findings *findings, Tally *tally) {
  if (!make_room(1, endings->letters, findings)) return false;
  uint8_t *records = records_of(findings, tally);
  write_record(endings, tip, word, records + finds->bytes);
  Sighting *sighting = &finds->sightings[finds->puzzle->list.words[word].entry];
  if (sighting->serial == finds->serial) {
    if (!is_earlier(records + finds->bytes, records + sighting->offset)) return true;
    Heading later = heading_of(records + sighting->offset);
    later.is_void = true;
    memcpy(records + sighting->offset, &later, sizeof later);
    tally->points -= points_of(finds->puzzle, later.word);
    tally->hit_count--;
  }
  *sighting = (Sighting){finds->serial, finds->bytes};
  finds->bytes += sizeof(Heading) + endings->letters;
  set_log_length(finds, findings, tally);
  tally->points += points_of(finds->puzzle, word);
  tally->hit_count++;
  return true;
}

// A node keeps its words until all count, since another path may have the accents that one needs.
static bool take_forgiven(PathFinds *finds, const Endings *endings, const Tip *tip,
                          Findings *findings, Tally *tally) {
  TrieNode *node = tip->node;
  if (node->word == NO_WORD) return true;
  const Tip *letter = tip;
  for (uint32_t left = endings->letters; left > 0; left--, letter = letter->before)
    finds->forgiveness->seen[left - 1] = letter->spot->accent;
  bool do_all_count = true;
  for (uint32_t word = node->word; word != NO_WORD; word = finds->trie.twins[word]) {
    bool counts = forgiveness_allows(finds->forgiveness, word);
    if (counts && !log_unless_repeat(finds, endings, tip, word, findings, tally)) return false;
    do_all_count &= counts;
  }
  if (do_all_count) {
    finds->taken[finds->taken_count++] = (TakenWord){tip, node, node->word};
    node->word = NO_WORD;
  }
  return true;
}

// Whether a word is new is as good as random, so nothing branches on it.
static void take_from_trie(PathFinds *finds, const Endings *endings) {
  TakenWord *taken = finds->taken + finds->taken_count;
  for (const Tip **tip = endings->tips, **end = tip + endings->count; tip < end; tip++) {
    TrieNode *node = (*tip)->node;
    uint32_t word = node->word;
    *taken = (TakenWord){*tip, node, word};
    taken += word != NO_WORD;
    node->word = NO_WORD;
  }
  finds->taken_count = (uint32_t)(taken - finds->taken);
}

static bool log_all(PathFinds *finds, Endings endings, const TakenWord *first, uint32_t count,
                    Findings *findings, Tally *tally) {
  if (!make_room(count, endings.letters, findings)) return false;
  uint8_t *record = records_of(findings, tally) + finds->bytes;
  uint32_t size = sizeof(Heading) + endings.letters;
  for (const TakenWord *taken = first; taken < first + count; taken++, record += size)
    write_record(&endings, taken->tip, taken->word, record);
  finds->bytes += count * size;
  set_log_length(finds, findings, tally);
  tally->hit_count += count;
  if (finds->puzzle->alphabet.is_wide) {
    for (uint32_t i = 0; i < count; i++)
      tally->points += points_of(finds->puzzle, first[i].word);
  } else {
    tally->points += count * word_score(RULE_BOGGLE, endings.letters);
  }
  return true;
}

bool path_finds_take(PathFinds *finds, const Endings *endings, Findings *findings, Tally *tally) {
  if (finds->forgiveness) {
    for (uint32_t i = 0; i < endings->count; i++)
      if (!take_forgiven(finds, endings, endings->tips[i], findings, tally)) return false;
    return true;
  }
  const TakenWord *first = finds->taken + finds->taken_count;
  take_from_trie(finds, endings);
  uint32_t count = (uint32_t)(finds->taken + finds->taken_count - first);
  if (!finds->sightings) return log_all(finds, *endings, first, count, findings, tally);
  for (uint32_t i = 0; i < count; i++)
    if (!log_unless_repeat(finds, endings, first[i].tip, first[i].word, findings, tally))
      return false;
  return true;
}

static bool is_spent(const TrieNode *node) {
  return node->letters == 0 && node->word == NO_WORD;
}

static bool has_only_spent_children(const Trie *trie, const TrieNode *node) {
  const TrieNode *child = &trie->nodes[node->first_child];
  for (uint64_t left = node->letters; left; left &= left - 1)
    if (!is_spent(child++)) return false;
  return true;
}

void path_finds_prune(PathFinds *finds) {
  TrieNode *nodes = finds->trie.nodes;
  for (; finds->swept_count < finds->taken_count; finds->swept_count++) {
    for (TrieNode *node = finds->taken[finds->swept_count].node; node > nodes && is_spent(node);) {
      node = &nodes[finds->parents[node - nodes]];
      if (node->letters == 0 || !has_only_spent_children(&finds->trie, node)) break;
      finds->pruned[finds->pruned_count++] = (PrunedNode){node, node->letters};
      node->letters = 0;
    }
  }
}

void path_finds_read(const Puzzle *puzzle, uint32_t game, const Findings *findings, Hit *hits,
                     Path *paths) {
  const Tally *tally = &findings->tallies[game];
  const uint8_t *records = records_of(findings, tally);
  for (const Hit *end = hits + tally->hit_count; hits < end;) {
    Heading heading = heading_of(records);
    if (!heading.is_void) {
      Path path = paths[heading.word] = path_of(records);
      uint32_t tile = tile_of(puzzle->games.grids[game].size.width, heading.cell);
      *hits++ = (Hit){heading.word, place_of(tile, *path ? *path - 1 : NORTH)};
    }
    records += sizeof heading + puzzle->list.words[heading.word].length;
  }
}
