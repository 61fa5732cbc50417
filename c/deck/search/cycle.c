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

static unsigned last_run(const bool *is_out, unsigned count) {
  unsigned run = 0;
  while (run < count && is_out[count - 1 - run] == is_out[count - 1])
    run++;
  return run;
}

// At 52 cards eight out-faros do nothing, so any two faros and then six outs are only a switch.
void faros_drop_idle(Faros *faros, const Alphabet *alphabet) {
  const unsigned reach = switch_reach(alphabet->pairs);
  const unsigned count = faros->count;
  bool *is_out = faros->is_out;
  unsigned kept = 0;
  unsigned run = 0;
  for (unsigned next = 0; next < count;) {
    bool kind = is_out[next++];
    run = kept > 0 && is_out[kept - 1] == kind ? run + 1 : 1;
    is_out[kept++] = kind;
    unsigned idle = alphabet->idle_faros[kind];
    if (run + reach < idle || kept < idle || next + reach > count) continue;
    kept -= idle;
    for (unsigned i = 0; i < reach; i++)
      is_out[next + i] ^= is_out[kept + i] != kind;
    run = last_run(is_out, kept);
  }
  faros->count = kept;
}

void cycle_unroll(const Alphabet *alphabet, Span cycle, Faros *faros) {
  faros->count = 0;
  read_from_deck(alphabet, cycle, faros);
  faros_drop_idle(faros, alphabet);
}

Perm faros_then_deck(const Faros *faros, const Alphabet *alphabet) {
  Perm cycle = perm_identity();
  for (unsigned i = 0; i < faros->count; i++)
    cycle = perm_then(&cycle, &alphabet->faros[faros->is_out[i]]);
  cycle = perm_then(&cycle, &alphabet->forward[SWITCH_CHUNK + faros->ends_in_cut]);
  return perm_then(&cycle, &alphabet->forward[DECK_CHUNK]);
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
