// The native programs that the word searches are measured against.
//
//     word_peers lines automaton|staged|trie|floor SIDE GAMES WORDS SECONDS
//     word_peers boggle letters|neighbours SIDE GAMES WORDS SECONDS
//
// prints a JSON object: the time of a pass in its fastest batch, and a digest of the occurrences.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench/peer.h"
#include "import/words/exact.h"
#include "support/test_arena.h"
#include "support/test_text.h"

void require(bool condition, const char *complaint) {
  if (condition) return;
  (void)fprintf(stderr, "word_peers: %s\n", complaint);
  exit(2);
}

void *take(Arena *arena, size_t count, size_t size) {
  void *block = arena_take_zeroed(arena, count, size);
  require(block, "out of memory");
  return block;
}

static void make_pass(Race *race, Peer peer) {
  Hit *hit = race->hits;
  for (uint32_t game = 0; game < race->puzzle.games.count; game++) {
    const uint8_t *tiles = race->tiles + game * race->side * race->side;
    hit = peer.scan(peer.index, tiles, hit, &race->points[game]);
    race->hit_ends[game] = (uint32_t)(hit - race->hits);
  }
}

// The floor: no search, but a store for each occurrence that the last pass found, of the two bytes
// that the kernel's records have.
static void write_records(Race *race, Peer peer) {
  volatile uint16_t *records = peer.index;
  uint32_t count = race->hit_ends[race->puzzle.games.count - 1];
#pragma GCC unroll 8
  for (uint32_t record = 0; record < count; record++)
    records[record] = (uint16_t)count;
}

typedef void Pass(Race *race, Peer peer);

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double fastest_pass(Pass *pass, Race *race, Peer peer, double seconds) {
  static const double BATCH_SECONDS = 0.005;
  double fastest = HUGE_VAL;
  for (double end = now() + seconds; now() < end;) {
    double start = now();
    uint32_t passes = 0;
    for (; passes == 0 || now() < start + BATCH_SECONDS; passes++)
      pass(race, peer);
    double each = (now() - start) / passes;
    if (each < fastest) fastest = each;
  }
  return fastest;
}

// The benchmark script sums the same hash over Parlour's occurrences.
static void print_result(const Race *race, double seconds) {
  uint32_t digest = 0;
  uint64_t points = 0;
  for (uint32_t game = 0, hit = 0; game < race->puzzle.games.count; game++) {
    points += race->points[game];
    for (; hit < race->hit_ends[game]; hit++) {
      uint32_t line = entry_of(&race->puzzle, race->hits[hit].word)->line;
      uint32_t hash = (line * 0x9E3779B1U ^ (game << 8 | race->hits[hit].place)) * 0x85EBCA6BU;
      digest += hash ^ hash >> 15;
    }
  }
  printf("{\"seconds\": %.9f, \"points\": %llu, \"digest\": %u}\n", seconds,
         (unsigned long long)points, digest);
}

static const Text *read_file(Arena *arena, const char *path, Report *report) {
  FILE *file = fopen(path, "rb");
  require(file && fseek(file, 0, SEEK_END) == 0, "cannot open a file");
  size_t length = (size_t)ftell(file);
  uint8_t *data = take(arena, length, 1);
  rewind(file);
  require(fread(data, 1, length, file) == length && fclose(file) == 0, "cannot read a file");
  const Text *text = test_text_open(arena, (Span){data, length}, report);
  require(text, "a file is not text");
  return text;
}

int main(int count, char **arguments) {
  require(count == 7, "expected RULE METHOD SIDE GAMES WORDS SECONDS");
  bool is_classic = strcmp(arguments[1], "boggle") == 0;
  const char *method = arguments[2];
  Arena *arena = &test_arena_open((size_t)1 << 30)->arena;
  Report *report = take(arena, 1, sizeof *report);
  Race race = {arena, .side = (uint32_t)strtoul(arguments[3], NULL, 10)};
  Puzzle *puzzle = &race.puzzle;
  const Text *games = read_file(arena, arguments[4], report);
  const Text *words = read_file(arena, arguments[5], report);
  require(
      exact_games_read(arena, games, (GridSize){race.side, race.side}, &puzzle->games, report) &&
          exact_list_read(arena, words, &puzzle->entries, report),
      "cannot make sense of a file");
  puzzle->rules = USUAL_RULES;
  puzzle->rules.kind = is_classic ? KIND_BOARD : KIND_CONTEST;
  puzzle->rules = rules_for(puzzle->rules, &puzzle->games, false);
  require(puzzle_spell(puzzle, arena, report), "out of memory");

  uint32_t tile_count = (uint32_t)count_all_tiles(&puzzle->games);
  race.tiles = take(arena, tile_count, 1);
  for (uint32_t tile = 0; tile < tile_count; tile++)
    race.tiles[tile] = letters_at(puzzle, puzzle->games.grids, tile)->letters[0];
  // Not zeroed, since most of it is never used.
  race.hits = arena_take(arena, puzzle->games.count, MOST_GAME_HITS * sizeof(Hit));
  require(race.hits, "out of memory");
  race.hit_ends = take(arena, puzzle->games.count, sizeof(uint32_t));
  race.points = take(arena, puzzle->games.count, sizeof(uint32_t));
  Peer peer = (is_classic ? path_peer : line_peer)(&race, method);
  make_pass(&race, peer);
  bool is_floor = strcmp(method, "floor") == 0;
  if (is_floor) peer.index = take(arena, race.hit_ends[puzzle->games.count - 1], sizeof(uint16_t));
  double seconds = strtod(arguments[6], NULL);
  print_result(&race, fastest_pass(is_floor ? write_records : make_pass, &race, peer, seconds));
  return 0;
}
