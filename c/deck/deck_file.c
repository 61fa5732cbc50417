#include "deck/deck_file.h"

#include "base/character.h"
#include "base/file_kind.h"
#include "base/sample.h"
#include "base/text.h"

// Cards as they were written, before anything is known to be right about them.
typedef struct {
  uint8_t letters[DECK_MAX_CARDS];
  uint32_t count; // May be more than were kept.
  uint32_t line;
  uint32_t lines;
  Problem stray; // The first character that is not a card.
} Pile;

static void pile_add_line(Pile *pile, const Line *line) {
  if (pile->lines++ == 0) pile->line = line->number;
  for (Span rest = line->text; rest.length > 0;) {
    const uint8_t *at = rest.data;
    Character character = character_take(&rest);
    if (is_filler(character) || *at == '\'') continue;
    if (character.kind == CHARACTER_LETTER && character.size == 1) {
      if (pile->count < DECK_MAX_CARDS) pile->letters[pile->count] = character.letter;
      pile->count++;
    } else if (pile->stray.code == PROBLEM_NONE) {
      pile->stray = problem_within_line(PROBLEM_NOT_A_CARD, line, (Span){at, character.size});
    }
  }
}

static unsigned pile_copies(const Pile *pile, char letter) {
  unsigned copies = 0;
  for (uint32_t i = 0; i < pile->count; i++)
    copies += pile->letters[i] == (uint8_t)letter;
  return copies;
}

typedef enum { FAULT_REPEATED, FAULT_FOREIGN, FAULT_MISSING, FAULT_KINDS } Fault;

static bool has_fault(const Pile *pile, char letter, unsigned pairs, Fault fault) {
  unsigned copies = pile_copies(pile, letter);
  if (letter_index((uint8_t)letter) >= pairs) return fault == FAULT_FOREIGN && copies > 0;
  return fault == FAULT_REPEATED ? copies > 1 : fault == FAULT_MISSING && copies == 0;
}

static void write_fault(Writer *out, Fault fault, unsigned copies) {
  if (fault == FAULT_MISSING) {
    write_text(out, " is missing");
  } else if (fault == FAULT_FOREIGN) {
    write_text(out, " does not belong");
  } else if (copies == 2) {
    write_text(out, " appears twice");
  } else {
    write_text(out, " appears ");
    write_number(out, copies);
    write_text(out, " times");
  }
}

// Writes ": b appears twice, c is missing" for a deck of `pairs` pairs, and counts the faults.
static unsigned write_faults(const Pile *pile, unsigned pairs, Writer *out) {
  enum { SHOWN_OF_EACH_KIND = 2 };
  unsigned total = 0;
  unsigned shown = 0;
  for (Fault fault = 0; fault < FAULT_KINDS; fault++) {
    unsigned of_this_kind = 0;
    for (unsigned card = 0; card < DECK_MAX_CARDS; card++) {
      char letter = card_letter(card, DECK_MAX_CARDS);
      if (!has_fault(pile, letter, pairs, fault)) continue;
      total++;
      if (of_this_kind++ >= SHOWN_OF_EACH_KIND) continue;
      write_text(out, shown++ == 0 ? ": " : ", ");
      write_char(out, letter);
      write_fault(out, fault, pile_copies(pile, letter));
    }
  }
  if (total > shown) write_text(out, ", and more");
  return total;
}

// An odd pile has a card too many or a card too few: whichever leaves less to explain.
static unsigned likeliest_pairs(const Pile *pile) {
  unsigned fewer = pile->count / 2;
  if (pile->count % 2 == 0) return fewer;
  Writer nowhere = {0};
  unsigned faults_with_fewer = write_faults(pile, fewer, &nowhere);
  return faults_with_fewer < write_faults(pile, fewer + 1, &nowhere) ? fewer : fewer + 1;
}

