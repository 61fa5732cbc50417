#include "deck/search/goals/respell.h"

#include "deck/faros.h"

enum { LONGEST_PHRASE = 10, LONGEST_FLIP = 1000 };

static bool allows_in_faro(const DeckPuzzle *puzzle) {
  return puzzle->moves & move_set_of("SI");
}

bool can_respell(const DeckPuzzle *puzzle) {
  unsigned kinds = allows_in_faro(puzzle) + count_bits(puzzle->moves & move_set_of("CO"));
  return is_contest_size(puzzle->deck.size) && kinds >= 2;
}

// A cut before either faro makes it the other.
static void write_faro(const DeckPuzzle *puzzle, bool is_out, Writer *out) {
  if (is_out ? !move_set_has(puzzle->moves, MOVE_OUT) : !allows_in_faro(puzzle)) {
    write_char(out, MOVE_CUT);
    is_out = !is_out;
  }
  Move in = move_set_has(puzzle->moves, MOVE_IN) ? MOVE_IN : MOVE_SHUFFLE;
  write_char(out, (char)(is_out ? MOVE_OUT : in));
}

// A phrase is bits: a 1 to mark its start, and then, from the lowest, 1 for each out-faro.
static Deck phrase_effect(unsigned phrase, unsigned size) {
  Deck effect = deck_in_order(size);
  for (; phrase > 1; phrase /= 2)
    effect = deck_after_move(&effect, phrase % 2 ? MOVE_OUT : MOVE_IN);
  return effect;
}

static unsigned order_of_faro(bool is_out, unsigned size) {
  Deck effect = phrase_effect(2U + is_out, size);
  return cycles_of(&effect).order;
}

// With no C, it is one faro and then the other undone, by making it until it comes round.
static void write_cut(const DeckPuzzle *puzzle, Writer *out) {
  if (move_set_has(puzzle->moves, MOVE_CUT)) {
    write_char(out, MOVE_CUT);
    return;
  }
  unsigned size = puzzle->deck.size;
  bool undoes_out = order_of_faro(true, size) < order_of_faro(false, size);
  write_faro(puzzle, !undoes_out, out);
  for (unsigned made = 1; made < order_of_faro(undoes_out, size); made++)
    write_faro(puzzle, undoes_out, out);
}

// With no F, it is some phrase of faros made over and over, as 26 in-faros are with 52 cards.
static bool write_flip(const DeckPuzzle *puzzle, Writer *out) {
  if (move_set_has(puzzle->moves, MOVE_FLIP)) {
    write_char(out, MOVE_FLIP);
    return true;
  }
  Deck in_order = deck_in_order(puzzle->deck.size);
  Deck flipped = deck_after_move(&in_order, MOVE_FLIP);
  unsigned best_phrase = 0;
  unsigned best_times = 0;
  unsigned fewest = LONGEST_FLIP;
  for (unsigned phrase = 2, length = 0; phrase < 2U << LONGEST_PHRASE; phrase++) {
    length += count_bits(phrase) == 1;
    Deck effect = phrase_effect(phrase, in_order.size);
    unsigned times = cycles_of(&effect).order / 2;
    if (times * length >= fewest) continue;
    Deck order = in_order;
    for (unsigned made = 0; made < times; made++)
      order = deck_rearranged(&order, &effect);
    if (deck_cards_in_place(&order, &flipped) < order.size) continue;
    best_phrase = phrase;
    best_times = times;
    fewest = times * length;
  }
  for (unsigned made = 0; made < best_times; made++) {
    for (unsigned rest = best_phrase; rest > 1; rest /= 2)
      write_faro(puzzle, rest % 2, out);
  }
  return best_times > 0;
}

bool respell(const DeckPuzzle *puzzle, Span answer, Writer *out) {
  FaroReader reader = {0};
  for (size_t i = 0; i < answer.length; i++) {
    Move faro = faro_reader_take(&reader, answer.data[i]);
    if (faro) write_faro(puzzle, faro == MOVE_OUT, out);
  }
  if (reader.is_cut) write_cut(puzzle, out);
  return !reader.is_flipped || write_flip(puzzle, out);
}
