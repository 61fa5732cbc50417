#include "picture/strips.h"

#include "base/numbers.h"
#include "picture/entries.h"

#include <string.h>

enum { STRIP_HEIGHT = 36, MAX_REREAD_LENGTH = 24 };
enum { E_ACUTE = 0xE9, LEFT_QUOTE = 0x2018, RIGHT_QUOTE = 0x2019, DASH = 0x2014 };

// In heights of a phrase.
static const float SIDE_PADDING = 0.3F;

static const float SURE_CONFIDENCE = 0.97F, LEGIBLE_CONFIDENCE = 0.8F;

typedef struct {
  float end_padding; // In heights of the phrase.
  float stretch;     // Along the line, which keeps narrow letters from being lost.
  float sharpening;
} Treatment;

static const Treatment TREATMENTS[] = {{0.17F, 1, 0.7F}, {0.32F, 1.25F, 0}, {0.25F, 1.15F, 2}};

// False if what is above and below is not paper, as it would be round a line of print.
static bool cut_strip(const Margins *margins, Box box, const Treatment *treatment, Grey *strip) {
  box = box_padded(box, SIDE_PADDING * box_height(box), treatment->end_padding * box_height(box));
  strip->width = (uint32_t)lesser(
      treatment->stretch * STRIP_HEIGHT * box_width(box) / box_height(box), STRIP_MAX_WIDTH);
  grey_view(margins->picture, &margins->frame, box, *strip);
  uint8_t room[STRIP_MAX_WIDTH * STRIP_HEIGHT];
  grey_sharpen(*strip, treatment->sharpening, room);
  Tones tones = tones_within(*strip, (Box){0, 0, (float)strip->width, STRIP_HEIGHT});
  uint32_t count = strip->width * STRIP_HEIGHT, top_ink = 0, bottom_ink = 0;
  for (uint32_t at = 0; at < count; at++) {
    uint8_t ink = inkiness(tones, strip->shades[at]);
    strip->shades[at] = WHITE - ink;
    if (at < strip->width) top_ink += ink;
    if (at >= count - strip->width) bottom_ink += ink;
  }
  return smaller(top_ink, bottom_ink) < strip->width * WHITE / 5;
}

static char plain_character(uint32_t code) {
  if (code >= ' ' && code <= '~') return (char)code;
  if (code == LEFT_QUOTE || code == RIGHT_QUOTE) return '\'';
  if (code == DASH) return '-';
  return code == E_ACUTE ? 'e' : '*';
}

static bool is_legible(const Symbol *symbols, uint32_t length) {
  float sum = 0;
  for (uint32_t i = 0; i < length; i++)
    sum += symbols[i].confidence;
  return length > 1 && sum >= LEGIBLE_CONFIDENCE * (float)length;
}

// The letters share the box equally, which is near enough to show where a word is.
static void place_symbols(const Symbol *symbols, Box box, Wording phrase) {
  float width = box_width(box) / (float)phrase.length;
  for (uint32_t i = 0; i < phrase.length; i++) {
    Box own = {box.left + (float)i * width, box.top, box.left + (float)(i + 1) * width, box.bottom};
    PlacedLetter *letter = &phrase.letters[i];
    *letter = ascii_letter(plain_character(symbols[i].code),
                           symbols[i].confidence >= SURE_CONFIDENCE, own);
    letter->is_recognised = true;
  }
}

// Gives no letters if the strip is not legible.
static Wording read_treated(const Recogniser *recogniser, const Margins *margins, Box box,
                            const Treatment *treatment, PlacedLetter *room) {
  uint8_t shades[STRIP_MAX_WIDTH * STRIP_HEIGHT];
  Grey strip = {shades, .height = STRIP_HEIGHT};
  if (!cut_strip(margins, box, treatment, &strip)) return (Wording){0};
  Symbol symbols[STRIP_MAX_SYMBOLS];
  Wording phrase = {room, recogniser->read(recogniser->host, strip, symbols)};
  if (!is_legible(symbols, phrase.length)) return (Wording){0};
  place_symbols(symbols, box, phrase);
  return phrase;
}

// A bullet is seldom read with confidence, and is no loss.
static bool is_sure(Wording phrase) {
  Wording entry = bare(phrase);
  for (const PlacedLetter *letter = entry.letters; letter < entry.letters + entry.length; letter++)
    if (!letter->is_sure) return false;
  return true;
}

uint32_t read_phrase(const Recogniser *recogniser, const Margins *margins, Box box,
                     PlacedLetter letters[STRIP_MAX_SYMBOLS]) {
  Wording best = read_treated(recogniser, margins, box, TREATMENTS, letters);
  if (best.length == 0 || best.length > MAX_REREAD_LENGTH) return best.length;
  int best_gain = phrase_gain(margins->tiles, best);
  for (size_t i = 1; i < COUNT_OF(TREATMENTS); i++) {
    bool is_found = letters_found(margins->tiles, best) == key_count(bare(best));
    if (is_found && is_sure(best)) break;
    PlacedLetter room[STRIP_MAX_SYMBOLS];
    Wording other = read_treated(recogniser, margins, box, &TREATMENTS[i], room);
    int gain = phrase_gain(margins->tiles, other);
    if (other.length == 0 || gain < best_gain ||
        (gain == best_gain && (is_sure(best) || !is_sure(other))))
      continue;
    memcpy(letters, room, other.length * sizeof *room);
    best.length = other.length;
    best_gain = gain;
  }
  return best.length;
}
