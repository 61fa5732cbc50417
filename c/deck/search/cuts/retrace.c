#include "deck/search/cuts/retrace.h"

void repertoire_fill(Repertoire *repertoire, const DeckPuzzle *puzzle) {
  unsigned size = puzzle->deck.size;
  // C is one of the cuts, and S is I by another name.
  MoveSet letters =
      puzzle->moves & (MoveSet)~move_set_of(move_set_has(puzzle->moves, MOVE_IN) ? "CS" : "C");
  unsigned count = repertoire->lettered = move_set_list(letters, repertoire->moves);
  for (unsigned packet = 1; packet < size; packet++)
    repertoire->moves[count++] = move_cutting(packet);
  repertoire->count = count;
  for (Side side = 0; side < SIDES; side++)
    for (unsigned i = 0; i < count; i++)
      repertoire->outwards[side][i] = place_map_of(size, repertoire->moves[i], side == FROM_GOAL);
}

typedef struct {
  const Chart *chart;
  const Repertoire *repertoire;
  uint32_t lookups;
} Tracker;

static bool is_at(Tracker *tracker, Side side, const Beads *beads, unsigned distance) {
  Beads necklace = {0};
  uint64_t turns = necklace_of(tracker->chart->ring, beads, &necklace);
  const Sighting *sighting = chart_look_up(tracker->chart, necklace.words).by_side[side];
  tracker->lookups++;
  return sighting && distance_of_turn(sighting, first_bit(turns)) == distance;
}

// Writes the shortest way between the beads and their side's end that has the fewest faros, from
// that end outwards, and returns how many it has.
static unsigned way_home(Tracker *tracker, Side side, const Beads *beads, unsigned distance,
                         uint8_t *moves) {
  const Repertoire *repertoire = tracker->repertoire;
  unsigned fewest = distance == 0 ? 0 : NO_ANSWER;
  for (unsigned i = 0; i < repertoire->count && fewest > 0; i++) {
    Beads nearer = *beads;
    beads_move(tracker->chart->ring, &nearer, &repertoire->outwards[!side][i]);
    if (!is_at(tracker, side, &nearer, distance - 1)) continue;
    uint8_t way[CHART_MAX_DEPTH + 1];
    unsigned faros =
        way_home(tracker, side, &nearer, distance - 1, way) + is_faro(repertoire->moves[i]);
    if (faros >= fewest) continue;
    fewest = faros;
    way[distance - 1] = (uint8_t)repertoire->moves[i];
    memcpy(moves, way, distance);
  }
  return fewest;
}

uint32_t retrace(const Chart *chart, const Repertoire *repertoire, const Lookup *meeting,
                 Answer *best) {
  const Ring *ring = chart->ring;
  Tracker tracker = {chart, repertoire, 0};
  Beads necklace = {0};
  memcpy(necklace.words, meeting->by_side[FROM_START]->words, ring->words * sizeof(uint64_t));
  for (unsigned turn = 0; turn < ring->size; turn++) {
    unsigned before = distance_of_turn(meeting->by_side[FROM_START], turn);
    unsigned after = distance_of_turn(meeting->by_side[FROM_GOAL], turn);
    // A cut into a turn and another out of it make one cut, which some other turn shows.
    bool is_cut_twice =
        before > meeting->by_side[FROM_START]->depth && after > meeting->by_side[FROM_GOAL]->depth;
    if (is_cut_twice || before + after > best->length) continue;
    Beads beads = {0};
    beads_turn(ring, &necklace, turn, &beads);
    Answer answer = {.length = before + after};
    uint8_t backwards[CHART_MAX_DEPTH + 1] = {0};
    way_home(&tracker, FROM_START, &beads, before, answer.moves);
    way_home(&tracker, FROM_GOAL, &beads, after, backwards);
    for (unsigned i = 0; i < after; i++)
      answer.moves[answer.length - 1 - i] = backwards[i];
    if (answer_is_better(&answer, best)) *best = answer;
  }
  return tracker.lookups;
}