static DeckEntry pile_entry(const Pile *pile) {
  DeckEntry entry = {.line = pile->line, .problem = pile->stray};
  if (entry.problem.code != PROBLEM_NONE) return entry;
  Problem problem = {.line = pile->line, .numbers = {pile->count, DECK_MAX_CARDS}};
  Writer text = problem_text_writer(&problem);
  if (pile->count == 0 || pile->count > DECK_MAX_CARDS) {
    problem.code = pile->count == 0 ? PROBLEM_NO_CARDS : PROBLEM_TOO_MANY_CARDS;
  } else if (write_faults(pile, likeliest_pairs(pile), &text) > 0) {
    problem.code = pile->count % 2 == 0 ? PROBLEM_WRONG_CARDS : PROBLEM_ODD_CARDS;
  }
  if (problem.code != PROBLEM_NONE) return (DeckEntry){.line = pile->line, .problem = problem};

  entry.deck.size = (uint8_t)pile->count;
  for (uint32_t place = 0; place < pile->count; place++) {
    uint8_t letter = pile->letters[place];
    unsigned first_of_half = is_lower(letter) ? pile->count / 2 : 0;
    entry.deck.cards[place] = (uint8_t)(first_of_half + letter_index(letter));
  }
  return entry;
}

// A wrong deck on the first line must be an error. So a title has to look like prose, and to have
// letters that no deck of about its length has.
static TitleVerdict judge_title(const Sample *sample) {
  enum { SHORTEST_TITLE = 3, LONG_PHRASE = 20 };
  const Look *top = &sample->looks[0];
  if (top->is_deck_like || top->letters < SHORTEST_TITLE) return TITLE_NO;
  if (top->is_heading) return TITLE_YES;
  bool is_phrase = top->style & STYLE_PHRASE;
  bool has_late_letter = top->last_letter >= top->letters;
  if (!has_late_letter && !(is_phrase && top->letters >= LONG_PHRASE)) return TITLE_NO;
  bool is_capitalised = top->style & STYLE_CAPITALISED;
  return is_phrase + is_capitalised + top->is_pronounceable >= 2 ? TITLE_YES : TITLE_NO;
}

static bool has_one_card_a_line(Lines lines) {
  Sample sample;
  sample_take(lines, &sample);
  uint32_t lone_cards = 0;
  for (uint32_t i = 0; i < sample.count; i++)
    lone_cards += sample.looks[i].letters == 1;
  return 2 * lone_cards > sample.count;
}

// Every deck has an A, so lines that make one deck together cannot be several.
static bool read_as_one_deck(Lines lines, DeckEntry *entry, Report *report) {
  Pile pile = {0};
  for (Line line; pile.count <= DECK_MAX_CARDS && lines_next(&lines, &line);)
    pile_add_line(&pile, &line);
  *entry = pile_entry(&pile);
  if (entry->problem.code != PROBLEM_NONE) return false;
  if (pile.lines > 1 && pile.lines < pile.count) {
    Problem joined = {PROBLEM_DECK_JOINED, pile.line, .numbers = {pile.lines, pile.count}};
    report_warning(report, joined);
  }
  return true;
}

// Such as "Deck 2" or "Deck 2:".
static bool is_label(Line line) {
  uint8_t last = line.text.data[line.text.length - 1];
  if (!is_digit(last) && last != ':') return false;
  Look look = look_at(line);
  return look.is_heading && look.runs <= 2 && !look.is_deck_like;
}

// Takes one deck's lines: a single line, or all up to the next blank one or label. With a
// `report`, it warns of the labels that it skips.
static bool take_pile(Lines *lines, bool to_blank_line, Pile *pile, Report *report) {
  *pile = (Pile){0};
  Line line;
  for (Lines ahead = *lines; lines_next(&ahead, &line); *lines = ahead) {
    if (pile->lines > 0 && (!to_blank_line || line.after_blank || is_label(line))) break;
    if (!is_label(line)) {
      pile_add_line(pile, &line);
    } else if (report) {
      report_warning(report, problem_with_line(PROBLEM_TITLE_SKIPPED, &line));
    }
  }
  return pile->lines > 0;
}

