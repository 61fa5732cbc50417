// Turns a budget of work and memory into the plan that is expected to save the most moves.
#pragma once

#include "deck/search/search.h"
#include "deck/search/staged/plan.h"

// `kept` is NULL, or an earlier plan whose table is there for the taking.
Plan plan_shortening(const Search *search, Terms terms, const Plan *kept);
