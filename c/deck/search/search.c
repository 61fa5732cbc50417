#include "deck/search/search.h"

#include "deck/group.h"
#include "deck/search/turns.h"

// Turns cost more moves than a join does, so they pay only with more orders than one join reaches.
#define FEWEST_ORDERS_FOR_TURNS 0x1p80

static bool lay_groundwork(Groundwork *groundwork, Arena *arena, unsigned pairs) {
  const Group *group = group_build(arena, pairs);
  if (!group) return false;
  alphabet_build(&groundwork->alphabet, pairs);
  census_take(&groundwork->census, &groundwork->alphabet);
  double orders = group_order(group) / 2; // Flips aside.
  bool uses_turns = orders > FEWEST_ORDERS_FOR_TURNS && turn_faros(pairs) > 0;
  groundwork->aim = (Subgroup){pairs, .loose = uses_turns ? pairs : 0};
  groundwork->aim_index = uses_turns ? orders / (1U << (pairs - 1)) : orders;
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

void search_complete_offer(const Search *search, Offer *offer) {
  if (search->groundwork.aim.loose == 0) return;
  TurnForecast turns = turn_forecast(search->groundwork.aim.placed);
  offer->length += turns.length;
  offer->spread = turns.spread;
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
  const Subgroup aim = search->groundwork.aim;
  unsigned length_before = search->best.length;
  for (uint32_t i = 0; i < candidates->count; i++) {
    Span cycle = list_at(candidates, i);
    Perm effect = sequence_effect(alphabet, cycle);
    if (!subgroup_contains(aim, &effect)) continue;
    Faros faros;
    cycle_unroll(alphabet, cycle, &faros);
    if (aim.loose > 0) turn_pairs_up(&faros, &alphabet->forward[DECK_CHUNK], alphabet->pairs);
    answer_improve(&search->best, &faros, &search->deck, &search->target);
  }
  return search->best.length == length_before;
}
