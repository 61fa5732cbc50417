#include "import/scan.h"

bool is_one_of(uint32_t code, const char *set) {
  return code != 0 && code < ASCII_CODES && strchr(set, (int)code);
}

static Span take_bytes(Span *rest, const char *set, bool are_in_it) {
  const uint8_t *start = rest->data;
  while (rest->length > 0 && is_one_of(rest->data[0], set) == are_in_it)
    *rest = span_after(*rest, 1);
  return span_between(start, rest->data);
}

Span take_any(Span *rest, const char *set) {
  return take_bytes(rest, set, true);
}

Span take_until(Span *rest, const char *set) {
  return take_bytes(rest, set, false);
}

Span trim_any(Span part, const char *set) {
  take_any(&part, set);
  while (is_one_of(span_last(part), set))
    part.length--;
  return part;
}

static char in_small(uint8_t byte) {
  return (char)(is_upper(byte) ? byte - 'A' + 'a' : byte);
}

unsigned take_choice(Span *rest, const char *choices) {
  for (unsigned number = 1; choices; number++) {
    size_t same = 0;
    while (same < rest->length && choices[same] && choices[same] != '|' &&
           choices[same] == in_small(rest->data[same]))
      same++;
    if (choices[same] == '|' || choices[same] == '\0') {
      *rest = span_after(*rest, same);
      return number;
    }
    choices = strchr(choices + same, '|');
    if (choices) choices++;
  }
  return 0;
}

bool mentions(Span part, const char *choices) {
  for (; part.length > 0; part = span_after(part, 1))
    if (strchr(choices, in_small(*part.data)) && take_choice(&part, choices)) return true;
  return false;
}

Span take_while(const Text *text, Span *rest, bool (*test)(Character), bool wanted) {
  const uint8_t *start = rest->data;
  for (Span ahead = *rest; ahead.length > 0 && test(text_take(text, &ahead)) == wanted;)
    *rest = ahead;
  return span_between(start, rest->data);
}

Span take_to_last_letter(const Text *text, Span *rest) {
  const uint8_t *start = rest->data;
  for (Span ahead = *rest; ahead.length > 0;)
    if (is_letter(text_take(text, &ahead))) *rest = ahead;
  return span_between(start, rest->data);
}
