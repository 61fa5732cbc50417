// Makes the word searches of a file, one at a time. See web/api/words-making.ts for the replies.
#include "import/words/hiding.h"
#include "wasm/words_job.h"
#include "words/game_json.h"
#include "words/make/copies.h"
#include "words/make/message.h"
#include "words/make/printout.h"

PUBLISH(COPIES_MAX_COUNT);
PUBLISH(EASY_DIRECTIONS);
PUBLISH(MEDIUM_DIRECTIONS);
PUBLISH(ALL_DIRECTIONS);

enum { BOOK_MAX_PUZZLES = 2000 };

typedef struct {
  HidingFile file;
  const Text *message; // Or NULL.
  Commission wishes;   // With no list or message.

  ListToHide list; // The one in hand.
  Text lettered_message;
  Copies copies;
} Book;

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

// The solver also finds a word inside another, and a palindrome backwards. A key rings neither.
static void json_places(Json *json, const WordSearch *made) {
  uint32_t width = made->proof.grid.size.width;
  json_open_array(json, "placed");
  for (uint32_t word = 0; word < made->stock.word_count; word++) {
    uint32_t tile = made->places[word] / DIRECTION_COUNT;
    json_open_object(json, NULL);
    json_number(json, "x", tile % width);
    json_number(json, "y", tile / width);
    json_number(json, "direction", made->places[word] % DIRECTION_COUNT + 1);
    json_number(json, "length", made->stock.words[word].length);
    json_close_object(json);
  }
  json_close_array(json);
}

static void json_message(Json *json, Span blanks, uint32_t step) {
  if (blanks.length == 0) return;
  json_open_object(json, "message");
  json_string(json, "blanks", blanks);
  json_number(json, "step", step);
  json_close_object(json);
}

static void json_grid(Json *json, GameView *view) {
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

Book *EXPORT(book_open)(Session *session, const Text *file, Form form, Lists lists, uint32_t copies,
                        const Text *message, uint32_t width, uint32_t height, Level level,
                        uint32_t directions, double seed, const uint8_t *offensive,
                        size_t offensive_length) {
  Report *report = &session->report;
  Book *book = ARENA_TAKE(&session->arena, Book, 1);
  if (!book) {
    report_out_of_memory(report);
    return NULL;
  }
  if (!hiding_open(&book->file, &session->arena, (Input){file, form}, lists, report)) return NULL;
  uint64_t count = (uint64_t)book->file.count * copies;
  if (count > BOOK_MAX_PUZZLES) {
    report_error(report, (Problem){PROBLEM_TOO_MANY_PUZZLES, .numbers = {count, BOOK_MAX_PUZZLES}});
    return NULL;
  }
  book->message = message;
  book->wishes = (Commission){.size = {width, height},
                              .level = level,
                              .directions = (Directions)directions,
                              .seed = (uint64_t)seed,
                              .puzzle_count = (uint32_t)count,
                              .offensive = {offensive, offensive_length}};
  Json json = {session_start_short_reply(session), false};
  json_open_object(&json, NULL);
  json_number(&json, "listCount", book->file.count);
  json_bool(&json, "isDivisible", book->file.is_divisible);
  json_close_object(&json);
  return book;
}

bool EXPORT(book_take_list)(Session *session, Book *book, uint32_t index) {
  if (!hiding_read(&book->file, index, &session->arena, &book->list, &session->report))
    return false;
  Commission commission = book->wishes;
  commission.entries = book->list.entries;
  if (book->message) {
    book->lettered_message = text_lettered_as(book->message, commission.entries.text);
    book->lettered_message.digits_are_letters = has_digit_entry(&commission.entries);
    commission.message = &book->lettered_message;
    if (!check_message(commission.message, &session->report)) return false;
  }
  copies_begin(&book->copies, &commission);
  return true;
}

// Of the list that was last taken, even if that failed.
bool EXPORT(book_write_title)(Session *session, const Book *book) {
  write_span(session_start_reply(session), book->list.title);
  return session_finish_reply(session);
}

bool EXPORT(book_make_copy)(Session *session, Book *book) {
  Arena *arena = &session->arena;
  Report *report = &session->report;
  const Commission *commission = &book->copies.commission;
  report->file = book->file.text.name;
  WordSearch *made = ARENA_TAKE(arena, WordSearch, 1);
  if (!made) return report_out_of_memory(report);
  if (!copies_make_next(&book->copies, arena, made, report)) return false;

  Writer text = {.arena = arena};
  Writer blanks = {.arena = arena};
  if (made->fits) write_word_search(made, book->list.title, &text);
  if (commission->message) write_blanks(commission->message, &blanks);
  if (text.failed || blanks.failed) return report_out_of_memory(report);
  Json json = session_start_json(session);
  json_open_object(&json, NULL);
  if (made->fits) {
    json_string(&json, "title", book->list.title);
    json_grid(&json, &made->proof.view);
    json_places(&json, made);
    json_message(&json, writer_span(&blanks), made->message_step);
    json_number(&json, "seed", book->wishes.seed);
    json_string(&json, "text", writer_span(&text));
  } else {
    json_misfit(&json, made);
  }
  json_close_object(&json);
  return session_finish_reply(session);
}
