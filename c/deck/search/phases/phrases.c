#include "deck/search/phases/phrases.h"

#include "deck/search/cycle.h"

// As faros: in, in, out, out; in, out, out, out; and out, in, out, out.
const char *const PHRASES[PHRASE_COUNT] = {"SSCSCS", "SCSCSCS", "CSSCSCS"};

enum { PAIRS = DECK_MAX_PAIRS, GENERATOR_COUNT = PHRASE_COUNT + 1, ARRANGEMENT_COUNT = 32 };
enum { NAME_COUNT = 2 * SPECIAL_PAIRS };

typedef uint64_t Places; // A bit for each Place.

static Place first_place(Places places) {
  return (Place)__builtin_ctzll(places);
}

static Perm effect_of(const char *moves) {
  Deck before = deck_in_order(2 * DECK_MAX_PAIRS);
  Deck after = deck_after_moves(&before, (Span){(const uint8_t *)moves, strlen(moves)});
  return perm_of_deck(&after, &before);
}

// Wherever the perms, made any number of times, can take the card at `start`.
static Places orbit_of(Place start, const Perm *perms, size_t count) {
  Places orbit = UINT64_C(1) << start;
  for (Places done = 0; done != orbit;) {
    Place place = first_place(orbit ^ done);
    done |= UINT64_C(1) << place;
    for (size_t i = 0; i < count; i++)
      orbit |= UINT64_C(1) << perm_move_card(&perms[i], place);
  }
  return orbit;
}

// How many of the places' cards the two perms take to the same place.
static unsigned agreement(const Perm *one, const Perm *other, Places places) {
  unsigned count = 0;
  for (; places != 0; places &= places - 1)
    count += perm_move_card(one, first_place(places)) == perm_move_card(other, first_place(places));
  return count;
}

// A member of the subgroup for each arrangement of the special cards.
static void list_arrangements(const Perm *generators, Places special, Perm *members) {
  unsigned count = 0;
  members[count++] = perm_identity();
  for (unsigned next = 0; next < count * GENERATOR_COUNT && count < ARRANGEMENT_COUNT; next++) {
    Perm member = perm_then(&members[next / GENERATOR_COUNT], &generators[next % GENERATOR_COUNT]);
    unsigned known = 0;
    while (known < count && agreement(&member, &members[known], special) < NAME_COUNT)
      known++;
    if (known == count) members[count++] = member;
  }
}

// Whether it only swaps special cards in twos, and leaves none out, as an xor of their names does.
static bool swaps_all(const Perm *perm, Places special) {
  Perm identity = perm_identity();
  Perm twice = perm_then(perm, perm);
  return agreement(perm, &identity, special) == 0 &&
         agreement(&twice, &identity, special) == NAME_COUNT;
}

static void set_label(PhraseGroup *phrases, Place place, unsigned label) {
  phrases->home.to[place & PLACE_PAIR] = (uint8_t)(label ^ (place & PLACE_BOTTOM));
}

// Each bit of a name stands for one such swap. The top bit is the flip's.
static void name_special_cards(PhraseGroup *phrases, const Perm *members, Places special) {
  Place named[SPECIAL_PAIRS] = {first_place(special)};
  unsigned count = 1;
  for (const Perm *member = members; count < SPECIAL_PAIRS; member++) {
    bool is_new = swaps_all(member, special);
    for (unsigned name = 0; name < count; name++)
      is_new &= ((perm_move_card(member, named[0]) ^ named[name]) & PLACE_PAIR) != 0;
    if (!is_new) continue;
    for (unsigned name = 0; name < count; name++)
      named[count | name] = perm_move_card(member, named[name]);
    count *= 2;
  }
  for (unsigned name = 0; name < SPECIAL_PAIRS; name++)
    set_label(phrases, named[name], LABEL_SPECIAL | name << LABEL_SHIFT);

  const Perm *twist = members + 1;
  while (perm_move_card(twist, named[0]) != named[0])
    twist++;
  for (unsigned name = 0; name < NAME_COUNT; name++) {
    Place place = named[name % SPECIAL_PAIRS] ^ (name < SPECIAL_PAIRS ? 0 : PLACE_BOTTOM);
    uint8_t label = perm_move_card(&phrases->home, perm_move_card(twist, place));
    phrases->twist[name] = (label & LABEL_NAME) >> LABEL_SHIFT;
  }
}

// A member made twice leaves the plain pairs the way up that they were.
static void side_plain_cards(PhraseGroup *phrases, const Perm *members, Places special) {
  Perm squares[ARRANGEMENT_COUNT];
  for (unsigned i = 0; i < ARRANGEMENT_COUNT; i++)
    squares[i] = perm_then(&members[i], &members[i]);
  Places side = orbit_of(first_place(~special), squares, ARRANGEMENT_COUNT);
  for (; side != 0; side &= side - 1)
    set_label(phrases, first_place(side), 0);
}

// Whether the switches take the pair to as many different pairs, none of them before it.
static bool leads_its_switches(unsigned pair, const Perm switches[SWITCH_COUNT]) {
  for (unsigned i = 1; i < SWITCH_COUNT; i++) {
    if ((switches[i].to[pair] & PLACE_PAIR) <= pair) return false;
  }
  return true;
}

static Perm plain_first(const Pattern *home) {
  Perm switches[SWITCH_COUNT];
  for (unsigned i = 0; i < SWITCH_COUNT; i++)
    switches[i] = switch_effect(i, PAIRS);
  Spots special = pattern_spots(home);
  Spots numbered = 0;
  Perm renumbering = perm_identity();
  unsigned next[2] = {0, PLAIN_PAIRS};
  // The leaders come first, then where each switch takes them, and then all that are left.
  for (unsigned pass = 0; pass <= SWITCH_COUNT; pass++) {
    for (unsigned from = 0; from < PAIRS; from++) {
      if (pass < SWITCH_COUNT && !leads_its_switches(from, switches)) continue;
      unsigned pair = switches[pass % SWITCH_COUNT].to[from] & PLACE_PAIR;
      if (numbered >> pair & 1) continue;
      numbered |= 1U << pair;
      renumbering.to[pair] = (Place)(next[special >> pair & 1]++ | (home->to[pair] & PLACE_BOTTOM));
    }
  }
  return renumbering;
}

bool phrase_group_build(PhraseGroup *phrases, Arena *arena) {
  Perm generators[GENERATOR_COUNT] = {perm_of_move(MOVE_FLIP, PAIRS)};
  for (unsigned i = 0; i < PHRASE_COUNT; i++)
    generators[1 + i] = effect_of(PHRASES[i]);
  *phrases = (PhraseGroup){.group = group_generate(arena, PAIRS, generators, GENERATOR_COUNT)};

  Places special = orbit_of(0, generators, GENERATOR_COUNT); // The top card is one of them.
  Perm members[ARRANGEMENT_COUNT];
  list_arrangements(generators, special, members);
  name_special_cards(phrases, members, special);
  side_plain_cards(phrases, members, special);
  phrases->plain_first = plain_first(&phrases->home);
  return phrases->group != NULL;
}

PlaceOrder place_order_of(Spots spots) {
  PlaceOrder order = {0};
  unsigned special = 0;
  unsigned plain = 0;
  for (unsigned pair = 0; pair < PAIRS; pair++) {
    if (spots >> pair & 1) {
      order.to[special++] = (Place)pair;
    } else {
      order.to[plain < SIMD_BYTES ? SIMD_BYTES + plain : SPECIAL_PAIRS + plain - SIMD_BYTES] =
          (Place)pair;
      plain++;
    }
  }
  return order;
}
