#include "deck/deck_file.h"
#include "fuzz/harness.h"

bool fuzz(Arena *arena, Span input, Report *report) {
  Span moves;
  if (!moves_read(arena, input, &moves, report)) return false;
  for (size_t i = 0; i < moves.length; i++)
    REQUIRE(moves.data[i] == MOVE_CUT || moves.data[i] == MOVE_SHUFFLE ||
            moves.data[i] == MOVE_FLIP);
  return true;
}
