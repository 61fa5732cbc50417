#include "base/text.h"

#include "base/character.h"
#include "base/lines.h"

enum { CTRL_Z = 0x1A, REPLACEMENT_CHARACTER = 0xFFFD };

typedef enum { NOT_UTF16, UTF16_LITTLE, UTF16_BIG } Utf16Order;

static bool starts_with(Span bytes, const char *prefix) {
  size_t length = strlen(prefix);
  return bytes.length >= length && memcmp(bytes.data, prefix, length) == 0;
}

// Documents that people take for text files, by their first bytes.
static const char *document_format(Span bytes) {
  static const struct {
    const char *signature;
    const char *format;
  } FORMATS[] = {
      {"PK\3\4", "a binary file (a spreadsheet, Word or zip file)"},
      {"\xD0\xCF\x11\xE0", "a binary file (an Excel or Word file)"},
      {"%PDF-", "a binary file (a PDF)"},
      {"{\\rtf", "a rich text (RTF) file"},
      {"\x89PNG", "a binary file (a picture)"},
      {"\xFF\xD8\xFF", "a binary file (a picture)"},
      {"<!DOCTYPE", "a web page"},
      {"<!doctype", "a web page"},
      {"<html", "a web page"},
  };
  for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
    if (starts_with(bytes, FORMATS[i].signature)) return FORMATS[i].format;
  }
  return NULL;
}

static void write_utf8(Writer *out, uint32_t code) {
  if (code < 0x80) {
    write_char(out, (char)code);
    return;
  }
  unsigned more = 1U + (code >= 0x800) + (code >= 0x10000);
  write_char(out, (char)(0xFF80U >> more | code >> 6 * more));
  while (more-- > 0)
    write_char(out, (char)(0x80 | (code >> 6 * more & 0x3F)));
}

// Without a byte order mark, UTF-16 still shows in the zero bytes of its first characters.
static Utf16Order utf16_order(Span bytes) {
  if (starts_with(bytes, "\xFF\xFE")) return UTF16_LITTLE;
  if (starts_with(bytes, "\xFE\xFF")) return UTF16_BIG;
  if (bytes.length < 4 || bytes.length % 2 != 0) return NOT_UTF16;
  const uint8_t *first = bytes.data;
  if (first[0] && !first[1] && first[2] && !first[3]) return UTF16_LITTLE;
  if (!first[0] && first[1] && !first[2] && first[3]) return UTF16_BIG;
  return NOT_UTF16;
}

static uint32_t utf16_unit(Span bytes, size_t at, Utf16Order order) {
  size_t high = order == UTF16_LITTLE;
  return (uint32_t)bytes.data[at + high] << 8 | bytes.data[at + 1 - high];
}

static void write_from_utf16(Writer *out, Span bytes, Utf16Order order) {
  enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };
  for (size_t at = 0; at + 2 <= bytes.length; at += 2) {
    uint32_t code = utf16_unit(bytes, at, order);
    uint32_t next = at + 4 <= bytes.length ? utf16_unit(bytes, at + 2, order) : 0;
    if (code - HIGH_SURROGATE < SURROGATES && next - LOW_SURROGATE < SURROGATES) {
      code = 0x10000 + (code - HIGH_SURROGATE) * SURROGATES + (next - LOW_SURROGATE);
      at += 2;
    } else if (code - HIGH_SURROGATE < 2 * SURROGATES) {
      code = REPLACEMENT_CHARACTER;
    }
    write_utf8(out, code);
  }
  // Half a character is left when a file is cut short, or an 8-bit tool adds an ending.
  if (bytes.length % 2 == 0) return;
  uint8_t last = bytes.data[bytes.length - 1];
  if (last != CTRL_Z && last != '\n') write_utf8(out, REPLACEMENT_CHARACTER);
}

