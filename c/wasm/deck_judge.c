// Replies with a Judgement, as in web/api/deck-types.ts.
#include "import/deck/answer_file.h"
#include "import/deck/deck_file.h"
#include "wasm/deck_json.h"
#include "wasm/session.h"

static void json_fault(Json *json, Problem fault, Span file) {
  fault.file = file;
  json_problem(json, NULL, &fault);
}

static void json_claim(Json *json, const Claim *claim) {
  json_number(json, "answerLine", claim->line);
  if (claim->line == 0 || claim->problem.code) {
    json_null(json, "moves");
  } else {
    json_string(json, "moves", claim->moves);
  }
  json_number(json, "count", claim->moves.length);
  if (claim->count.length == 0) {
    json_null(json, "statedCount");
  } else {
    json_number(json, "statedCount", digits_value(claim->count));
  }
}

// A record that is no deck has no cards, and that is its one fault.
static void json_verdict(Json *json, const DeckRecord *record, const Claim *claim,
                         const Verdict *verdict, Span answers_name) {
  json_open_object(json, NULL);
  json_number(json, "number", record->number);
  json_number(json, "line", record->line);
  json_deck(json, "deck", &record->names, &record->deck);
  json_number(json, "size", record->deck.size);
  json_claim(json, claim);
  json_deck(json, "result", &record->names, &verdict->result);
  json_number(json, "inPlace", verdict->in_place);
  json_bits(json, "misplaced", verdict->misplaced);
  json_bool(json, "isDeckBad", verdict->is_deck_bad);
  json_open_array(json, "faults");
  for (unsigned i = 0; i < verdict->fault_count; i++)
    json_fault(json, verdict->faults[i],
               verdict->is_deck_bad ? record->problem.file : answers_name);
  json_close_array(json);
  json_close_object(json);
}

bool EXPORT(deck_judge)(Session *session, const Text *deck_text, bool is_exact,
                        const Text *answer_text) {
  Arena *arena = &session->arena;
  Report *report = &session->report;
  DeckFile decks;
  AnswerFile answers;
  report->file = deck_text->name;
  if (!deck_file_read(arena, deck_text, is_exact, &decks, report)) return false;
  report->file = answer_text->name;
  if (!answer_file_read(arena, answer_text, &decks, &answers, report)) return false;

  Score score = {0};
  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_open_array(&json, "decks");
  for (uint32_t i = 0; i < decks.count; i++) {
    const DeckRecord *record = &decks.records[i];
    const Claim *claim = &answers.claims[i];
    Verdict verdict = {.is_deck_bad = true, .faults = {record->problem}, .fault_count = 1};
    DeckPuzzle puzzle = puzzle_of_record(record);
    if (is_deck(record) && !judge_claim(arena, &puzzle, record->line, claim, &verdict))
      return report_out_of_memory(report);
    score_add(&score, claim, &verdict);
    json_verdict(&json, record, claim, &verdict, answer_text->name);
  }
  json_close_array(&json);
  json_number(&json, "cards", score.cards);
  json_number(&json, "inPlace", score.in_place);
  json_number(&json, "moves", score.moves);
  json_number(&json, "wrongAnswers", score.wrong_answers);
  json_number(&json, "badDecks", score.bad_decks);
  json_bool(&json, "isRight", score.wrong_answers + score.bad_decks == 0 && !answers.surplus.code);
  json_open_array(&json, "faults");
  if (answers.surplus.code) json_fault(&json, answers.surplus, answer_text->name);
  json_close_array(&json);
  json_close_object(&json);
  return session_finish_reply(session);
}
