// One half of a four-list join. For a guess at where some cards are in the middle of a sequence,
// it finds every pair of an outer and an inner sequence that takes them there, and marks down
// where the next cards go. The second half of a join works backwards from the end.
#pragma once

#include "deck/search/join/bins.h"
#include "deck/search/join/list.h"

// Marks are written this many at a time, so a buffer needs as many to spare.
enum { MARK_BURST = 8 };

// An inner sequence, ready for use. Its spare lanes hold the rest, to fill half a cache line.
typedef union {
  Perm perm;
  struct {
    Place first_lanes[DECK_MAX_PAIRS - 2];
    uint64_t last_lanes : 16;
    uint64_t key : 24; // Where the guessed cards come from, with a 0 for the last of them.
    uint64_t index : 24;
  };
} Row;

typedef enum {
  HALF_COUNTING_OUTER,
  HALF_FILING_OUTER,
  HALF_COUNTING_ROWS,
  HALF_FILING_ROWS,
  HALF_AIMING_ROWS,
  HALF_READY,
} HalfPhase;

typedef struct {
  const Alphabet *alphabet;
  Shape shape;
  List outer;
  List inner;
  bool undo;
  Place guess[MAX_GUESSED];

  HalfCost cost;
  Bytes mark_mask; // The bits of two marks on which the halves of a join have to agree.
  uint8_t digits[2 * PLACE_BOTTOM]; // Each place as a digit of a key.

  // The outer sequences, sorted by where they put the guessed cards.
  uint32_t *run_starts;
  Mark *outer_marks;
  uint32_t *outer_indexes;
  uint32_t longest_run;

  // The inner ones, roughly in that order too, so that a scan of them reads memory in order.
  Row *rows;
  uint32_t *row_starts;
  uint32_t *marks_through; // For each row scanned, the marks made by it and those before it.

  HalfPhase phase;
  uint32_t cursor; // The next sequence or row, in any phase.
  uint32_t marks_made;
  Mark fetched; // Of no use but to keep the compiler from dropping reads that fill the cache.
} Half;

// The fields up to `undo` must be set. Returns false if there is no memory.
bool half_open(Half *half, Arena *arena);
double half_bytes(const Shape *shape, const HalfSize *size);

// Turns to a guess, which takes calls to half_prepare until the phase is HALF_READY.
void half_aim(Half *half, const Place guess[MAX_GUESSED]);
double half_prepare(Half *half);

// Takes another place for the last guessed card: that needs no preparing.
void half_turn_to(Half *half, Place last_guess);

// The half must be ready.
Marker half_marker(Half *half);

// Finds the sequences behind marks: `outers` comes with the marks' serial numbers in the scan, and
// it and `inners` leave with indexes in the two lists.
void half_trace(const Half *half, uint32_t count, uint32_t *outers, uint32_t *inners);
