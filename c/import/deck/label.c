#include "import/deck/label.h"

#include "import/title.h"

static bool is_ornament(uint32_t code) {
  return code != 0 && strchr("-=*_|+~>:.) \t,;\"", (int)code);
}

static bool is_no_digit(uint32_t code) {
  return !is_digit(code);
}

// "2. 3 1 2" and "2 AS" start with a label, but "2 3 1", "8..1" and "2H" do not.
static bool starts_after_a_number(Span gap, Span rest) {
  if (gap.length == 0 || rest.length == 0 || span_starts_with(gap, "..")) return false;
  if (strchr(".)", gap.data[0])) return gap.length > 1 || !is_digit(rest.data[0]);
  return has_any(rest, is_ascii_letter) || spans_are_equal(rest, span_of("0"));
}

Labelled labelled(const Text *text, Line line) {
  Span rest = line.data;
  if (rest.length > 2 && has_only(rest, is_ornament)) rest.length = line.data.length = 0;
  if (span_starts_with(rest, "•")) rest = span_after(rest, strlen("•"));
  if (rest.length > 1 && rest.data[1] == ' ') take_leading(&rest, is_ornament);
  Span after = rest;
  Span word = text_trim(text, take_leading(&after, is_no_digit));
  Span digits = take_leading(&after, is_digit);
  Span gap = take_leading(&after, is_ornament);
  const uint8_t *colon = rest.length > 0 ? memchr(rest.data, ':', rest.length) : NULL;
  bool is_numbered = digits.length > 0 && (!colon || digits.data < colon);
  Labelled result = {line, rest, 0, is_numbered && is_among(text, word, " DECK PACK STACK ")};
  if (colon || result.names_a_deck || (word.length == 0 && starts_after_a_number(gap, after))) {
    result.rest = colon ? span_between(colon + 1, span_end(rest)) : after;
    result.number = is_numbered ? digits_value(digits) : 0;
  }
  if (result.rest.length > 0 && span_end(result.rest)[-1] == '.') result.rest.length--;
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
