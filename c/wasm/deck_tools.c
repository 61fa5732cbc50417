// The quick jobs on decks. Each replies in JSON, as web/api/deck-tools.ts describes.
#include "deck/deck_file.h"
#include "deck/obstacle.h"
#include "deck/scramble.h"
#include "wasm/deck_arguments.h"

enum { SCRAMBLE_MAX_DECKS = 100000, SCRAMBLE_MAX_MOVES = 10000 };

bool deck_puzzle_read(Session *session, Span deck, Span target, DeckPuzzle *puzzle) {
  if (!deck_read(&session->arena, deck, &puzzle->deck, &session->report)) return false;
  puzzle->target = deck_in_order(puzzle->deck.size);
  if (target.length == 0) return true;
  if (!deck_read(&session->arena, target, &puzzle->target, &session->report)) return false;
  Problem mismatch = {PROBLEM_TARGET_SIZE, .numbers = {puzzle->deck.size, puzzle->target.size}};
  return puzzle->target.size == puzzle->deck.size || report_error(&session->report, mismatch);
}

static void write_json_deck(Writer *out, const Deck *deck) {
  write_char(out, '"');
  deck_write(deck, out);
  write_char(out, '"');
}

static void write_json_entry(Writer *out, const DeckEntry *entry) {
  write_text(out, "{\"line\":");
  write_number(out, entry->line);
  write_text(out, ",\"deck\":");
  if (entry->problem.code == PROBLEM_NONE) {
    write_json_deck(out, &entry->deck);
  } else {
    write_text(out, "null");
  }
  write_text(out, ",\"problem\":");
  problem_write_json(&entry->problem, out);
  write_char(out, '}');
}

bool EXPORT(decks_read)(Session *session, const uint8_t *bytes, size_t length) {
  DeckFile file;
  Span text = {bytes, length};
  if (!deck_file_read(&session->arena, text, &file, &session->report)) return false;
  Writer *out = session_start_reply(session);
  for (uint32_t i = 0; i < file.count; i++) {
    write_char(out, i == 0 ? '[' : ',');
    write_json_entry(out, &file.entries[i]);
  }
  write_char(out, ']');
  return session_finish_reply(session);
}

static void write_json_step(Writer *out, const Deck *deck, const Deck *target) {
  write_char(out, '[');
  write_json_deck(out, deck);
  write_char(out, ',');
  write_number(out, deck_cards_in_place(deck, target));
  write_char(out, ']');
}

bool EXPORT(deck_replay)(Session *session, const uint8_t *deck, size_t deck_length,
                         const uint8_t *target, size_t target_length, const uint8_t *text,
                         size_t text_length) {
  DeckPuzzle puzzle;
  Span moves;
  if (!deck_puzzle_read(session, (Span){deck, deck_length}, (Span){target, target_length},
                        &puzzle) ||
      !moves_read(&session->arena, (Span){text, text_length}, &moves, &session->report)) {
    return false;
  }
  Writer *out = session_start_reply(session);
  write_text(out, "{\"moves\":");
  write_json_string(out, moves);
  write_text(out, ",\"target\":");
  write_json_deck(out, &puzzle.target);
  write_text(out, ",\"steps\":[");
  write_json_step(out, &puzzle.deck, &puzzle.target);
  for (size_t i = 0; i < moves.length; i++) {
    puzzle.deck = deck_after_move(&puzzle.deck, (Move)moves.data[i]);
    write_char(out, ',');
    write_json_step(out, &puzzle.deck, &puzzle.target);
  }
  write_text(out, "]}");
  return session_finish_reply(session);
}

bool EXPORT(deck_obstacle)(Session *session, const uint8_t *deck, size_t deck_length,
                           const uint8_t *target, size_t target_length) {
  DeckPuzzle puzzle;
  if (!deck_puzzle_read(session, (Span){deck, deck_length}, (Span){target, target_length},
                        &puzzle)) {
    return false;
  }
  const Group *group = group_build(&session->arena, puzzle.deck.size / 2U);
  if (!group) return report_out_of_memory(&session->report);
  Obstacle obstacle = obstacle_between(group, &puzzle.deck, &puzzle.target);

  Writer *out = session_start_reply(session);
  write_text(out, "{\"problem\":");
  problem_write_json(&obstacle.problem, out);
  write_text(out, ",\"places\":[");
  for (uint64_t rest = obstacle.culprits; rest != 0; rest &= rest - 1) {
    if (rest != obstacle.culprits) write_char(out, ',');
    write_number(out, (uint64_t)__builtin_ctzll(rest));
  }
  write_text(out, "]}");
  return session_finish_reply(session);
}

static bool is_within(double number, double least, double most) {
  return number >= least && number <= most && number == (uint32_t)number;
}

// The numbers come as the host has them, so that none wraps round unseen. A negative `moves` asks
// for uniformly random decks.
bool EXPORT(deck_scramble)(Session *session, double size, double moves, double count, double seed) {
  Report *report = &session->report;
  if (!is_within(size / 2, 1, DECK_MAX_PAIRS)) {
    return report_error(report, (Problem){PROBLEM_SCRAMBLE_SIZE, .numbers = {DECK_MAX_CARDS}});
  }
  if (!is_within(count, 1, SCRAMBLE_MAX_DECKS) || moves > SCRAMBLE_MAX_MOVES) {
    return report_error(report, (Problem){PROBLEM_SCRAMBLE_TOO_LARGE,
                                          .numbers = {SCRAMBLE_MAX_DECKS, SCRAMBLE_MAX_MOVES}});
  }
  unsigned pairs = (unsigned)size / 2;
  const Group *group = group_build(&session->arena, pairs);
  if (!group) return report_out_of_memory(report);

  Random random = {(uint64_t)seed};
  Writer *out = session_start_reply(session);
  for (uint32_t i = 0; i < (uint32_t)count; i++) {
    Perm mixed =
        moves < 0 ? group_random_member(group, &random) : scramble(pairs, (unsigned)moves, &random);
    Deck deck = perm_to_deck(&mixed, pairs);
    write_char(out, i == 0 ? '[' : ',');
    write_json_deck(out, &deck);
  }
  write_char(out, ']');
  return session_finish_reply(session);
}
