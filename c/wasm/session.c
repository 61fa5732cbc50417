#include "wasm/session.h"

enum { PAGE_BYTES = 65536, GROWTH_FACTOR = 3 };

// The linker's name for the first address above the stack and the constants.
extern uint8_t __heap_base; // NOLINT(bugprone-reserved-identifier)

static bool grow_memory_to(uint64_t end) {
  uint64_t wanted = (end + PAGE_BYTES - 1) / PAGE_BYTES;
  size_t pages = __builtin_wasm_memory_size(0);
  return wanted <= pages || __builtin_wasm_memory_grow(0, (size_t)(wanted - pages)) != SIZE_MAX;
}

// WebKit may copy the whole memory to grow it, so it grows in a few large steps. Pages that are
// never touched cost nothing.
static bool provide(void *host, size_t bytes) {
  Session *session = host;
  uint64_t end = (uint64_t)(uintptr_t)session->arena.base + bytes;
  if (end > session->memory_limit) return false;
  if (end <= (uint64_t)__builtin_wasm_memory_size(0) * PAGE_BYTES) return true;
  uint64_t ample = GROWTH_FACTOR * end;
  return grow_memory_to(ample < session->memory_limit ? ample : session->memory_limit) ||
         grow_memory_to(end);
}

static uint8_t *aligned(uint8_t *address) {
  return address + (-(uintptr_t)address & (ARENA_ALIGNMENT - 1));
}

// There is no malloc: the session sits at the bottom of the heap and its arena is all the rest.
Session *EXPORT(session_open)(size_t memory_limit) {
  Session *session = (Session *)aligned(&__heap_base);
  uint8_t *base = aligned((uint8_t *)(session + 1));
  if (!grow_memory_to((uintptr_t)base)) return NULL;
  *session = (Session){
      .arena = {.base = base, .provide = provide, .host = session},
      .memory_limit = memory_limit,
  };
  return session;
}

// Room for the host to copy input into.
uint8_t *EXPORT(session_take)(Session *session, size_t bytes) {
  uint8_t *block = ARENA_TAKE(&session->arena, uint8_t, bytes);
  if (!block) report_out_of_memory(&session->report);
  return block;
}

size_t EXPORT(session_mark)(const Session *session) {
  return session->arena.used;
}

// Ends a job: its memory goes, and so do any warnings that were not taken.
void EXPORT(session_release)(Session *session, size_t mark) {
  arena_release(&session->arena, mark);
  session->report.warning_count = 0;
  session->report.file = (Span){0};
}

const uint8_t *EXPORT(session_reply_data)(const Session *session) {
  return session->reply.data;
}

size_t EXPORT(session_reply_length)(const Session *session) {
  return session->reply.length;
}

// Replies with {"error": ..., "warnings": [...]} and clears both.
void EXPORT(session_take_report)(Session *session) {
  Report *report = &session->report;
  Json json = {.out = session_start_short_reply(session)};
  json_open_object(&json, NULL);
  json_problem(&json, "error", &report->error);
  json_open_array(&json, "warnings");
  for (uint32_t i = 0; i < report->warning_count; i++)
    json_problem(&json, NULL, &report->warnings[i]);
  json_close_array(&json);
  json_close_object(&json);
  report->error.code = PROBLEM_NONE;
  report->warning_count = 0;
}

Writer *session_start_reply(Session *session) {
  session->reply = (Writer){.arena = &session->arena};
  return &session->reply;
}

Writer *session_start_short_reply(Session *session) {
  session->reply = (Writer){.data = session->short_reply, .capacity = sizeof session->short_reply};
  return &session->reply;
}

Json session_start_json(Session *session) {
  return (Json){.out = session_start_reply(session)};
}

bool session_finish_reply(Session *session) {
  return !session->reply.failed || report_out_of_memory(&session->report);
}
