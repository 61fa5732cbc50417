#include "deck/search/search.h"

#include "deck/group.h"
#include "deck/search/turns/mending.h"

// With fewer, one join finds an answer on any budget.
#define FEWEST_ORDERS_FOR_TURNS 0x1p60

static bool lay_groundwork(Groundwork *groundwork, Arena *arena, unsigned pairs) {
  const Group *group = group_build(arena, pairs);
  if (!group) return false;
  alphabet_build(&groundwork->alphabet, pairs);
  census_take(&groundwork->census, &groundwork->alphabet);
  double orders = group_order(group) / 2; // Flips aside.
  groundwork->turns = (TurnBook){.pairs = pairs};
  if (orders > FEWEST_ORDERS_FOR_TURNS) turn_book_fill(&groundwork->turns, &groundwork->alphabet);
  groundwork->aim_count = list_aims(&groundwork->turns, orders, groundwork->aims);
  return true;
}

bool search_prepare(Search *search) {
  unsigned pairs = search->deck.size / 2U;
  Groundwork *groundwork = &search->groundwork;
  if (groundwork->alphabet.pairs != pairs && !lay_groundwork(groundwork, search->arena, pairs))
    return false;
  Perm deck = perm_of_deck(&search->deck, &search->target);
  cycle_extend_alphabet(&groundwork->alphabet, &deck);
  return true;
}

static bool try_cycles(void *search, const List *candidates) {
  return search_try_cycles(search, candidates);
}

JoinRequest search_join_request(Search *search) {
  return (JoinRequest){
      .alphabet = &search->groundwork.alphabet,
      .worker = search->worker,
      .workers = search->workers,
      .seed = search->seed,
      .found = try_cycles,
      .context = search,
  };
}

bool search_try_cycles(Search *search, const List *candidates) {
  const Alphabet *alphabet = &search->groundwork.alphabet;
  unsigned length_before = search->best.length;
  for (uint32_t i = 0; i < candidates->count; i++) {
    Span cycle = list_at(candidates, i);
    Perm effect = sequence_effect(alphabet, cycle);
    if (!subgroup_contains((Subgroup){alphabet->pairs, alphabet->pairs}, &effect)) continue;
    Faros faros;
    cycle_unroll(alphabet, cycle, &faros);
    int room = (int)search->best.length - (int)count_moves_in(&faros);
    if (sides_of(&effect, alphabet->pairs) == 0 ||
        mend_sides(&search->groundwork.turns, alphabet, &faros, room))
      answer_improve(&search->best, &faros, &search->deck, &search->target);
  }
  return search->best.length == length_before;
}
