// Bytes that belong to someone else: a pointer and a length, with no terminator.
#pragma once

#include <stdbool.h>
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

static inline const uint8_t *span_end(Span bytes) {
  return bytes.data + bytes.length;
}

static inline Span span_between(const uint8_t *start, const uint8_t *end) {
  return (Span){start, (size_t)(end - start)};
}

static inline bool spans_are_equal(Span one, Span other) {
  return one.length == other.length && memcmp(one.data, other.data, one.length) == 0;
}

static inline bool span_starts_with(Span bytes, const char *prefix) {
  size_t length = strlen(prefix);
  return bytes.length >= length && memcmp(bytes.data, prefix, length) == 0;
}

static inline bool span_has(Span bytes, uint8_t byte) {
  return bytes.length > 0 && memchr(bytes.data, byte, bytes.length);
}

// 0 if there is none.
static inline uint8_t span_last(Span bytes) {
  return bytes.length > 0 ? bytes.data[bytes.length - 1] : 0;
}

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
