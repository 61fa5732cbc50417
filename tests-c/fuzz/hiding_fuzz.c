// The reader of lists to hide. Each entry must be a part of the text, with a letter in it.
#include "fuzz/harness.h"
#include "import/words/word_list.h"
#include "support/test_text.h"

bool fuzz(Arena *arena, Span input, Report *report) {
  const Text *text = test_text_open(arena, input, report);
  for (uint32_t index = 0, count = 1; text && index < smaller(count, 3); index++) {
    WordListFile file;
    if (!word_list_read_to_hide(arena, (Input){text, FORM_FILE}, index, &file, &count, report))
      return false;
    REQUIRE(file.entries.count > 0);
    for (uint32_t entry = 0; entry < file.entries.count; entry++) {
      Span typed = file.entries.entries[entry].typed;
      REQUIRE(typed.data >= text->utf8.data && span_end(typed) <= span_end(text->utf8));
      REQUIRE(look_at(file.entries.text, typed).letters > 0);
    }
  }
  return text;
}
