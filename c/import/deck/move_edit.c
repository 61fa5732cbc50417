#include "import/deck/move_edit.h"

#include "base/numbers.h"

static void drop_last_gap(Writer *out) {
  while (is_one_of(span_last(writer_span(out)), " ,"))
    out->length--;
}

// Letters run together, and anything else stands apart.
static void write_moves(Routine moves, Writer *out) {
  if (moves.count == 0) return;
  size_t word = out->length;
  while (word > 0 && strchr("CSFIO'", out->data[word - 1]))
    word--;
  bool runs_on = moves.steps[0].letter && (word == 0 || out->data[word - 1] == ' ');
  if (out->length > 0 && !runs_on && out->data[out->length - 1] > ' ') write_char(out, ' ');
  routine_write(moves, out);
}

static Routine moves_between(Routine routine, uint32_t first, uint32_t end) {
  return (Routine){routine.steps + first, end - first};
}

static void write_without_counts(const Script *script, Span part, Writer *out) {
  for (const Term *term = script->terms; term < script->terms + script->term_count; term++) {
    if (!term->is_count || term->typed.data < part.data || term->typed.data >= span_end(part))
      continue;
    write_span(out, span_between(part.data, term->typed.data));
    part = span_between(span_end(term->typed), span_end(part));
  }
  write_span(out, part);
}

static uint32_t first_move_of(const Script *script, uint32_t term) {
  return term < script->term_count ? script->terms[term].first_move : script->routine.count;
}

void script_write_edited(const Script *script, Span typed, MoveEdit edit, Writer *out) {
  Routine all = script->routine;
  uint32_t start = smaller(edit.at, all.count);
  uint32_t end = start + smaller(edit.removed, all.count - start);

  // The terms from `first` up to `after` are cut into.
  uint32_t first = 0;
  while (first < script->term_count && first_move_of(script, first + 1) <= start)
    first++;
  uint32_t after = first;
  while (first_move_of(script, after) < end)
    after++;
  const uint8_t *kept_to = first > 0 ? span_end(script->terms[first - 1].typed) : typed.data;
  if (first < script->term_count) kept_to = script->terms[first].typed.data;
  const uint8_t *kept_from = after > first ? span_end(script->terms[after - 1].typed) : kept_to;

  write_without_counts(script, span_between(typed.data, kept_to), out);
  write_moves(moves_between(all, first_move_of(script, first), start), out);
  write_moves(edit.inserted, out);
  write_moves(moves_between(all, end, first_move_of(script, after)), out);

  drop_last_gap(out);
  Span rest = span_between(kept_from, span_end(typed));
  if (out->length > 0 && rest.length > 0 && !is_one_of(rest.data[0], " ,\r\n"))
    write_char(out, ' ');
  write_without_counts(script, rest, out);
  drop_last_gap(out);
}
