// The exports of the picture module, which web/picture/scan.ts calls. A scan holds one page.
#include "picture/doubts.h"
#include "picture/transcript.h"
#include "wasm/characters.h"

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) host_##name

uint32_t IMPORT(read)(const uint8_t *shades, uint32_t width, uint32_t height, Symbol *symbols);
void IMPORT(report)(float fraction);

PUBLISH(STRIP_MAX_SYMBOLS);

typedef struct {
  Session *session;
  const Text *text;
  Page page;
  Point *slants;
  uint32_t width, reduction; // Of the host's picture.
  Survey survey;
  Transcript transcript;
} Scan;

static uint32_t read_strip(void *host, Grey strip, Symbol *symbols) {
  (void)host;
  return host_read(strip.shades, strip.width, strip.height, symbols);
}

static void report_progress(void *host, float fraction) {
  (void)host;
  host_report(fraction);
}

static const Recogniser HOST_RECOGNISER = {read_strip, report_progress, NULL};

static bool had_memory(Scan *scan, bool succeeded) {
  return succeeded || report_out_of_memory(&scan->session->report);
}

// For all the page's letters together. Replies as `introduce_text` does.
Text *EXPORT(scan_open_text)(Session *session, const uint8_t *utf8, size_t length) {
  return introduce_text(session, (Text){.utf8 = {utf8, length}});
}

// For a page of this many pixels, with this many letters of text.
Scan *EXPORT(scan_open)(Session *session, const Text *text, uint32_t width, uint32_t height,
                        uint32_t letter_count) {
  Arena *arena = &session->arena;
  uint32_t reduction = reduction_of(width, height);
  Scan *scan = ARENA_ZEROED(arena, Scan, 1);
  PlacedLetter *letters = ARENA_TAKE(arena, PlacedLetter, letter_count);
  Point *slants = ARENA_TAKE(arena, Point, letter_count);
  Grey picture = grey_take(arena, width / reduction, height / reduction);
  if (!scan || !letters || !slants || !picture.shades) {
    report_out_of_memory(&session->report);
    return NULL;
  }
  *scan =
      (Scan){session, text, {picture, {letters, 0}, slants}, slants, width, .reduction = reduction};
  return scan;
}

// How many of the host's rows make a band. The rows that make no whole band are left out.
uint32_t EXPORT(scan_band_rows)(const Scan *scan) {
  return scan->reduction;
}

void EXPORT(scan_take_band)(Scan *scan, uint32_t band, const uint8_t *rgba) {
  grey_reduce_row(scan->page.picture, band, rgba, scan->width, scan->reduction);
}

// `x` and `y` are its middle, and `slant_x` and `slant_y` the way that it is written.
void EXPORT(scan_take_letter)(Scan *scan, const uint8_t *utf8, size_t length, bool runs_leftwards,
                              float x, float y, float width, float height, float slant_x,
                              float slant_y) {
  Span letter = {utf8, length};
  Wording *letters = &scan->page.text;
  scan->slants[letters->length] = (Point){slant_x, slant_y};
  letters->letters[letters->length++] = (PlacedLetter){
      letter, key_of(scan->text, letter), .is_sure = true, .runs_leftwards = runs_leftwards,
      .box = box_around((Point){x, y}, width, height)};
}

static bool reply_with_transcript(Scan *scan) {
  Json json = session_start_json(scan->session);
  json_transcript(&json, &scan->transcript, scan->reduction);
  return session_finish_reply(scan->session);
}

// This and the other readings reply with a transcript.
bool EXPORT(scan_read_text)(Scan *scan) {
  return had_memory(scan, transcribe_text(&scan->session->arena, &scan->page, &scan->transcript)) &&
         reply_with_transcript(scan);
}

bool EXPORT(scan_survey)(Scan *scan) {
  return had_memory(scan, survey_picture(&scan->session->arena, scan->page.picture, &scan->survey));
}

bool EXPORT(scan_has_lattice)(const Scan *scan) {
  return scan->survey.lattice.mark_count > 0;
}

bool EXPORT(scan_read_picture)(Scan *scan) {
  return had_memory(scan, transcribe_picture(&scan->session->arena, &HOST_RECOGNISER, &scan->page,
                                             scan->survey, &scan->transcript)) &&
         reply_with_transcript(scan);
}

// The page's first `width` times `height` letters are the tiles of the grid that its list is for.
bool EXPORT(scan_read_list)(Scan *scan, uint32_t width, uint32_t height) {
  Wording *text = &scan->page.text;
  scan->transcript.grid = (TileGrid){text->letters, width, height};
  *text = wording_between(*text, width * height, text->length);
  return had_memory(scan, transcribe_list(&scan->session->arena, &HOST_RECOGNISER, &scan->page,
                                          &scan->transcript)) &&
         reply_with_transcript(scan);
}

// Replies with the indexes of the proposals that are believed.
bool EXPORT(doubts_settle)(Session *session, const Proposal *proposals, uint32_t count,
                           bool *is_doubtful) {
  Json json = session_start_json(session);
  settle_doubts(&json, proposals, count, is_doubtful);
  return session_finish_reply(session);
}
