#include "deck/search/cycle.h"

#include "base/numbers.h"

unsigned switch_reach(unsigned pairs) {
  return smaller(LONGEST_SWITCH, (unsigned)__builtin_ctz(2 * pairs));
}

// To reach a later faro, make an out-shuffle first and take it back afterwards.
Perm switch_effect(unsigned index, unsigned pairs) {
  if (index == 0) return perm_identity();
  Perm cut = perm_of_move(MOVE_CUT, pairs);
  Perm shuffle = perm_of_move(MOVE_SHUFFLE, pairs);
  Perm out = perm_then(&cut, &shuffle);
  Perm back = perm_inverse(&out, pairs);
  Perm later = switch_effect(index >> 1, pairs);
  Perm effect = perm_then(index & 1 ? &shuffle : &out, &later);
  return perm_then(&effect, &back);
}

static void define_chunk(Alphabet *alphabet, unsigned chunk, const Perm *effect) {
  alphabet->forward[chunk] = *effect;
  alphabet->backward[chunk] = perm_inverse(effect, alphabet->pairs);
}

void cycle_extend_alphabet(Alphabet *alphabet, const Perm *deck) {
  define_chunk(alphabet, DECK_CHUNK, deck);
  for (unsigned index = 0; index < 1U << switch_reach(alphabet->pairs); index++) {
    Perm effect = switch_effect(index, alphabet->pairs);
    define_chunk(alphabet, SWITCH_CHUNK + index, &effect);
  }
}

static void read_from_deck(const Alphabet *alphabet, Span cycle, Faros *faros) {
  size_t deck =
      (size_t)((const uint8_t *)memchr(cycle.data, DECK_CHUNK, cycle.length) - cycle.data);
  unsigned cuts_due = 0; // Bit i is for the faro i after the next.
  for (size_t i = 1; i < cycle.length; i++) {
    uint8_t chunk = cycle.data[(deck + i) % cycle.length];
    if (chunk >= SWITCH_CHUNK) cuts_due ^= chunk - (unsigned)SWITCH_CHUNK;
    for (unsigned move = alphabet->length[chunk]; move-- > 0;) {
      if (alphabet->moves[chunk] >> move & 1) {
        cuts_due ^= 1;
      } else if (faros->count < ANSWER_MAX_MOVES) {
        faros->is_out[faros->count++] = cuts_due & 1;
        cuts_due >>= 1;
      }
    }
  }
  faros->ends_in_cut = cuts_due & 1;
}

static bool ends_in_outs(const bool *end, unsigned count) {
  return memchr(end - count, false, count) == NULL;
}

// How many out-shuffles do nothing. Each doubles every card's place, modulo the last card's.
static unsigned idle_outs(unsigned pairs) {
  unsigned count = 1;
  for (unsigned place = 2 % (2 * pairs - 1); place > 1; place = 2 * place % (2 * pairs - 1))
    count++;
  return count;
}

// At 52 cards eight out-shuffles do nothing, so any two faros and then six outs are only a switch.
// That is common where the halves of a finish meet, for one may undo the last phrases of the other.
static void drop_idle_faros(Faros *faros, unsigned pairs) {
  const unsigned idle = idle_outs(pairs);
  const unsigned reach = switch_reach(pairs);
  bool *is_out = faros->is_out;
  unsigned kept = 0;
  for (unsigned next = 0; next < faros->count;) {
    is_out[kept++] = is_out[next++];
    if (kept < idle || next + reach > faros->count || !ends_in_outs(is_out + kept, idle - reach))
      continue;
    kept -= idle;
    for (unsigned i = 0; i < reach; i++)
      is_out[next + i] ^= !is_out[kept + i];
  }
  faros->count = kept;
}

void cycle_unroll(const Alphabet *alphabet, Span cycle, Faros *faros) {
  faros->count = 0;
  read_from_deck(alphabet, cycle, faros);
  drop_idle_faros(faros, alphabet->pairs);
}

unsigned count_moves_in(const Faros *faros) {
  unsigned moves = faros->count + faros->ends_in_cut;
  for (unsigned i = 0; i < faros->count; i++)
    moves += faros->is_out[i];
  return moves;
}

void faros_write(const Faros *faros, Writer *moves) {
  for (unsigned i = 0; i < faros->count; i++)
    write_text(moves, faros->is_out[i] ? "CS" : "S");
  if (faros->ends_in_cut) write_char(moves, MOVE_CUT);
}
