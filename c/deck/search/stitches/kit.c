#include "deck/search/stitches/kit.h"

static Stitch stitch_of(const Alphabet *alphabet, Span loop, size_t start, uint64_t switched) {
  Stitch stitch = {perm_identity(), .faros = (uint8_t)loop.length, .switched = (uint8_t)switched};
  for (size_t i = 0; i < loop.length; i++) {
    bool is_out = (loop.data[(start + i) % loop.length] == MOVE_OUT) ^ (switched >> i & 1);
    stitch.outs |= (uint64_t)is_out << i;
    stitch.moves += 1 + is_out;
    stitch.effect = perm_then(&stitch.effect, &alphabet->faros[is_out]);
  }
  stitch.effect = perm_then(&stitch.effect, &alphabet->forward[SWITCH_CHUNK + switched]);
  stitch.effect = least_touching(&stitch.effect, alphabet->pairs);
  return stitch;
}

// Takes no stitch that does the same as one as short.
static void add(Rack *rack, const Stitch *stitch, unsigned pairs) {
  for (const Stitch *held = rack->stitches; held < rack->stitches + rack->count; held++) {
    if (held->moves <= stitch->moves && perm_equal(&held->effect, &stitch->effect, pairs)) return;
  }
  rack->touched[rack->count] = pairs_touched(&stitch->effect, pairs);
  rack->stitches[rack->count++] = *stitch;
}

// Racks that have no memory yet are only counted.
static void add_each_stitch(Kit *kit, const Alphabet *alphabet, const Catalogue *catalogue) {
  const unsigned switches = 1U << switch_reach(alphabet->pairs);
  for (const char *const *loop = catalogue->loops; *loop; loop++) {
    Span faros = span_of(*loop);
    for (unsigned i = 0; i < faros.length * switches; i++) {
      Stitch stitch = stitch_of(alphabet, faros, i / switches, i % switches);
      int first_pair = __builtin_ctz(pairs_touched(&stitch.effect, alphabet->pairs));
      Rack *rack = &kit->racks[stitch.outs & 1][first_pair];
      if (rack->stitches) {
        add(rack, &stitch, alphabet->pairs);
      } else {
        rack->count++;
      }
    }
  }
}

static bool make_room(Rack *rack, Arena *arena) {
  size_t room = rack->count + RACK_GROUP;
  *rack = (Rack){ARENA_TAKE(arena, Stitch, rack->count), .touched = ARENA_TAKE(arena, Pairs, room)};
  if (rack->touched) memset(rack->touched, UINT8_MAX, room * sizeof(Pairs));
  return rack->stitches && rack->touched;
}

bool kit_fill(Kit *kit, Arena *arena, const Alphabet *alphabet, const Catalogue *catalogue) {
  *kit = (Kit){0};
  add_each_stitch(kit, alphabet, catalogue);
  for (unsigned i = 0; i < 2 * DECK_MAX_PAIRS; i++) {
    if (!make_room(&kit->racks[i % 2][i / 2], arena)) return false;
  }
  add_each_stitch(kit, alphabet, catalogue);
  return true;
}

void stitch_in(const Stitch *stitch, const Faros *draft, unsigned at, Faros *result) {
  memcpy(result->is_out, draft->is_out, at);
  for (unsigned i = 0; i < stitch->faros; i++)
    result->is_out[at + i] = stitch->outs >> i & 1;
  bool *rest = &result->is_out[at + stitch->faros];
  memcpy(rest, &draft->is_out[at], draft->count - at);
  for (unsigned i = 0; stitch->switched >> i; i++)
    rest[i] ^= stitch->switched >> i & 1;
  result->count = draft->count + stitch->faros;
  result->ends_in_cut = draft->ends_in_cut;
}
