// Builds text in memory. A write that finds no room sets `failed`, so callers check once, at the
// end.
#pragma once

#include "base/arena.h"
#include "base/span.h"

typedef struct {
  Arena *arena; // Where to grow; NULL for a buffer of fixed capacity.
  uint8_t *data;
  size_t length;
  size_t capacity;
  bool failed;
} Writer;

void write_span(Writer *writer, Span bytes);
void write_text(Writer *writer, const char *text);
void write_char(Writer *writer, char character);
void write_number(Writer *writer, uint64_t number);
void write_grouped_number(Writer *writer, uint64_t number); // 13,793
void write_json_string(Writer *writer, Span utf8);

static inline Span writer_span(const Writer *writer) {
  return (Span){writer->data, writer->length};
}
