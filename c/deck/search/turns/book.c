#include "deck/search/turns/book.h"

#include "base/numbers.h"

enum { LONGEST_PHRASE = 25, LONGEST_TURN = 160 };

// Found by a join of quarters. At 48 cards it is a turn of 79 moves, where repeats take 92.
#define LONG_PHRASE "IIIIIIIIIIIIOOIIIOIOOIIIIIIIIIIIIOOIOIIIOOIIIIIIIIIIIIOOIOIOIOO"

static unsigned slot_of(Sides sides) {
  return sides * GOLDEN_32 >> (32 - BOOK_SLOT_BITS);
}

const Turn *turn_book_find(const TurnBook *book, Sides sides) {
  unsigned number = book->slots[slot_of(sides)];
  return number > 0 && book->turns[number - 1].sides == sides ? &book->turns[number - 1] : NULL;
}

static unsigned longest_wanted(const TurnBook *book) {
  return book->count < BOOK_TURNS ? LONGEST_TURN : book->turns[BOOK_TURNS - 1].moves - 1U;
}

static void add(TurnBook *book, Turn turn) {
  if (turn.moves > longest_wanted(book)) return;
  unsigned at = 0;
  while (at < book->count && book->turns[at].sides != turn.sides)
    at++;
  if (at < book->count && book->turns[at].moves <= turn.moves) return;
  if (at == BOOK_TURNS) at--;
  if (at == book->count) book->count++;
  for (; at > 0 && book->turns[at - 1].moves > turn.moves; at--)
    book->turns[at] = book->turns[at - 1];
  book->turns[at] = turn;
}

// A turn may start at any faro of its phrase, and turns other pairs for each.
static void add_each_start(TurnBook *book, const Alphabet *alphabet, Turn turn, Perm effect) {
  for (unsigned start = 0; start < turn.period; start++) {
    turn.sides = sides_of(&effect, book->pairs);
    if (turn.sides != 0) add(book, turn);
    uint64_t out = turn.outs & 1;
    effect = cycle_after_faro(&effect, alphabet, out);
    turn.outs = turn.outs >> 1 | out << (turn.period - 1);
  }
}

typedef struct {
  Perm effect;
  uint64_t outs;
  unsigned faros;
  unsigned period; // The least with which it repeats, perhaps breaking off.
} Phrase;

static void repeat(TurnBook *book, const Alphabet *alphabet, const Phrase *phrase) {
  unsigned moves = phrase->faros + (unsigned)__builtin_popcountll(phrase->outs);
  Perm effect = phrase->effect;
  for (unsigned times = 1; times * moves <= longest_wanted(book); times++) {
    if (perm_pairs_astray(&effect, PLACE_PAIR) % (1U << book->pairs) == 0) {
      Turn turn = {.outs = phrase->outs,
                   .period = (uint8_t)phrase->faros,
                   .faros = (uint8_t)(times * phrase->faros),
                   .moves = (uint8_t)(times * moves)};
      add_each_start(book, alphabet, turn, effect);
      return;
    }
    effect = perm_then(&effect, &phrase->effect);
  }
}

// Goes through only the phrases that sort before all their other starts (Lyndon words), by the
// method of Fredricksen, Kessler and Maiorana.
static void extend(TurnBook *book, const Alphabet *alphabet, const Phrase *phrase) {
  if (phrase->faros == phrase->period) repeat(book, alphabet, phrase);
  unsigned repeated = phrase->faros > 0 ? phrase->outs >> (phrase->faros - phrase->period) & 1 : 0;
  for (unsigned out = repeated; out < 2; out++) {
    Phrase longer = {perm_then(&phrase->effect, &alphabet->faros[out]),
                     phrase->outs | out << phrase->faros, phrase->faros + 1,
                     .period = out == repeated ? phrase->period : phrase->faros + 1};
    if (longer.faros + (unsigned)__builtin_popcountll(longer.outs) <= LONGEST_PHRASE)
      extend(book, alphabet, &longer);
  }
}

static Phrase phrase_of(const Alphabet *alphabet, Span faros) {
  Phrase phrase = {.effect = perm_identity()};
  for (; phrase.faros < faros.length; phrase.faros++) {
    uint64_t out = faros.data[phrase.faros] == MOVE_OUT;
    phrase.effect = perm_then(&phrase.effect, &alphabet->faros[out]);
    phrase.outs |= out << phrase.faros;
  }
  return phrase;
}

void turn_book_fill(TurnBook *book, const Alphabet *alphabet) {
  *book = (TurnBook){.pairs = alphabet->pairs};
  Phrase long_phrase = phrase_of(alphabet, span_of(LONG_PHRASE));
  repeat(book, alphabet, &long_phrase);
  extend(book, alphabet, &(Phrase){perm_identity(), .period = 1});
  for (unsigned number = book->count; number > 0; number--) { // So the shorter keeps a shared slot.
    Sides sides = book->turns[number - 1].sides;
    book->slots[slot_of(sides)] = (uint8_t)number;
    book->counts_turned |= 1U << count_turned(sides, book->pairs);
  }
}
