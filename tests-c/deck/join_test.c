// The four-list join and its lists, against trying every combination.
#include "deck/search/join/join.h"

#include "reference/deck_search.h"
#include "support/decks.h"
#include "support/testing.h"

static Alphabet alphabet;

static Deck after_sequence(const Deck *deck, Span sequence) {
  uint8_t moves[200];
  Writer out = {.data = moves, .capacity = sizeof moves};
  sequence_write(&alphabet, sequence, &out);
  return deck_after_moves(deck, writer_span(&out));
}

static bool reaches(const Perm *perm, Subgroup goal) {
  Perm upright = perm_upright(perm);
  for (unsigned pair = 0; pair < goal.placed; pair++) {
    bool loose = pair >= goal.placed - goal.loose;
    if ((loose ? upright.to[pair] & PLACE_PAIR : upright.to[pair]) != pair) return false;
  }
  return true;
}

// A count and a checksum of the sequences that reach a request's goal, in any order.
typedef struct {
  const JoinRequest *request;
  uint64_t count;
  uint64_t sum;
} Digest;

static void add_to_digest(Digest *digest, Span sequence) {
  Random hash = {0};
  for (size_t i = 0; i < sequence.length; i++)
    hash.state = random_next(&hash) + sequence.data[i];
  digest->count++;
  digest->sum += random_next(&hash);
}

static bool digest_candidates(void *context, const List *candidates) {
  Digest *digest = context;
  for (uint32_t i = 0; i < candidates->count; i++) {
    Span sequence = list_at(candidates, i);
    Perm end = sequence_effect(&alphabet, sequence);
    if (reaches(&end, digest->request->shape.goal)) add_to_digest(digest, sequence);
  }
  return digest->count % 3 != 0; // A pause must lose nothing.
}

static void try_all(Digest *digest, int part, Perm so_far, uint8_t *chunks, size_t length) {
  if (part == JOIN_LISTS) {
    if (reaches(&so_far, digest->request->shape.goal))
      add_to_digest(digest, (Span){chunks, length});
    return;
  }
  const List *list = &digest->request->lists[part];
  for (uint32_t i = 0; i < list->count; i++) {
    Span sequence = list_at(list, i);
    memcpy(chunks + length, sequence.data, sequence.length);
    try_all(digest, part + 1, sequence_after(&alphabet, &so_far, sequence, false), chunks,
            length + sequence.length);
  }
}

static Digest run_join(Arena *arena, JoinRequest *request) {
  Digest digest = {.request = request};
  request->alphabet = &alphabet;
  request->found = digest_candidates;
  request->context = &digest;
  for (request->worker = 0; request->worker < request->workers; request->worker++) {
    size_t mark = arena->used;
    Join *join = join_open(arena, request);
    while (join_status(join) == JOIN_WORKING)
      join_work(join, 5000);
    assert_int_equal(join_status(join), JOIN_EXHAUSTED);
    arena_release(arena, mark);
  }
  return digest;
}

static uint64_t assert_join_finds_all(Arena *arena, JoinRequest *request) {
  Digest found = run_join(arena, request);
  Digest expected = {.request = request};
  try_all(&expected, 0, perm_identity(), (uint8_t[JOIN_LISTS * LIST_MAX_STRIDE]){0}, 0);
  assert_int_equal(found.count, expected.count);
  assert_int_equal(found.sum, expected.sum);
  return found.count;
}

// Random members of a subgroup, repeats and all.
static List members(Arena *arena, const List *pool, Subgroup subgroup, uint32_t count,
                    Random *random) {
  List list;
  assert_true(list_reserve(&list, arena, count, pool->stride));
  while (list.count < count) {
    Span sequence = list_at(pool, random_below(random, pool->count));
    Perm effect = sequence_effect(&alphabet, sequence);
    if (reaches(&effect, subgroup)) list_append(&list, sequence.data, 1);
  }
  return list;
}

TEST(a_join_finds_what_trying_every_combination_does) {
  static const Shape SHAPES[] = {
      {26, {0, 0}, 1, .goal = {1, 0}}, {26, {0, 0}, 1, .goal = {3, 2}},
      {26, {0, 0}, 2, .goal = {2, 0}}, {7, {0, 0}, 3, .goal = {4, 1}},
      {5, {0, 0}, 4, .goal = {5, 0}},  {6, {0, 0}, 2, .goal = {6, 0}},
      {8, {0, 0}, 2, .goal = {8, 0}},  {17, {1, 0}, 1, .goal = {3, 1}},
      {9, {1, 0}, 3, .goal = {4, 0}},  {7, {2, 1}, 2, .goal = {5, 1}},
      {7, {2, 1}, 3, .goal = {7, 0}},
  };
  Random random = {4};
  for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
    TestArena *memory = test_arena_open(16 * MIB);
    alphabet_build(&alphabet, SHAPES[i].pairs);
    List pool;
    assert_true(
        list_of_quarters(&pool, &memory->arena, &alphabet, (Quarter){17, .may_be_shorter = true}));
    JoinRequest request = {.shape = SHAPES[i], .workers = 1 + i % 3, .seed = random_next(&random)};
    for (int part = 0; part < JOIN_LISTS; part++) {
      uint32_t count = part % 3 == 0 ? 24 : 9;
      request.lists[part] = members(&memory->arena, &pool, SHAPES[i].held, count, &random);
    }
    assert_true(shape_is_sound(&SHAPES[i]));
    assert_true(assert_join_finds_all(&memory->arena, &request) > 0);
    test_arena_close(memory);
  }
}

