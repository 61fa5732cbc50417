// Makes a word search. See web/api/words-making.ts for the reply.
#include "import/words/word_list.h"
#include "wasm/words_job.h"
#include "words/game_json.h"
#include "words/make/maker.h"

// Digit tiles that no listed word needs would be read back as slips.
static bool has_digit_entry(const Entries *entries) {
  for (uint32_t entry = 0; entry < entries->count; entry++)
    if (has_any(entries->entries[entry].typed, is_digit)) return true;
  return false;
}

// Spaces and punctuation go without saying.
static bool check_message(const Text *message, Report *report) {
  report->file = message->name;
  bool has_letter = false;
  bool has_digit = false;
  for (Span rest = message->utf8; rest.length > 0;) {
    CharacterKind kind = text_take(message, &rest).kind;
    has_letter |= kind == CHARACTER_LETTER;
    has_digit |= kind == CHARACTER_DIGIT;
  }
  if (has_digit) report_warning(report, (Problem){.code = PROBLEM_MESSAGE_HAS_DIGITS});
  Problem problem = {.code = PROBLEM_MESSAGE_HAS_NO_LETTER};
  problem_quote(&problem, message->utf8);
  return has_letter || report_error(report, problem);
}

static void json_sheet(Json *json, GameView *view) {
  json_number(json, "width", view->grid->size.width);
  json_number(json, "height", view->grid->size.height);
  json_tiles_and_leftover(json, view);
  json_open_array(json, "words");
  for (uint32_t entry = 0; entry < view->puzzle->entries.count; entry++)
    json_string(json, NULL, view->puzzle->entries.entries[entry].typed);
  json_close_array(json);
  json_open_array(json, "hits");
  for (uint32_t hit = 0; hit < view->tally->hit_count; hit++) {
    json_open_hit(json, view, view->hits[hit]);
    json_close_object(json);
  }
  json_close_array(json);
}

static void json_misfit(Json *json, const WordSearch *made) {
  json_open_array(json, "leftOut");
  for (uint32_t word = 0; word < made->stock.word_count; word++)
    if (made->is_left_out[word])
      json_string(json, NULL, entry_of(&made->stock.puzzle, word)->typed);
  json_close_array(json);
  json_size(json, "sizeThatFits", made->size_that_fits);
}

bool EXPORT(words_make)(Session *session, const Text *list, Form form, uint32_t list_index,
                        const Text *message, uint32_t width, uint32_t height, uint32_t directions,
                        double seed, const uint8_t *offensive, size_t offensive_length) {
  Arena *arena = &session->arena;
  Report *report = &session->report;
  WordListFile file;
  uint32_t list_count = 0;
  report->file = list->name;
  if (!word_list_read_to_hide(arena, (Input){list, form}, list_index, &file, &list_count, report))
    return false;
  Commission commission = {file.entries,
                           {width, height},
                           (Directions)directions,
                           (uint64_t)seed,
                           .offensive = {offensive, offensive_length}};
  Text lettered;
  if (message) {
    lettered = text_lettered_as(message, file.entries.text);
    lettered.digits_are_letters = has_digit_entry(&file.entries);
    commission.message = &lettered;
    if (!check_message(&lettered, report)) return false;
  }
  report->file = list->name;
  WordSearch *made = ARENA_TAKE(arena, WordSearch, 1);
  if (!made) return report_out_of_memory(report);
  if (!make_word_search(arena, &commission, made, report)) return false;

  Writer text = {.arena = arena};
  if (made->fits) write_word_search(made, file.title, &text);
  if (text.failed) return report_out_of_memory(report);
  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  json_string(&json, "title", file.title);
  json_number(&json, "listCount", list_count);
  if (made->fits) {
    json_sheet(&json, &made->proof.view);
    json_number(&json, "seed", commission.seed);
    json_string(&json, "text", writer_span(&text));
  } else {
    json_misfit(&json, made);
  }
  json_close_object(&json);
  return session_finish_reply(session);
}