static bool read_entries(Arena *arena, Lines lines, DeckFile *file, Report *report) {
  bool to_blank_line = has_one_card_a_line(lines);
  Pile pile;
  uint32_t count = 0;
  for (Lines ahead = lines; take_pile(&ahead, to_blank_line, &pile, NULL); count++) {
    if (count < DECK_FILE_MAX_COUNT) continue;
    return report_error(report, (Problem){PROBLEM_TOO_MANY_DECKS, pile.line, .numbers = {count}});
  }
  *file = (DeckFile){ARENA_TAKE(arena, DeckEntry, count), count};
  if (count == 0) return report_error(report, (Problem){.code = PROBLEM_NO_CARDS});
  if (!file->entries) return report_out_of_memory(report);
  if (read_as_one_deck(lines, &file->entries[0], report)) {
    file->count = 1;
    return true;
  }
  for (uint32_t i = 0; take_pile(&lines, to_blank_line, &pile, report); i++)
    file->entries[i] = pile_entry(&pile);
  return true;
}

static bool has_a_deck(const DeckFile *file) {
  for (uint32_t i = 0; i < file->count; i++) {
    if (file->entries[i].problem.code == PROBLEM_NONE) return true;
  }
  return false;
}

bool deck_file_read(Arena *arena, Span bytes, DeckFile *file, Report *report) {
  Lines lines;
  if (!lines_open(arena, bytes, &lines, report)) return false;
  KindGuess guess = file_kind_guess(lines);
  skip_titles(&lines, judge_title, report);
  bool is_read = read_entries(arena, lines, file, report);
  if (is_read && (file->count == 1 || has_a_deck(file))) return true;
  if (!guess.is_clear || guess.kind == FILE_DECKS) return is_read;
  return report_error(report, problem_wrong_kind(guess.kind, FILE_DECKS));
}

bool deck_read(Arena *arena, Span bytes, Deck *deck, Report *report) {
  Lines lines = {0};
  DeckFile file;
  if (!text_decode(arena, bytes, &lines.rest, report)) return false;
  Lines ahead = lines;
  Line first;
  if (!lines_next(&ahead, &first)) return report_error(report, (Problem){.code = PROBLEM_NO_CARDS});
  Report unheard = {0}; // Where just one deck is wanted, joining its lines is no guess.
  if (!read_entries(arena, lines, &file, &unheard)) return report_error(report, unheard.error);
  if (file.count > 1)
    return report_error(report, (Problem){.code = PROBLEM_SEVERAL_DECKS, .numbers = {file.count}});
  DeckEntry *entry = &file.entries[0];
  *deck = entry->deck;
  if (ahead.rest.length == 0 && first.number == 1) entry->problem.line = 0; // It has only one.
  return entry->problem.code == PROBLEM_NONE || report_error(report, entry->problem);
}

static bool check_move_count(Span digits, size_t moves, Report *report) {
  uint64_t count = 0;
  for (size_t i = 0; i < digits.length && count <= moves; i++)
    count = 10 * count + (uint64_t)(digits.data[i] - '0');
  if (digits.length == 0 || count == moves) return true;
  Problem problem = {.code = PROBLEM_WRONG_MOVE_COUNT, .numbers = {moves}};
  problem_quote(&problem, digits);
  return report_error(report, problem);
}

bool moves_read(Arena *arena, Span bytes, Span *moves, Report *report) {
  Lines lines = {0};
  if (!text_decode(arena, bytes, &lines.rest, report)) return false;
  uint8_t *letters = ARENA_TAKE(arena, uint8_t, lines.rest.length);
  if (!letters) return report_out_of_memory(report);
  *moves = (Span){letters, 0};
  Span digits = {NULL, 0};
  for (Line line; lines_next(&lines, &line);) {
    for (Span rest = line.text; rest.length > 0;) {
      const uint8_t *at = rest.data;
      Character character = character_take(&rest);
      uint8_t move = *at & (uint8_t)~0x20;
      if (is_filler(character)) continue;
      if (is_digit(*at) && (!digits.data || at == digits.data + digits.length)) {
        digits = (Span){at - digits.length, digits.length + 1};
      } else if (!digits.data && (move == MOVE_CUT || move == MOVE_SHUFFLE || move == MOVE_FLIP)) {
        letters[moves->length++] = move;
      } else {
        Span stray = digits.data ? digits : (Span){at, character.size};
        Problem problem = problem_within_line(PROBLEM_NOT_A_MOVE, &line, stray);
        if (line.number == 1 && lines.rest.length == 0) problem.line = 0;
        return report_error(report, problem);
      }
    }
  }
  return check_move_count(digits, moves->length, report);
}
