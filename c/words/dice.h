// The 25 dice of Big Boggle.
#pragma once

#include "base/random.h"
#include "base/writer.h"

// Shakes the dice into a 5 by 5 grid, and writes it as a line of a games file.
void dice_write_game(Random *random, Writer *out);
