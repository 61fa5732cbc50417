#include "words/make/taboo.h"

enum { MESSAGE_RUN = 3 };

typedef struct {
  Taboo *taboo;
  Word *words;
  uint8_t *letters;
  uint32_t count;
  uint32_t length; // Of `letters`.
  Tile *tiles;     // The string in hand.
  uint32_t tile_count;
} TabooBuilder;

static bool taboo_begin(TabooBuilder *builder, Arena *arena, Taboo *taboo, size_t strings,
                        size_t tiles) {
  *builder = (TabooBuilder){taboo, .words = ARENA_TAKE(arena, Word, 2 * strings)};
  builder->letters = ARENA_TAKE(arena, uint8_t, 2 * WIDE_LETTERS * tiles);
  builder->tiles = ARENA_TAKE(arena, Tile, tiles);
  return builder->words && builder->letters && builder->tiles;
}

// Adds the string in hand, and its reverse.
static void taboo_end_string(TabooBuilder *builder) {
  uint32_t count = builder->tile_count;
  for (int is_reversed = 0; is_reversed <= 1; is_reversed++) {
    uint32_t start = builder->length;
    for (uint32_t i = 0; i < count; i++) {
      const TileLetters *tile =
          &builder->taboo->tiles[builder->tiles[is_reversed ? count - 1 - i : i]];
      memcpy(builder->letters + builder->length, tile->letters, tile->length);
      builder->length += tile->length;
    }
    builder->words[builder->count++] = (Word){start, .length = builder->length - start};
  }
  builder->taboo->longest = larger(builder->taboo->longest, count);
  builder->tile_count = 0;
}

static bool taboo_finish(const TabooBuilder *builder, Arena *arena) {
  WordList strings = {builder->words, builder->count, .letters = builder->letters};
  return trie_build(arena, &strings, &builder->taboo->trie);
}

// Three of its letters in a row would start to give it away.
static void add_message(TabooBuilder *builder, Tiles message) {
  uint32_t length = smaller(message.length, MESSAGE_RUN);
  for (uint32_t start = 0; length > 1 && start + length <= message.length; start++) {
    memcpy(builder->tiles, message.data + start, length * sizeof *message.data);
    builder->tile_count = length;
    taboo_end_string(builder);
  }
}

// A solver may take Q for QU, so QIZ would be a second QUIZ.
bool forbid_listed(Stock *stock, Arena *arena) {
  TabooBuilder builder;
  stock->listed.tiles = stock->puzzle.alphabet.tiles;
  if (!taboo_begin(&builder, arena, &stock->listed, 2 * stock->word_count + stock->message.length,
                   2 * stock->letter_count + MESSAGE_RUN * stock->message.length))
    return false;
  add_message(&builder, stock->message);
  for (const Tiles *word = stock->words; word < stock->words + stock->word_count; word++) {
    for (int drops_u = 0; drops_u <= 1; drops_u++) {
      for (uint32_t i = 0; i < word->length; i++) {
        bool is_after_q = i > 0 && word->data[i - 1] == LETTER_Q;
        if (!drops_u || !is_after_q || word->data[i] != LETTER_U)
          builder.tiles[builder.tile_count++] = word->data[i];
      }
      taboo_end_string(&builder);
    }
  }
  return taboo_finish(&builder, arena);
}

// An accent does not disguise a word.
bool forbid_offensive(Stock *stock, Arena *arena, Span words) {
  const Games *games = &stock->puzzle.games;
  TileLetters *tiles = ARENA_TAKE(arena, TileLetters, games->face_count);
  stock->offensive.tiles = tiles;
  TabooBuilder builder;
  if (!tiles || !taboo_begin(&builder, arena, &stock->offensive, words.length, words.length))
    return false;
  for (uint32_t face = 0; face < games->face_count; face++) {
    uint32_t plain = games->faces[face].letters[0].plain;
    tiles[face] =
        (TileLetters){1, .letters = {is_upper(plain) ? (uint8_t)(plain - 'A') : NO_LETTER}};
  }
  for (size_t i = 0; i < words.length; i++) {
    if (is_lower(words.data[i])) {
      builder.tiles[builder.tile_count++] = words.data[i] - 'a';
    } else {
      taboo_end_string(&builder);
    }
  }
  return taboo_finish(&builder, arena);
}
