#include "import/plain_text.h"

#include "import/line.h"

enum { CTRL_Z = 0x1A };

// Documents that people take for text files, by their first bytes.
static const struct {
  const char *signature;
  const char *name;
} FORMATS[] = {
    {"PK\3\4", "a binary file (a spreadsheet, Word or zip file)"},
    {"\xD0\xCF\x11\xE0", "a binary file (an Excel or Word file)"},
    {"%PDF-", "a binary file (a PDF)"},
    {"{\\rtf", "a rich text (RTF) file"},
    {"\x89PNG", "a binary file (a picture)"},
    {"\xFF\xD8\xFF", "a binary file (a picture)"},
};

// A JSON array of rows or of words is read as it looks, but an object has no such meaning.
static bool check_markup(Span text, Report *report) {
  take_any(&text, " \t\r\n");
  const char *format = NULL;
  if (take_choice(&text, "<") && span_has(text, '>')) {
    if (is_ascii_letter(*text.data) || is_one_of(*text.data, "!?")) format = "HTML or XML";
  } else if (span_has(take_any(&text, " \t\r\n[{"), '{') && take_choice(&text, "\"")) {
    take_until(&text, "\"\r\n");
    if (take_choice(&text, "\":|\" :")) format = "JSON";
  }
  return !format || report_error(report, problem_quoting(PROBLEM_NOT_PLAIN_TEXT, span_of(format)));
}

bool check_file(Span start, uint64_t bytes, Report *report) {
  if (bytes > MAX_FILE_BYTES)
    return report_error(report, (Problem){PROBLEM_TOO_LARGE, .numbers = {MAX_FILE_BYTES >> 20}});
  for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
    if (span_starts_with(start, FORMATS[i].signature))
      return report_error(report,
                          problem_quoting(PROBLEM_NOT_PLAIN_TEXT, span_of(FORMATS[i].name)));
  return true;
}

static Span without_end_mark(Span text) {
  for (Span kept = text; span_last(kept) == CTRL_Z || is_line_end(span_last(kept)); kept.length--)
    if (span_last(kept) == CTRL_Z) text.length = kept.length - 1;
  return text;
}

static uint32_t line_at(const Text *text, size_t offset) {
  Lines lines = {text, {text->utf8.data, offset + 1}, 0};
  for (Line line; line_take(&lines, &line);)
    continue;
  return lines.number;
}

bool plain_text_open(Span utf8, Text *text, Report *report) {
  if (!check_file(utf8, 0, report) || !check_markup(utf8, report)) return false;
  *text = (Text){.utf8 = without_end_mark(utf8), .name = report->file};
  for (size_t at = 0; at < text->utf8.length; at++) {
    uint8_t byte = utf8.data[at];
    if (byte >= ' ' || (byte >= '\t' && byte <= '\r')) continue;
    return report_error(report, (Problem){PROBLEM_BINARY, line_at(text, at), .numbers = {byte}});
  }
  return true;
}
