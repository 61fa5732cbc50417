#include "picture/transcript.h"

// Room for the longest phrase that is recognised, and for most that a PDF has.
enum { WORDING_MAX_BYTES = 1024 };

static void json_wording(Json *json, const char *key, const PlacedLetter *letters, Ray ray) {
  uint8_t bytes[WORDING_MAX_BYTES];
  Writer text = {.data = bytes, .capacity = sizeof bytes};
  for (uint32_t i = 0; i < ray.length; i++)
    write_span(&text, letters[ray.first + i * ray.stride].text);
  json_string(json, key, writer_span(&text));
}

static Ray whole(Wording wording) {
  return (Ray){0, wording.length, 1};
}

static void json_whole(Json *json, float value) {
  Writer *out = json_value(json, NULL);
  if (value < 0) write_char(out, '-');
  write_number(out, (uint64_t)(lesser(fabsf(value), 1e9F) + 0.5F));
}

static void json_patch(Json *json, const Frame *frame, Box box, uint32_t enlargement) {
  Point corners[] = {{box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}};
  json_open_array(json, "patch");
  for (size_t i = 0; i < COUNT_OF(corners); i++) {
    Point point = scaled(frame_apply(frame, corners[i]), (float)enlargement);
    json_whole(json, point.x);
    json_whole(json, point.y);
  }
  json_close_array(json);
}

static void json_listed(Json *json, const Transcript *transcript, const Listed *listed,
                        uint32_t enlargement) {
  Wording read = listed->wording;
  bool is_respelt = listed->respelling.length > 0;
  json_open_object(json, NULL);
  if (is_respelt) json_wording(json, "entry", transcript->grid.tiles, listed->respelling);
  json_wording(json, is_respelt ? "misreading" : "entry", read.letters, whole(read));
  json_patch(json, &transcript->frame, wording_box(read), enlargement);
  json_close_object(json);
}

void json_transcript(Json *json, const Transcript *transcript, uint32_t enlargement) {
  TileGrid grid = transcript->grid;
  json_open_object(json, NULL);
  json_wording(json, "title", transcript->title.letters, whole(transcript->title));
  json_number(json, "width", grid.width);
  json_number(json, "height", grid.height);
  json_open_array(json, "tiles");
  for (const PlacedLetter *tile = grid.tiles; tile < grid.tiles + grid.width * grid.height;
       tile++) {
    json_open_object(json, NULL);
    json_string(json, "letter", tile->text);
    json_bool(json, "isDoubtful", !tile->is_sure);
    json_patch(json, &transcript->frame, tile->box, enlargement);
    json_close_object(json);
  }
  json_close_array(json);
  json_open_array(json, "words");
  for (uint32_t i = 0; i < transcript->listed.count; i++)
    json_listed(json, transcript, &transcript->listed.all[i], enlargement);
  json_close_array(json);
  json_close_object(json);
}
