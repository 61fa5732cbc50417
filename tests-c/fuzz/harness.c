#include "fuzz/harness.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/test_arena.h"
#include "support/test_text.h"

enum { ARENA_BYTES = 64 << 20 };

void require_at(bool holds, const char *condition, const char *file, int line) {
  if (holds) return;
  (void)fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
  abort();
}

void require_sound_problem(Arena *arena, const Problem *problem) {
  REQUIRE(problem->code != PROBLEM_NONE && problem->code != PROBLEM_OUT_OF_MEMORY);
  Writer json = {.arena = arena};
  json_problem(&(Json){.out = &json}, NULL, problem);
  REQUIRE(!json.failed && is_well_formed_utf8(writer_span(&json)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static TestArena *memory;
  if (!memory) memory = test_arena_open(ARENA_BYTES);
  Arena *arena = &memory->arena;
  Report report = {0};
  if (!fuzz(arena, (Span){data, size}, &report)) require_sound_problem(arena, &report.error);
  for (uint32_t i = 0; i < report.warning_count; i++)
    require_sound_problem(arena, &report.warnings[i]);
  arena_release(arena, 0);
  return 0;
}
