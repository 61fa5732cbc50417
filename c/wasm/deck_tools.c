// The jobs that give decks: reading a file of them, listing the named ones and making random ones.
#include "deck/group.h"
#include "deck/scramble.h"
#include "import/deck/card_orders.h"
#include "import/deck/deck_file.h"
#include "wasm/deck_json.h"
#include "wasm/session.h"

enum { SCRAMBLE_MAX_DECKS = 100000, SCRAMBLE_MAX_MOVES = 10000 };

// What a search of one deck may take, unless the user says otherwise.
enum { DEFAULT_SECONDS = 10, DEFAULT_MEMORY_MIB = 1024, MAX_WORKERS = 8 };

PUBLISH(DEFAULT_SECONDS);
PUBLISH(DEFAULT_MEMORY_MIB);
PUBLISH(MAX_WORKERS);
PUBLISH(CONTEST_MAX_CARDS);
PUBLISH(DECK_MAX_CARDS);
PUBLISH(SCRAMBLE_MAX_DECKS);
PUBLISH(SCRAMBLE_MAX_MOVES);

static void json_record(Json *json, const DeckRecord *record) {
  json_open_object(json, NULL);
  json_number(json, "line", record->line);
  if (is_deck(record)) {
    json_deck(json, "deck", &record->names, &record->deck);
  } else {
    json_null(json, "deck");
  }
  json_problem(json, "problem", &record->problem);
  json_close_object(json);
}

bool EXPORT(decks_read)(Session *session, const Text *text, bool is_exact) {
  DeckFile file;
  if (!deck_file_read(&session->arena, text, is_exact, &file, &session->report)) return false;
  Json json = session_start_json(session);
  json_open_array(&json, NULL);
  for (uint32_t i = 0; i < file.count; i++)
    json_record(&json, &file.records[i]);
  json_close_array(&json);
  return session_finish_reply(session);
}

bool EXPORT(deck_named_orders)(Session *session) {
  Json json = session_start_json(session);
  json_open_array(&json, NULL);
  for (unsigned i = 0; i < NAMED_ORDER_COUNT; i++) {
    const NamedOrder *order = &NAMED_ORDERS[i];
    json_open_object(&json, NULL);
    json_text(&json, "name", order->name);
    json_text(&json, "title", order->title);
    json_close_object(&json);
  }
  json_close_array(&json);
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
    return report_error(report, (Problem){PROBLEM_SCRAMBLE_SIZE, .numbers = {CONTEST_MAX_CARDS}});
  }
  if (!is_within(count, 1, SCRAMBLE_MAX_DECKS) || moves > SCRAMBLE_MAX_MOVES) {
    return report_error(report, (Problem){PROBLEM_SCRAMBLE_TOO_LARGE,
                                          .numbers = {SCRAMBLE_MAX_DECKS, SCRAMBLE_MAX_MOVES}});
  }
  unsigned pairs = (unsigned)size / 2;
  const Group *group = group_build(&session->arena, pairs);
  if (!group) return report_out_of_memory(report);

  CardNames names = letter_names(2 * pairs);
  Random random = {(uint64_t)seed};
  Json json = session_start_json(session);
  json_open_array(&json, NULL);
  for (uint32_t i = 0; i < (uint32_t)count; i++) {
    Perm mixed =
        moves < 0 ? group_random_member(group, &random) : scramble(pairs, (unsigned)moves, &random);
    Deck deck = perm_to_deck(&mixed, pairs);
    json_deck(&json, NULL, &names, &deck);
  }
  json_close_array(&json);
  return session_finish_reply(session);
}
