#include "import/plain_text.h"

#include "import/line.h"

enum { CTRL_Z = 0x1A };

static bool refuse_as(const char *format, Report *report) {
  Problem problem = {.code = PROBLEM_NOT_PLAIN_TEXT};
  problem_quote(&problem, span_of(format));
  return report_error(report, problem);
}

// Documents that people take for text files, by their first bytes.
static bool check_signature(Span start, Report *report) {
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
  };
  for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
    if (span_starts_with(start, FORMATS[i].signature)) return refuse_as(FORMATS[i].format, report);
  return true;
}

static bool is_white(uint32_t code) {
  return code <= ' ';
}

static bool is_in_tag_name(uint32_t code) {
  return is_ascii_letter(code) || is_digit(code) || code == '!' || code == '?';
}

static bool is_before_a_key(uint32_t code) {
  return is_white(code) || code == '[';
}

static bool is_in_a_key(uint32_t code) {
  return code != '"' && !is_line_end((uint8_t)code);
}

// A JSON array of rows or of words is read as it looks, but an object has no such meaning.
static bool check_markup(Span text, Report *report) {
  take_leading(&text, is_white);
  if (span_starts_with(text, "<")) {
    text = span_after(text, 1);
    bool is_tag =
        take_leading(&text, is_in_tag_name).length > 0 && memchr(text.data, '>', text.length);
    return !is_tag || refuse_as("HTML or XML", report);
  }
  take_leading(&text, is_before_a_key);
  if (!span_starts_with(text, "{")) return true;
  text = span_after(text, 1);
  take_leading(&text, is_white);
  if (!span_starts_with(text, "\"")) return true;
  text = span_after(text, 1);
  take_leading(&text, is_in_a_key);
  return !(span_starts_with(text, "\":") || span_starts_with(text, "\" :")) ||
         refuse_as("JSON", report);
}

bool check_file(Span start, uint64_t bytes, Report *report) {
  Problem problem = {PROBLEM_TOO_LARGE, .numbers = {MAX_FILE_BYTES >> 20}};
  return bytes <= MAX_FILE_BYTES ? check_signature(start, report) : report_error(report, problem);
}

static Span without_end_mark(Span text) {
  size_t end = text.length;
  while (end > 0 && (text.data[end - 1] == CTRL_Z || is_line_end(text.data[end - 1]))) {
    if (text.data[--end] == CTRL_Z) text.length = end;
  }
  return text;
}

static uint32_t line_at(const Text *text, size_t offset) {
  Lines lines = {text, {text->utf8.data, offset + 1}, 0};
  for (Line line; line_take(&lines, &line);)
    continue;
  return lines.number;
}

bool plain_text_open(Span utf8, Text *text, Report *report) {
  if (!check_signature(utf8, report) || !check_markup(utf8, report)) return false;
  *text = (Text){.utf8 = without_end_mark(utf8), .name = report->file};
  for (size_t at = 0; at < text->utf8.length; at++) {
    uint8_t byte = utf8.data[at];
    if (byte >= ' ' || (byte >= '\t' && byte <= '\r')) continue;
    return report_error(report, (Problem){PROBLEM_BINARY, line_at(text, at), .numbers = {byte}});
  }
  return true;
}
