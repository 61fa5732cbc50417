#include "deck/named_orders.h"

const NamedOrder NAMED_ORDERS[NAMED_ORDER_COUNT] = {
    {"new-deck", "New deck",
     "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC "
     "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"},
    {"tamariz-start", "Tamariz start",
     "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH "
     "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC"},
    {"mnemonica", "Mnemonica",
     "4C 2H 7D 3C 4H 6D AS 5H 9S 2S QH 3D QC 8H 6S 5S 9H KC 2D JH 3S 8S 6H TC 5D KD "
     "2C 3H 8D 5C KS JD 8C TS KH JC 7S TH AD 4S 7H 4D AC 9C JS QD 7C QS TD 6C AH 9D"},
    {"aronson", "Aronson",
     "JS KC 5C 2H 9S AS 3H 6C 8D AC TS 5H 2D KD 7D 8C 3S AD 7S 5S QD AH 8S 3D 7H QH "
     "5D 7C 4H KH 4D TD JC JH TC JD 4S TH 6H 3C 2S 9H KS 6S 4C 8H 9C QS 6D QC 2C 9D"},
    {"si-stebbins", "Si Stebbins",
     "AC 4H 7S TD KC 3H 6S 9D QC 2H 5S 8D JC AH 4S 7D TC KH 3S 6D 9C QH 2S 5D 8C JH "
     "AS 4D 7C TH KS 3D 6C 9H QS 2D 5C 8H JS AD 4C 7H TS KD 3C 6H 9S QD 2C 5H 8S JD"},
    {"eight-kings", "Eight Kings",
     "8C KH 3S TD 2C 7H 9S 5D QC 4H AS 6D JC 8H KS 3D TC 2H 7S 9D 5C QH 4S AD 6C JH "
     "8S KD 3C TH 2S 7D 9C 5H QS 4D AC 6H JS 8D KC 3H TS 2D 7C 9H 5S QD 4C AH 6S JD"},
};

static const Recipe RECIPES[] = {
    {"Juan Tamariz", "tamariz-start", "OOOO reverse 26 out 18 cut 9", "mnemonica"},
};

static unsigned index_among(const char *letters, char letter) {
  return (unsigned)(strchr(letters, letter) - letters);
}

unsigned named_order_face(const NamedOrder *order, unsigned place) {
  const char *card = order->cards + (size_t)3 * place;
  return index_among(SUIT_LETTERS, card[1]) * RANKS + index_among(RANK_LETTERS, card[0]);
}

// `faces` are those of a whole pack.
static bool matches(const NamedOrder *order, const uint8_t *faces, unsigned cut,
                    Likeness *likeness) {
  *likeness = (Likeness){order, faces[cut], cut > 0, {SUITS, SUITS, SUITS, SUITS}, false};
  for (unsigned place = 0; place < FIRST_JOKER; place++) {
    unsigned wanted = named_order_face(order, place);
    unsigned face = faces[(place + cut) % FIRST_JOKER];
    uint8_t *suit = &likeness->suits[wanted / RANKS];
    if (*suit == SUITS) *suit = (uint8_t)(face / RANKS);
    if (face != (unsigned)*suit * RANKS + wanted % RANKS) return false;
    likeness->has_other_suits |= face != wanted;
  }
  return true;
}

static unsigned remoteness(const Likeness *likeness) {
  return likeness->order ? 2U * likeness->has_other_suits + likeness->needs_cut : 4;
}

Likeness likeness_of(const CardNames *names, const Deck *deck) {
  Likeness closest = {0};
  uint64_t pack = number_names(FIRST_JOKER).faces;
  if (names->notation != NOTATION_CARDS || (names->faces & pack) != pack) return closest;
  // In a whole pack, a card's number is its face.
  uint8_t faces[FIRST_JOKER] = {0};
  for (unsigned place = 0, count = 0; place < deck->size; place++)
    if (deck->cards[place] < FIRST_JOKER) faces[count++] = deck->cards[place];
  for (const NamedOrder *order = NAMED_ORDERS; order < NAMED_ORDERS + NAMED_ORDER_COUNT; order++) {
    for (unsigned cut = 0; cut < FIRST_JOKER; cut++) {
      Likeness likeness;
      if (matches(order, faces, cut, &likeness) && remoteness(&likeness) < remoteness(&closest))
        closest = likeness;
    }
  }
  return closest;
}

void likeness_write(const Likeness *likeness, Writer *out) {
  static const char *const SUIT_NAMES[SUITS] = {"spades", "hearts", "diamonds", "clubs"};
  write_text(out, likeness->order->title);
  for (unsigned suit = 0, written = 0; suit < SUITS; suit++) {
    if (likeness->suits[suit] == suit) continue;
    write_text(out, written++ == 0 ? ", with " : ", ");
    write_text(out, SUIT_NAMES[likeness->suits[suit]]);
    write_text(out, " for ");
    write_text(out, SUIT_NAMES[suit]);
  }
  if (!likeness->needs_cut) return;
  write_text(out, ", once ");
  face_write(NOTATION_CARDS, likeness->top_face, out);
  write_text(out, " is cut to the top");
}

const Recipe *recipe_for(const DeckPuzzle *puzzle) {
  Likeness goal = likeness_of(&puzzle->names, &puzzle->target);
  if (remoteness(&goal) > 0 || !puzzle_is_whole(puzzle)) return NULL;
  for (const Recipe *recipe = RECIPES; recipe < RECIPES + COUNT_OF(RECIPES); recipe++)
    if (strcmp(recipe->result, goal.order->name) == 0) return recipe;
  return NULL;
}

void recipe_write(const Recipe *recipe, Writer *out) {
  const char *parts[] = {recipe->credit, "'s recipe gives ", recipe->result,
                         " from ",       recipe->start,      ": ",
                         recipe->moves};
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    write_text(out, parts[i]);
}
