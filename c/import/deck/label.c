#include "import/deck/label.h"

#include "import/title.h"

static const char ORNAMENTS[] = "-=*_|+~>:.) \t,;\"";

// "2. 3 1 2" and "2 AS" start with a label, but "2 3 1", "8..1" and "2H" do not.
static bool starts_after_a_number(Span gap, Span rest) {
  if (gap.length == 0 || rest.length == 0 || span_starts_with(gap, "..")) return false;
  if (is_one_of(gap.data[0], ".)")) return gap.length > 1 || !is_digit(rest.data[0]);
  return has_any(rest, is_ascii_letter) || spans_are_equal(rest, span_of("0"));
}

Labelled labelled(const Text *text, Line line) {
  Span rest = line.data;
  if (rest.length > 2 && trim_any(rest, ORNAMENTS).length == 0) rest.length = line.data.length = 0;
  take_choice(&rest, "•");
  if (rest.length > 1 && rest.data[1] == ' ') take_any(&rest, ORNAMENTS);
  Span after = rest;
  Span word = text_trim(text, take_until(&after, "0123456789"));
  Span digits = take_leading(&after, is_digit);
  Span gap = take_any(&after, ORNAMENTS);
  const uint8_t *colon = rest.length > 0 ? memchr(rest.data, ':', rest.length) : NULL;
  bool is_numbered = digits.length > 0 && (!colon || digits.data < colon);
  Labelled result = {line, rest, 0, is_numbered && is_among(text, word, " DECK PACK STACK ")};
  if (colon || result.names_a_deck || (word.length == 0 && starts_after_a_number(gap, after))) {
    result.rest = colon ? span_between(colon + 1, span_end(rest)) : after;
    result.number = is_numbered ? digits_value(digits) : 0;
  }
  result.rest.length -= span_last(result.rest) == '.';
  result.rest = text_trim(text, result.rest);
  return result;
}

bool labelled_take(Lines *lines, Labelled *taken) {
  Line line;
  for (bool after_rule = false; line_take_data(lines, &line); after_rule = true) {
    line.after_blank |= after_rule;
    *taken = labelled(lines->text, line);
    if (taken->line.data.length > 0) return true;
  }
  return false;
}
