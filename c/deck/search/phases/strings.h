// The four lists of the finish, which are strings of phrases with routes and switches among them.
//
// Every cycle of a route and phrases can be split between the lists in many ways, on purpose. Each
// way falls under a different guess, so the join need make only a few of its guesses:
//
// - Where the two halves meet, in the middle and at the ends, both have a switch. Only the sum of
//   the two counts, which makes 4 ways at each meeting.
// - The first list has its route at any of several points, and the cycle can be turned to suit.
//
// On a small budget the lists themselves cost too much. They may then be *thinned* to the strings
// that leave one special pair at its place. Four such strings are eight times as likely to make a
// cycle, so shorter lists will do. It gives up the ways to split, and a few moves.
#pragma once

#include "deck/search/join/join.h"
#include "deck/search/phases/routes.h"

typedef struct {
  unsigned turns;      // The phrases round the route in the first list, and so its points there.
  unsigned inner[2];   // The phrases of free choice in the second list and the third.
  uint32_t last_count; // The last list has the shortest strings, as many as this before thinning.
  bool is_thinned;
} StringSizes;

typedef struct {
  ListSizes lists;
  double cycles; // That differ; for thinned lists, as many as would hold the same answers.
  double ways;   // To split each.
  double length; // Of a typical one, less its route.
} StringForecast;

StringForecast strings_forecast(StringSizes sizes, double routes);

// The alphabet has the plain pairs first. Returns false if there is no memory.
bool strings_list(StringSizes sizes, const List *routes, const Alphabet *alphabet, Arena *arena,
                  List lists[JOIN_LISTS]);
