// One half of the join for routes. For a guess at the spots in the middle of a route, it takes each
// tail and link back from there, finds in the atlas the entries that have the spots that this
// gives, and marks their patterns.
#pragma once

#include "deck/search/join/bins.h"
#include "deck/search/phases/atlas.h"

enum { MAX_TAILS = 1 << 18 };

typedef struct {
  double heads;
  double marks; // For each guess.
} RouteSize;

typedef struct {
  double entry; // To count and file it.
  double row;   // A tail and a link.
  double mark;
  double find; // To trace a mark back to its sequences, and check them.
} RouteCost;

RouteCost route_cost(RouteSize size);

// How many rows it takes to make the marks, and how many tails there are for that.
double route_rows(RouteSize size);
double route_tails(RouteSize size);

typedef struct {
  Atlas atlas;
  List tails;
  RouteSize size;
  RouteCost cost;
  LinkSpots links_back;

  PlaceOrder guess;
  uint32_t first_tail; // Of the batch.
  bool is_cut_short;   // Set it to end the scan for this guess.
} RouteHalf;

// Returns false if there is no memory.
bool route_half_open(RouteHalf *half, Arena *arena, const Way *way, Batch *batch, RouteSize size);
double route_half_bytes(RouteSize size);

// The atlas must be built before it is used.
Marker route_half_marker(RouteHalf *half);

enum { ROUTE_HALF_PIECES = 4 };

// The pieces behind a mark, from the head to the tail.
void route_half_trace(const RouteHalf *half, uint32_t serial, Span pieces[ROUTE_HALF_PIECES]);
