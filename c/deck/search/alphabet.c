#include "deck/search/alphabet.h"

// Longer detours are too rare to be worth looking for.
enum { MAX_DETOUR_REPEATS = 30 };

static const Detour NO_DETOUR = {.mask = 0, .moves = 1};

// How often `step` must be made to leave the deck as it was, or flipped. At least 2, since one
// move that equals a flip is no longer than the flip.
static unsigned period_of(const Perm *step, unsigned pairs) {
  Perm identity = perm_identity();
  Perm power = *step;
  for (unsigned period = 2;; period++) {
    power = perm_then(&power, step);
    Perm upright = perm_upright(&power);
    if (perm_equal(&upright, &identity, pairs)) return period;
  }
}

static Detour detour_of(unsigned period, unsigned length, MoveBits moves) {
  if (period > MAX_DETOUR_REPEATS) return NO_DETOUR;
  MoveBits mask = (UINT64_C(1) << length) - 1;
  return (Detour){mask, moves & mask};
}

void alphabet_build(Alphabet *alphabet, unsigned pairs) {
  const Perm steps[2] = {perm_of_move(MOVE_SHUFFLE, pairs), perm_of_move(MOVE_CUT, pairs)};
  *alphabet = (Alphabet){.pairs = pairs};
  alphabet->forward[0] = alphabet->backward[0] = perm_identity();

  // Leaving out those with two cuts in a row, there are 231 chunks.
  unsigned count = 1;
  for (unsigned chunk = 0; alphabet->length[chunk] < CHUNK_MOVES; chunk++) {
    unsigned choices = alphabet->moves[chunk] & 1 ? 1 : 2;
    for (unsigned cut = 0; cut < choices; cut++, count++) {
      alphabet->forward[count] = perm_then(&alphabet->forward[chunk], &steps[cut]);
      alphabet->backward[count] = perm_inverse(&alphabet->forward[count], pairs);
      alphabet->moves[count] = (uint16_t)(alphabet->moves[chunk] * 2U + cut);
      alphabet->length[count] = alphabet->length[chunk] + 1;
      alphabet->chunk_of[1U << alphabet->length[count] | alphabet->moves[count]] = (uint8_t)count;
    }
  }

  // A period of in-shuffles, SS...S, does nothing. Nor does a period of out-shuffles, CSCS...CS,
  // so without its first cut it does what one cut does.
  Perm out_shuffle = perm_then(&steps[1], &steps[0]);
  unsigned ins = period_of(&steps[0], pairs);
  unsigned outs = period_of(&out_shuffle, pairs);
  alphabet->detours[0] = detour_of(ins, ins, 0);
  alphabet->detours[1] = detour_of(outs, 2 * outs - 1, UINT64_C(0xAAAAAAAAAAAAAAAA));
}

unsigned sequence_length(const Alphabet *alphabet, Span sequence) {
  unsigned length = 0;
  for (size_t i = 0; i < sequence.length; i++)
    length += alphabet->length[sequence.data[i]];
  return length;
}

void sequence_write(const Alphabet *alphabet, Span sequence, Writer *out) {
  for (size_t i = 0; i < sequence.length; i++) {
    uint8_t chunk = sequence.data[i];
    for (unsigned move = alphabet->length[chunk]; move-- > 0;)
      write_char(out, alphabet->moves[chunk] >> move & 1 ? MOVE_CUT : MOVE_SHUFFLE);
  }
}
