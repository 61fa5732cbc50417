// Reads the players' lists for a round: a line each, with its words as they come off a score pad.
#pragma once

#include "words/play/round.h"

// Spaces, commas and semicolons part the words. Numbers are passed over, since lists are often
// numbered or have their points beside them. False when memory runs out.
bool claims_read(Arena *arena, const Text *lists, Round *round);
