// The JSON of a game and of a hit. Each leaves its object open for more fields.
#pragma once

#include "words/game_view.h"

// For the view's chosen game.
void json_open_game(Json *json, GameView *view);
void json_open_hit(Json *json, GameView *view, Hit hit);

// A digit for each step.
void write_path(Writer *out, Path path);

void json_tiles_and_leftover(Json *json, GameView *view); // Two of a game's fields.
