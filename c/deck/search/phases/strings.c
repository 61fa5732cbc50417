#include "deck/search/phases/strings.h"

#include <math.h>

#define MEAN_PHRASE_MOVES (20.0 / 3)

// What may stand at one step of a string.
typedef enum {
  STEP_SWITCH,
  STEP_PHRASE,
  STEP_SET_PHRASE,   // After a switch, which can turn one phrase into any other.
  STEP_FIRST_PHRASE, // Four out-shuffles will do too. Between phrases they give nothing new.
  STEP_ROUTE,
  STEP_KINDS,
} Step;

enum { MAX_STEPS = 32 };

// Stands for every string that takes one choice at each step.
typedef struct {
  Step steps[MAX_STEPS];
  unsigned count;
} Form;

static void add_steps(Form *form, Step step, unsigned count) {
  while (count-- > 0)
    form->steps[form->count++] = step;
}

static Form route_form(unsigned before, unsigned after) {
  Form form = {0};
  if (before > 0) {
    form = (Form){{STEP_SWITCH, STEP_SET_PHRASE}, 2};
    add_steps(&form, STEP_PHRASE, before - 1);
  }
  add_steps(&form, STEP_SWITCH, 1);
  add_steps(&form, STEP_ROUTE, 1);
  add_steps(&form, STEP_FIRST_PHRASE, 1);
  add_steps(&form, STEP_PHRASE, after - 1);
  return form;
}

static Form opening_form(unsigned phrases) {
  Form form = {{STEP_SWITCH, STEP_SET_PHRASE}, 2};
  add_steps(&form, STEP_PHRASE, phrases);
  return form;
}

static Form closing_form(unsigned phrases) {
  Form form = {0};
  add_steps(&form, STEP_PHRASE, phrases);
  add_steps(&form, STEP_SWITCH, 1);
  return form;
}

static double phrase_strings(unsigned phrases) {
  double count = 1;
  while (phrases-- > 0)
    count *= PHRASE_COUNT;
  return count;
}

StringForecast strings_forecast(StringSizes sizes, double routes) {
  unsigned longest = 0;
  double last_phrases = 0;
  for (double left = sizes.last_count; left > 0; longest++) {
    double count = fmin(left, SWITCH_COUNT * phrase_strings(longest));
    last_phrases += longest * count / sizes.last_count;
    left -= count;
  }
  // With the route at the front, one switch serves both it and the meeting. Elsewhere the switch at
  // the meeting has the place of a phrase's three choices.
  double at_front = routes * SWITCH_COUNT * (PHRASE_COUNT + 1) * phrase_strings(sizes.turns - 1);
  double elsewhere = at_front * SWITCH_COUNT / PHRASE_COUNT;
  unsigned phrases = sizes.turns + sizes.inner[0] + 1 + sizes.inner[1];
  StringForecast forecast = {
      .lists.counts = {at_front + (sizes.turns - 1) * elsewhere,
                       SWITCH_COUNT * phrase_strings(sizes.inner[0]),
                       SWITCH_COUNT * phrase_strings(sizes.inner[1]), sizes.last_count},
      .lists.strides = {ROUTE_STRIDE + sizes.turns + 2, sizes.inner[0] + 1, sizes.inner[1] + 2,
                        longest},
      .cycles = at_front * phrase_strings(phrases - sizes.turns) * sizes.last_count / SWITCH_COUNT,
      .ways = SWITCH_COUNT * SWITCH_COUNT * sizes.turns,
      .length = MEAN_PHRASE_MOVES * (phrases + last_phrases) + 1,
  };
  if (!sizes.is_thinned) return forecast;
  for (int part = 0; part < JOIN_LISTS; part++) {
    forecast.lists.counts[part] /= SPECIAL_PAIRS;
    forecast.cycles /= SPECIAL_PAIRS;
  }
  forecast.cycles *= SPECIAL_PAIRS * forecast.ways;
  forecast.ways = 1;
  return forecast;
}

// Thinning follows the first special pair. Here the special pairs are numbered from 0.
typedef uint8_t Specials; // A bit for each.

typedef struct {
  List choices[STEP_KINDS];
  uint8_t (*moved[STEP_KINDS])[SPECIAL_PAIRS]; // Where each choice takes each special pair.
  Specials ends;                               // Where a string may leave the one followed,
  Specials viable[MAX_STEPS + 1];              // and so where it may be before each step.
  List *list;
  uint8_t chunks[LIST_MAX_STRIDE];
} Walk;

