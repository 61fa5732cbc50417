#include "base/character.h"
#include "base/file_kind.h"
#include "fuzz/harness.h"

bool fuzz(Arena *arena, Span input, Report *report) {
  Lines lines;
  if (!lines_open(arena, input, &lines, report)) return false;
  REQUIRE(file_kind_identify(lines, input) <= FILE_WORDS);
  Span text = lines.rest;
  for (Span rest = text; rest.length > 0;) {
    REQUIRE(!continues_character(rest.data[0]));
    character_take(&rest);
    REQUIRE(rest.length < text.length);
  }
  for (Line line; lines_next(&lines, &line);) {
    REQUIRE(line.text.length > 0 && !memchr(line.text.data, '\n', line.text.length));
    REQUIRE(line_number_at(text, (size_t)(line.text.data - text.data)) == line.number);
  }
  return true;
}
