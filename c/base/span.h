// Bytes that belong to someone else: a pointer and a length, with no terminator.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  const uint8_t *data;
  size_t length;
} Span;

static inline Span span_of(const char *text) {
  return (Span){(const uint8_t *)text, strlen(text)};
}

// What is left after the first `count` bytes.
static inline Span span_after(Span bytes, size_t count) {
  return (Span){bytes.data + count, bytes.length - count};
}

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
