// All that is read from a page: its grid, its list and its title.
#pragma once

#include "base/json.h"
#include "picture/entries.h"
#include "picture/recogniser.h"
#include "picture/survey.h"

typedef struct {
  TileGrid grid; // Empty if the page has none.
  ListedWords listed;
  Wording title;
  Frame frame; // From the sheet on which all those are placed, to the page.
} Transcript;

// All return false when memory runs out.

bool transcribe_text(Arena *arena, const Page *page, Transcript *transcript);

// The survey has a lattice.
bool transcribe_picture(Arena *arena, const Recogniser *recogniser, const Page *page, Survey survey,
                        Transcript *transcript);

// For a page that has only the list to go with `transcript->grid`.
bool transcribe_list(Arena *arena, const Recogniser *recogniser, const Page *page,
                     Transcript *transcript);

// As Transcript in web/picture/types.ts. Places are multiplied by `enlargement`.
void json_transcript(Json *json, const Transcript *transcript, uint32_t enlargement);