// All the marks go to one guess and one bin, which fills many times over.
TEST(a_join_loses_nothing_when_its_bins_overflow) {
  TestArena *memory = test_arena_open(16 * MIB);
  alphabet_build(&alphabet, 26);
  JoinRequest request = {.shape = {26, {0, 0}, 2, .goal = {26, 0}}, .workers = 1};
  for (int part = 0; part < JOIN_LISTS; part++)
    request.lists[part] = (List){ARENA_ZEROED(&memory->arena, uint8_t, 13), 1, 13, 13};
  assert_int_equal(assert_join_finds_all(&memory->arena, &request), 13 * 13 * 13 * 13);
  test_arena_close(memory);
}

// Too many to try one by one, but the guess must make no difference to what is found.
TEST(a_join_with_many_bins_finds_what_one_with_one_does) {
  TestArena *memory = test_arena_open(32 * MIB);
  alphabet_build(&alphabet, 19);
  Random random = {5};
  Deck deck = solvable_deck(38, &random);
  Deck target = deck_in_order(38);
  JoinRequest request = {.shape = {19, {0, 0}, 1, .goal = {7, 0}}, .workers = 1};
  Perm start = perm_of_deck(&deck, &target);
  cycle_extend_alphabet(&alphabet, &start);
  for (int part = 0; part < JOIN_LISTS; part++) {
    Quarter quarter = {14, .deck = part == 0 ? DECK_IN_FRONT : DECK_NOWHERE};
    assert_true(list_of_quarters(&request.lists[part], &memory->arena, &alphabet, quarter));
  }
  Digest in_many = run_join(&memory->arena, &request);
  request.shape.guessed = 2;
  Digest in_one = run_join(&memory->arena, &request);
  assert_true(in_one.count > 20);
  assert_int_equal(in_many.count, in_one.count);
  assert_int_equal(in_many.sum, in_one.sum);
  test_arena_close(memory);
}

TEST(last_quarters_reach_every_order_by_a_shortest_way) {
  enum { RADIUS = 15 };
  for (unsigned size = 2; size <= CONTEST_MAX_CARDS; size += 2) {
    TestArena *memory = test_arena_open(MIB);
    alphabet_build(&alphabet, size / 2);
    List list;
    assert_true(list_of_quarters(&list, &memory->arena, &alphabet,
                                 (Quarter){RADIUS, .may_be_shorter = true}));

    Deck start = deck_in_order(size);
    Ball *ball = ball_open(&start, RADIUS, false);
    bool *reached = ARENA_ZEROED(&memory->arena, bool, ball_count(ball));
    for (uint32_t i = 0; i < list.count; i++) {
      unsigned length = sequence_length(&alphabet, list_at(&list, i));
      Deck end = after_sequence(&start, list_at(&list, i));
      for (unsigned flips = 0; flips < 2; flips++, end = deck_after_move(&end, MOVE_FLIP)) {
        if (ball_distance(ball, &end) == length + flips) reached[ball_index(ball, &end)] = true;
      }
    }
    assert_null(memchr(reached, false, ball_count(ball)));
    ball_close(ball);
    test_arena_close(memory);
  }
}

TEST(the_shortest_of_a_list_come_to_its_front) {
  TestArena *memory = test_arena_open(MIB);
  alphabet_build(&alphabet, 23);
  List list;
  assert_true(
      list_of_quarters(&list, &memory->arena, &alphabet, (Quarter){12, .may_be_shorter = true}));
  Digest before = {0};
  for (uint32_t i = 0; i < list.count; i++)
    add_to_digest(&before, list_at(&list, i));

  // 53 sequences have up to 6 moves, and 87 up to 7.
  assert_int_equal(list_shortest(&list, &alphabet, 60).count, 60);
  Digest after = {0};
  for (uint32_t i = 0; i < list.count; i++) {
    unsigned length = sequence_length(&alphabet, list_at(&list, i));
    assert_true(i < 60 ? length <= 7 : length >= 7);
    add_to_digest(&after, list_at(&list, i));
  }
  assert_int_equal(after.sum, before.sum);
  test_arena_close(memory);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_join_finds_what_trying_every_combination_does),
      cmocka_unit_test(a_join_loses_nothing_when_its_bins_overflow),
      cmocka_unit_test(a_join_with_many_bins_finds_what_one_with_one_does),
      cmocka_unit_test(last_quarters_reach_every_order_by_a_shortest_way),
      cmocka_unit_test(the_shortest_of_a_list_come_to_its_front),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
