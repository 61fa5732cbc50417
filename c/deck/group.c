#include "deck/group.h"

// Each new generator at least doubles a level's group, and the whole has under 2^121 members.
enum { MAX_GENERATORS = 121, PLACE_CODES = 2 * PLACE_BOTTOM };

// Level i describes the members that hold the pairs before i in place.
typedef struct {
  Perm generators[MAX_GENERATORS];
  unsigned generator_count;
  Place orbit[DECK_MAX_CARDS]; // Where they can send pair i.
  unsigned orbit_size;
  bool reached[PLACE_CODES];
  Perm way_back[PLACE_CODES]; // For each place reached, a member that returns pair i from it.
} Level;

struct Group {
  unsigned pairs;
  Level levels[];
};

static bool contains_from(const Group *group, unsigned first, Perm perm) {
  for (unsigned pair = first; pair < group->pairs; pair++) {
    const Level *level = &group->levels[pair];
    if (!level->reached[perm.to[pair]]) return false;
    perm = perm_then(&perm, &level->way_back[perm.to[pair]]);
  }
  return true;
}

static void add_generator(Group *group, unsigned pair, const Perm *generator);

// A member either takes `pair` somewhere new or, led back, is a member of the next level.
static void add_member(Group *group, unsigned pair, Perm member) {
  Level *level = &group->levels[pair];
  Place place = member.to[pair];
  if (level->reached[place]) {
    Perm rest = perm_then(&member, &level->way_back[place]);
    add_generator(group, pair + 1, &rest);
    return;
  }
  level->reached[place] = true;
  level->way_back[place] = perm_inverse(&member, group->pairs);
  level->orbit[level->orbit_size++] = place;
  for (unsigned i = 0; i < level->generator_count; i++)
    add_member(group, pair, perm_then(&member, &level->generators[i]));
}

static void add_generator(Group *group, unsigned pair, const Perm *generator) {
  if (contains_from(group, pair, *generator)) return;
  Level *level = &group->levels[pair];
  level->generators[level->generator_count++] = *generator;
  unsigned known = level->orbit_size;
  for (unsigned i = 0; i < known; i++) {
    Perm way_out = perm_inverse(&level->way_back[level->orbit[i]], group->pairs);
    add_member(group, pair, perm_then(&way_out, generator));
  }
}

Group *group_generate(Arena *arena, unsigned pairs, const Perm *generators, size_t count) {
  Group *group = arena_take_zeroed(arena, 1, sizeof(Group) + pairs * sizeof(Level));
  if (!group) return NULL;
  group->pairs = pairs;
  for (unsigned pair = 0; pair < pairs; pair++)
    add_member(group, pair, perm_identity());
  for (size_t i = 0; i < count; i++)
    add_generator(group, 0, &generators[i]);
  return group;
}

Group *group_build(Arena *arena, unsigned pairs) {
  const Perm moves[] = {perm_of_move(MOVE_CUT, pairs), perm_of_move(MOVE_SHUFFLE, pairs),
                        perm_of_move(MOVE_FLIP, pairs)};
  return group_generate(arena, pairs, moves, COUNT_OF(moves));
}

const Perm *group_way_back(const Group *group, unsigned pair, Place place) {
  const Level *level = &group->levels[pair];
  return level->reached[place] ? &level->way_back[place] : NULL;
}

bool group_contains(const Group *group, const Perm *perm) {
  return contains_from(group, 0, *perm);
}

double group_order(const Group *group) {
  double order = 1;
  for (unsigned pair = 0; pair < group->pairs; pair++)
    order *= group->levels[pair].orbit_size;
  return order;
}

Perm group_random_member(const Group *group, Random *random) {
  Perm member = perm_identity();
  for (unsigned pair = 0; pair < group->pairs; pair++) {
    const Level *level = &group->levels[pair];
    Place place = level->orbit[random_below(random, level->orbit_size)];
    member = perm_then(&member, &level->way_back[place]);
  }
  return member;
}