// The size of the well-formed character of several bytes that starts `bytes`, or 0.
static size_t utf8_size(Span bytes) {
  uint8_t first = bytes.data[0];
  size_t size = 2U + (first >= 0xE0) + (first >= 0xF0);
  if (first < 0xC2 || first > 0xF4 || bytes.length < size) return 0;
  for (size_t i = 1; i < size; i++) {
    if (!continues_character(bytes.data[i])) return 0;
  }
  uint8_t second = bytes.data[1];
  bool overlong = (first == 0xE0 && second < 0xA0) || (first == 0xF0 && second < 0x90);
  bool no_character = (first == 0xED && second > 0x9F) || (first == 0xF4 && second > 0x8F);
  return overlong || no_character ? 0 : size;
}

static bool is_utf8(Span bytes) {
  for (size_t at = 0; at < bytes.length;) {
    size_t size = bytes.data[at] < 0x80 ? 1 : utf8_size(span_after(bytes, at));
    if (size == 0) return false;
    at += size;
  }
  return true;
}

static void write_from_windows_1252(Writer *out, Span bytes) {
  // The only bytes whose code points differ from their values: 0x80 to 0x9F.
  static const uint16_t UNLIKE_LATIN_1[] = {
      0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
  };
  for (size_t at = 0; at < bytes.length; at++) {
    uint32_t byte = bytes.data[at];
    write_utf8(out, byte - 0x80 < COUNT_OF(UNLIKE_LATIN_1) ? UNLIKE_LATIN_1[byte - 0x80] : byte);
  }
}

// Each line is judged alone, since a list joined from two files can hold both encodings.
static void write_from_mixed_lines(Writer *out, Span bytes) {
  size_t start = 0;
  for (size_t at = 0; at < bytes.length; at++) {
    if (!is_line_end(bytes.data[at]) && at + 1 < bytes.length) continue;
    Span line = {bytes.data + start, at + 1 - start};
    if (is_utf8(line)) {
      write_span(out, line);
    } else {
      write_from_windows_1252(out, line);
    }
    start = at + 1;
  }
}

static Span without_marks(Span bytes) {
  static const char UTF8_BOM[] = "\xEF\xBB\xBF";
  if (starts_with(bytes, UTF8_BOM)) bytes = span_after(bytes, strlen(UTF8_BOM));
  size_t end = bytes.length;
  while (end > 0 && (bytes.data[end - 1] == CTRL_Z || is_line_end(bytes.data[end - 1]))) {
    if (bytes.data[--end] == CTRL_Z) bytes.length = end;
  }
  return bytes;
}

static bool check_for_controls(Span bytes, Report *report) {
  for (size_t at = 0; at < bytes.length; at++) {
    uint8_t byte = bytes.data[at];
    if (byte >= ' ' || (byte >= '\t' && byte <= '\r')) continue;
    uint32_t line = line_number_at(bytes, at);
    return report_error(report, (Problem){.code = PROBLEM_BINARY, .line = line, .numbers = {byte}});
  }
  return true;
}

bool text_decode(Arena *arena, Span bytes, Span *text, Report *report) {
  if (bytes.length > (size_t)TEXT_MAX_MIB << 20)
    return report_error(report, (Problem){.code = PROBLEM_TOO_LARGE, .numbers = {TEXT_MAX_MIB}});
  const char *format = document_format(bytes);
  if (format) {
    Problem problem = {.code = PROBLEM_NOT_PLAIN_TEXT};
    problem_quote(&problem, span_of(format));
    return report_error(report, problem);
  }

  Writer out = {.arena = arena};
  Utf16Order order = utf16_order(bytes);
  if (order != NOT_UTF16) {
    write_from_utf16(&out, bytes, order);
    if (out.failed) return report_out_of_memory(report);
    bytes = writer_span(&out);
  }
  *text = without_marks(bytes);
  if (!check_for_controls(*text, report)) return false;
  if (order != NOT_UTF16 || is_utf8(*text)) return true;
  write_from_mixed_lines(&out, *text);
  *text = writer_span(&out);
  return !out.failed || report_out_of_memory(report);
}
