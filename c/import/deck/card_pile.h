// Cards as they were written, before anything is known to be right about them.
#pragma once

#include "deck/names.h"
#include "import/deck/label.h"

enum { OPEN_FACE = 0xFF }; // Written ?.

typedef struct {
  Notation notation;
  bool allows_open;
  uint8_t faces[DECK_MAX_CARDS];
  uint32_t count; // May be more than were kept.
  uint32_t line;  // The first.
  uint32_t lines;
  Problem stray; // The first thing that is not a card.
} Pile;

// Adds the cards in `part` of a line, in the pile's notation.
void pile_add(Pile *pile, const Text *text, const Line *line, Span part);

// Adds all the lines that are left. For playing cards, they may be the name of an order. Numbered
// lines must count the lines or the cards.
void pile_add_lines(Pile *pile, Lines lines);

uint64_t pile_faces(const Pile *pile); // As bits, for a pile with no open place.

// What most of the words in the lines are: numbers, playing cards, or else letters.
Notation likeliest_notation(Lines lines);

// Whether the first line has playing cards in a form that is not read: "ace of spades", or "SA S2".
bool is_nearly_playing_cards(Lines lines);

// Takes the next word: what stands between spaces, commas and the like. Empty at the end.
Span take_word(const Text *text, Span *rest);

bool is_lone_card(const Text *text, Span part); // In any notation.
