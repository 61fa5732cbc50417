// The reader of lists to hide. Each entry must be a part of the text, with a letter in it.
#include "fuzz/harness.h"
#include "import/words/hiding.h"
#include "support/test_text.h"

bool fuzz(Arena *arena, Span input, Report *report) {
  const Text *text = test_text_open(arena, input, report);
  Lists lists = (Lists)(input.length % (LISTS_COLUMNS + 1));
  HidingFile file;
  if (!text || !hiding_open(&file, arena, (Input){text, FORM_FILE}, lists, report)) return false;
  for (uint32_t index = 0; index < smaller(file.count, 3); index++) {
    ListToHide list;
    if (!hiding_read(&file, index, arena, &list, report)) return false;
    REQUIRE(list.entries.count > 0);
    for (uint32_t entry = 0; entry < list.entries.count; entry++) {
      Span typed = list.entries.entries[entry].typed;
      REQUIRE(typed.data >= text->utf8.data && span_end(typed) <= span_end(text->utf8));
      REQUIRE(look_at(list.entries.text, typed).letters > 0);
    }
  }
  return true;
}
