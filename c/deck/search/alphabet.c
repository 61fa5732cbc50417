#include "deck/search/alphabet.h"

#include "base/numbers.h"

// More than the 6,763 phrases that have no two cuts in a row.
enum { PHRASE_CAPACITY = 6800, SLOT_BITS = 14, SLOT_COUNT = 1 << SLOT_BITS };

// The standard phrases so far, shortest first, and a hash table of what they do.
typedef struct {
  Perm effects[PHRASE_CAPACITY];
  uint32_t phrases[PHRASE_CAPACITY];
  uint16_t slots[SLOT_COUNT]; // Indexes counting from 1; 0 is free.
  uint16_t count;
} Phrasebook;

static void add_if_new(Alphabet *alphabet, Phrasebook *book, uint32_t phrase, Perm effect) {
  uint64_t first_pairs = 0;
  memcpy(&first_pairs, effect.to, sizeof first_pairs);
  size_t slot = (size_t)(first_pairs * GOLDEN_64 >> (64 - SLOT_BITS));
  for (; book->slots[slot] != 0; slot = (slot + 1) % SLOT_COUNT) {
    if (perm_equal(&book->effects[book->slots[slot] - 1], &effect, alphabet->pairs)) return;
  }
  book->effects[book->count] = effect;
  book->phrases[book->count] = phrase;
  book->slots[slot] = ++book->count;
  alphabet->standard[phrase / 8] |= (uint8_t)(1U << phrase % 8);
}

static unsigned count_idle(const Perm *step, unsigned pairs) {
  const Perm identity = perm_identity();
  unsigned count = 1;
  for (Perm effect = perm_upright(step); !perm_equal(&effect, &identity, pairs); count++) {
    Perm moved = perm_then(&effect, step);
    effect = perm_upright(&moved);
  }
  return count;
}

void alphabet_build(Alphabet *alphabet, unsigned pairs) {
  const Perm steps[2] = {perm_of_move(MOVE_SHUFFLE, pairs), perm_of_move(MOVE_CUT, pairs)};
  *alphabet = (Alphabet){.pairs = pairs};
  for (unsigned out = 0; out < 2; out++) {
    alphabet->faros[out] = perm_of_move(out ? MOVE_OUT : MOVE_IN, pairs);
    alphabet->undone_faros[out] = perm_inverse(&alphabet->faros[out], pairs);
    alphabet->idle_faros[out] = count_idle(&alphabet->faros[out], pairs);
  }
  Phrasebook book = {0};
  add_if_new(alphabet, &book, NO_MOVES, perm_identity());
  for (unsigned i = 0; i < book.count && book.phrases[i] < 1U << PHRASE_MOVES; i++) {
    for (unsigned cut = 0; cut < 2; cut++)
      add_if_new(alphabet, &book, book.phrases[i] * 2 + cut,
                 perm_then(&book.effects[i], &steps[cut]));
  }

  // The chunks are the shortest of them, of which there are at most 231.
  for (unsigned chunk = 0; chunk < book.count && book.phrases[chunk] < 2U << CHUNK_MOVES; chunk++) {
    uint32_t moves = book.phrases[chunk];
    alphabet->forward[chunk] = book.effects[chunk];
    alphabet->backward[chunk] = perm_inverse(&book.effects[chunk], pairs);
    alphabet->moves[chunk] = (uint16_t)moves;
    alphabet->length[chunk] = (uint8_t)(31 - __builtin_clz(moves));
    alphabet->chunk_of[moves] = (uint8_t)chunk;
  }
}

uint8_t alphabet_chunk(const Alphabet *alphabet, const char *moves) {
  unsigned bits = NO_MOVES;
  for (; *moves != '\0'; moves++)
    bits = 2 * bits + (*moves == MOVE_CUT);
  return alphabet->chunk_of[bits];
}

void sequence_spell(const Alphabet *alphabet, MoveBits moves, uint8_t *chunks, size_t stride) {
  unsigned length = count_moves(moves);
  for (size_t i = stride; i-- > 0;) {
    chunks[i] = alphabet->chunk_of[last_moves(moves, length, CHUNK_MOVES)];
    moves >>= CHUNK_MOVES;
    length = length > CHUNK_MOVES ? length - CHUNK_MOVES : 0;
  }
}

unsigned sequence_length(const Alphabet *alphabet, Span sequence) {
  unsigned length = 0;
  for (size_t i = 0; i < sequence.length; i++)
    length += alphabet->length[sequence.data[i]];
  return length;
}
