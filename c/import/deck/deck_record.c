#include "import/deck/deck_record.h"

#include "import/deck/card_orders.h"

static unsigned pile_copies(const Pile *pile, unsigned face) {
  unsigned copies = 0;
  for (uint32_t i = 0; i < pile->count; i++)
    copies += pile->faces[i] == face;
  return copies;
}

typedef enum { FAULT_REPEATED, FAULT_FOREIGN, FAULT_MISSING, NO_FAULT } Fault;

static Fault fault_of(const Pile *pile, CardNames names, unsigned face) {
  unsigned copies = pile_copies(pile, face);
  if (!has_face(&names, face)) return copies > 0 ? FAULT_FOREIGN : NO_FAULT;
  return copies > 1 ? FAULT_REPEATED : copies == 0 ? FAULT_MISSING : NO_FAULT;
}

static unsigned count_faults(const Pile *pile, CardNames names) {
  unsigned faults = 0;
  for (unsigned face = 0; face < DECK_MAX_CARDS; face++)
    faults += fault_of(pile, names, face) != NO_FAULT;
  return faults;
}

// The cards that the pile should have. An odd pile of letters has one too many or one too few:
// whichever leaves less to explain. Any playing cards make a deck, but 52 with no joker are the
// whole pack.
static CardNames expected_names(const Pile *pile) {
  if (pile->notation == NOTATION_NUMBERS) return number_names(pile->count);
  if (pile->notation == NOTATION_CARDS) {
    bool is_full = pile->count >= FIRST_JOKER && pile_faces(pile) >> FIRST_JOKER == 0;
    return (CardNames){NOTATION_CARDS,
                       is_full ? number_names(FIRST_JOKER).faces : pile_faces(pile)};
  }
  CardNames fewer = letter_names(pile->count);
  if (pile->count % 2 == 0) return fewer;
  CardNames more = letter_names(pile->count + 1);
  return count_faults(pile, fewer) < count_faults(pile, more) ? fewer : more;
}

// ": b appears twice, c is missing"
static void write_faults(const Pile *pile, CardNames names, Writer *out) {
  enum { SHOWN_OF_EACH_KIND = 2 };
  static const char *const WORDS[] = {" appears ", " does not belong", " is missing"};
  unsigned shown = 0;
  for (Fault fault = 0; fault < NO_FAULT; fault++) {
    unsigned most = shown + SHOWN_OF_EACH_KIND;
    for (unsigned face = 0; face < DECK_MAX_CARDS && shown < most; face++) {
      if (fault_of(pile, names, face) != fault) continue;
      write_text(out, shown++ == 0 ? ": " : ", ");
      face_write(pile->notation, face, out);
      write_text(out, WORDS[fault]);
      if (fault != FAULT_REPEATED) continue;
      unsigned copies = pile_copies(pile, face);
      if (copies > 2) write_number(out, copies);
      write_text(out, copies > 2 ? " times" : "twice");
    }
  }
  if (count_faults(pile, names) > shown) write_text(out, ", and more");
}

static Problem pile_problem(const Pile *pile) {
  if (pile->stray.code != PROBLEM_NONE) return pile->stray;
  bool is_letters = pile->notation == NOTATION_LETTERS;
  unsigned most = is_letters ? CONTEST_MAX_CARDS : DECK_MAX_CARDS;
  Problem problem = {.line = pile->line, .numbers = {pile->count, most}};
  Writer text = problem_text_writer(&problem);
  if (pile->count == 0 || pile->count > most) {
    problem.code = pile->count == 0 ? PROBLEM_NO_CARDS : PROBLEM_TOO_MANY_CARDS;
  } else if (pile->count == 1 && !is_letters) {
    problem.code = PROBLEM_ONE_CARD;
    if (pile->notation == NOTATION_CARDS || pile->faces[0] == 0) return problem;
    write_text(&text, "; for that many numbered cards, write 1-");
    face_write(pile->notation, pile->faces[0], &text);
  } else if (count_faults(pile, expected_names(pile)) > 0) {
    problem.code = is_letters && pile->count % 2 == 1 ? PROBLEM_ODD_CARDS : PROBLEM_WRONG_CARDS;
    write_faults(pile, expected_names(pile), &text);
  }
  return problem;
}

static DeckRecord read_in(Notation notation, Lines lines) {
  Pile pile = {.notation = notation};
  pile_add_lines(&pile, lines);
  DeckRecord record = {.line = pile.line, .lines = pile.lines, .problem = pile_problem(&pile)};
  record.names.notation = notation;
  if (!is_deck(&record)) return record;
  record.names = expected_names(&pile);
  record.deck.size = (uint8_t)pile.count;
  for (uint32_t place = 0; place < pile.count; place++)
    record.deck.cards[place] = (uint8_t)card_with_face(&record.names, pile.faces[place]);
  return record;
}

DeckRecord deck_record_read(Lines lines) {
  DeckRecord record = read_in(NOTATION_LETTERS, lines);
  if (is_deck(&record)) return record;
  Notation notation = likeliest_notation(lines);
  if (notation != NOTATION_LETTERS) return read_in(notation, lines);
  if (is_nearly_playing_cards(lines)) return read_in(NOTATION_CARDS, lines);
  if (is_nearly_a_name(lines.rest)) {
    record.problem = (Problem){PROBLEM_UNKNOWN_ORDER, .line = record.line};
    Writer text = problem_text_writer(&record.problem);
    order_names_write(&text);
  }
  return record;
}

DeckPuzzle puzzle_of_record(const DeckRecord *record) {
  Deck in_order = deck_in_order(record->deck.size);
  DeckPuzzle puzzle = puzzle_between(&record->deck, &in_order);
  puzzle.names = record->names;
  return puzzle;
}
