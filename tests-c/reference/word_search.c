#include "reference/word_search.h"

#include <stdlib.h>

enum { NO_TILE = -1 };

// A hole's face is empty, and so is that of no tile.
static const Face *face_at(const Question *question, int tile) {
  return &question->faces[tile == NO_TILE ? HOLE : question->grid->tiles[tile]];
}

static bool starts_with_u(const Question *question, int tile) {
  return face_at(question, tile)->letters[0].capital == 'U';
}

static bool take_letter(Span *word, uint32_t capital) {
  return word->length > 0 && utf8_take(word) == capital;
}

typedef enum { AS_WHOLE, AS_WHOLE_BEFORE_U, AS_BEGINNING } Match;

// Whether the route's tiles from `index` on can read as `word`.
static bool reads_as(const Question *question, const Route *route, uint32_t index, Span word,
                     Match match) {
  if (index == route->count) return word.length == 0 || match == AS_BEGINNING;
  const Face *face = face_at(question, (int)route->tiles[index]);
  if (!take_letter(&word, face->letters[0].capital)) return false;
  if (face->letters[0].capital != 'Q') {
    return (face->length == 1 || take_letter(&word, face->letters[1].capital)) &&
           reads_as(question, route, index + 1, word, match);
  }
  bool is_last = index + 1 == route->count;
  if (is_last && match == AS_BEGINNING) return true;
  bool u_is_next =
      is_last ? match == AS_WHOLE_BEFORE_U : starts_with_u(question, (int)route->tiles[index + 1]);
  QRule q = question->q;
  if (q == Q_AS_WRITTEN) q = is_qu(face) ? Q_ALWAYS_QU : Q_PLAIN;
  bool may_be_plain = q == Q_PLAIN || q == Q_EITHER || (q == Q_QU && u_is_next);
  bool may_add_u = q == Q_ALWAYS_QU || (q != Q_PLAIN && !u_is_next);
  if (may_be_plain && reads_as(question, route, index + 1, word, match)) return true;
  return may_add_u && take_letter(&word, 'U') && reads_as(question, route, index + 1, word, match);
}

static int neighbour(const Grid *grid, uint32_t tile, Direction direction) {
  static const int DX[] = {0, 1, 1, 1, 0, -1, -1, -1};
  static const int DY[] = {-1, -1, 0, 1, 1, 1, 0, -1};
  int width = (int)grid->size.width;
  int x = (int)tile % width + DX[direction];
  int y = (int)tile / width + DY[direction];
  return x >= 0 && x < width && y >= 0 && y < (int)grid->size.height ? y * width + x : NO_TILE;
}

bool reference_line(const Question *question, uint32_t tile, Direction direction, Route *route) {
  route->count = 0;
  for (int next = (int)tile; next != NO_TILE;) {
    route->tiles[route->count++] = (uint32_t)next;
    next = neighbour(question->grid, (uint32_t)next, direction);
    Match match = starts_with_u(question, next) ? AS_WHOLE_BEFORE_U : AS_WHOLE;
    if (reads_as(question, route, 0, question->word, match))
      return route->count > 1 || direction == NORTH;
    if (!reads_as(question, route, 0, question->word, AS_BEGINNING)) break;
  }
  return false;
}

static bool has_tile(const Route *route, uint32_t count, uint32_t tile) {
  for (uint32_t i = 0; i < count; i++)
    if (route->tiles[i] == tile) return true;
  return false;
}

static bool can_complete(const Question *question, Route *route) {
  if (reads_as(question, route, 0, question->word, AS_WHOLE)) return true;
  if (!reads_as(question, route, 0, question->word, AS_BEGINNING)) return false;
  for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
    int next = neighbour(question->grid, route->tiles[route->count - 1], direction);
    if (next == NO_TILE || has_tile(route, route->count, (uint32_t)next)) continue;
    route->tiles[route->count++] = (uint32_t)next;
    if (can_complete(question, route)) return true;
    route->count--;
  }
  return false;
}

bool reference_first_path(const Question *question, uint32_t tile, Route *route) {
  *route = (Route){1, {tile}};
  return can_complete(question, route);
}

bool reference_has_path(const Question *question, uint32_t tile) {
  return reference_first_path(question, tile, &(Route){0});
}

bool reference_is_path(const Question *question, const Route *route) {
  int width = (int)question->grid->size.width;
  for (uint32_t i = 1; i < route->count; i++) {
    int tile = (int)route->tiles[i];
    int previous = (int)route->tiles[i - 1];
    bool touches =
        abs(tile % width - previous % width) <= 1 && abs(tile / width - previous / width) <= 1;
    if (!touches || has_tile(route, i, route->tiles[i])) return false;
  }
  return reads_as(question, route, 0, question->word, AS_WHOLE);
}
