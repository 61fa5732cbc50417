// One half of a four-list join. For a guess at where some cards are in the middle of a sequence,
// it finds every pair of an outer and an inner sequence that takes them there, and marks down
// where the next cards go. The second half of a join works backwards from the end.
#pragma once

#include "deck/search/list.h"
#include "deck/search/shape.h"

// Marks are written this many at a time, so a buffer needs as many to spare.
enum { MARK_BURST = 8 };

// An inner sequence, ready for use. Its spare lanes hold the rest, to fill half a cache line.
typedef union {
  Perm perm;
  struct {
    Place first_lanes[DECK_MAX_PAIRS - 2];
    uint64_t last_lanes : 16;
    uint64_t key : 24; // Where the guessed cards come from, but for the last of them.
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
  Perm start;
  bool undo;

  // The outer sequences, sorted by where they put the guessed cards.
  uint32_t *run_starts;
  Mark *outer_marks;
  uint32_t *outer_indexes;
  uint32_t longest_run;

  // The inner ones, roughly in that order too, so that a scan of them reads memory in order.
  Row *rows;
  uint32_t *row_starts;
  uint32_t *marks_through; // For each row scanned, the marks made by it and those before it.

  Place guess[MAX_GUESSED];
  HalfPhase phase;
  uint32_t cursor; // The next sequence or row, in any phase.
  uint32_t marks_made;
} Half;

// The fields up to `undo` must be set. Returns false if there is no memory.
bool half_open(Half *half, Arena *arena);
double half_bytes(const Shape *shape, const HalfSize *size);

// Turns to a guess, which takes calls to half_prepare until the phase is HALF_READY.
void half_aim(Half *half, const Place guess[MAX_GUESSED]);
double half_prepare(Half *half);

// Starts the scan again, with another place for the last guessed card: that needs no preparing.
void half_rewind(Half *half, Place last_guess);

// Scans on until `wanted` marks are made, or up to `longest_run` more, and returns their number.
uint32_t half_scan(Half *half, Mark *marks, uint32_t wanted);

static inline bool half_scanned(const Half *half) {
  return half->cursor == half->inner.count;
}

// The two sequences behind the scan's mark number `serial`.
void half_trace(const Half *half, uint32_t serial, Span *outer, Span *inner);