static bool follow_choices(Walk *walk, Step step, const Alphabet *alphabet, Arena *arena) {
  const List *choices = &walk->choices[step];
  walk->moved[step] = arena_take(arena, choices->count, SPECIAL_PAIRS);
  if (!walk->moved[step]) return false;
  const Bytes special = (Bytes){0, 1, 2, 3, 4, 5, 6, 7} + (uint8_t)PLAIN_PAIRS;
  for (uint32_t i = 0; i < choices->count; i++) {
    Bytes places = sequence_move_cards(alphabet, list_at(choices, i), false, special);
    places = (places & PLACE_PAIR) - (uint8_t)PLAIN_PAIRS;
    memcpy(walk->moved[step][i], &places, SPECIAL_PAIRS);
  }
  return true;
}

// Adds the strings that begin with the first `used` chunks, which take the pair followed to `pair`,
// and go on from `step`, while they fit.
static void extend(Walk *walk, const Form *form, unsigned step, uint32_t used, unsigned pair) {
  List *list = walk->list;
  if (step == form->count) {
    list_append(list, walk->chunks, 1);
    return;
  }
  const List *choices = &walk->choices[form->steps[step]];
  for (uint32_t i = 0; i < choices->count && list->count < list->capacity; i++) {
    unsigned next_pair = walk->moved[form->steps[step]][i][pair];
    if (!(walk->viable[step + 1] >> next_pair & 1)) continue;
    if (choices->stride == 1) { // A call to copy one byte would cost more than all the rest.
      walk->chunks[used] = choices->chunks[i];
    } else {
      memcpy(walk->chunks + used, list_at(choices, i).data, choices->stride);
    }
    extend(walk, form, step + 1, used + choices->stride, next_pair);
  }
}

static void add_form(Walk *walk, List *list, Form form) {
  walk->viable[form.count] = walk->ends;
  for (unsigned step = form.count; step-- > 0;) {
    unsigned viable = 0;
    for (uint32_t i = 0; i < walk->choices[form.steps[step]].count; i++) {
      const uint8_t *moved = walk->moved[form.steps[step]][i];
      for (unsigned pair = 0; pair < SPECIAL_PAIRS; pair++)
        viable |= (walk->viable[step + 1] >> moved[pair] & 1U) << pair;
    }
    walk->viable[step] = (Specials)viable;
  }
  walk->list = list;
  memset(walk->chunks, 0, sizeof walk->chunks);
  extend(walk, &form, 0, 0, 0);
}

bool strings_list(StringSizes sizes, const List *routes, const Alphabet *alphabet, Arena *arena,
                  List lists[JOIN_LISTS]) {
  StringForecast forecast = strings_forecast(sizes, routes->count);
  for (int part = 0; part < JOIN_LISTS; part++) {
    if (!list_reserve(&lists[part], arena, (uint32_t)forecast.lists.counts[part],
                      forecast.lists.strides[part]))
      return false;
  }
  uint8_t switches[SWITCH_COUNT];
  for (unsigned i = 0; i < SWITCH_COUNT; i++)
    switches[i] = (uint8_t)(SWITCH_CHUNK + i);
  uint8_t phrases[PHRASE_COUNT + 1] = {[PHRASE_COUNT] = alphabet_chunk(alphabet, "CSCSCSCS")};
  for (unsigned i = 0; i < PHRASE_COUNT; i++)
    phrases[i] = alphabet_chunk(alphabet, PHRASES[i]);
  Walk walk = {.ends = sizes.is_thinned ? 1 : UINT8_MAX,
               .choices = {
                   [STEP_SWITCH] = {switches, 1, .count = SWITCH_COUNT},
                   [STEP_PHRASE] = {phrases, 1, .count = PHRASE_COUNT},
                   [STEP_SET_PHRASE] = {phrases, 1, .count = 1},
                   [STEP_FIRST_PHRASE] = {phrases, 1, .count = PHRASE_COUNT + 1},
                   [STEP_ROUTE] = *routes,
               }};
  for (Step step = 0; step < STEP_KINDS; step++) {
    if (!follow_choices(&walk, step, alphabet, arena)) return false;
  }

  for (unsigned before = 0; before < sizes.turns; before++)
    add_form(&walk, &lists[0], route_form(before, sizes.turns - before));
  add_form(&walk, &lists[1], closing_form(sizes.inner[0]));
  add_form(&walk, &lists[2], opening_form(sizes.inner[1]));
  for (unsigned count = 0; count < lists[3].stride; count++)
    add_form(&walk, &lists[3], closing_form(count));
  return true;
}
