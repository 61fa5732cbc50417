#include "picture/entries.h"

#include "base/ascii.h"
#include "base/numbers.h"

// Any two letters are in most grids.
enum { MAX_RUN_WORDS = 4, MIN_TELLING_LENGTH = 3, MAX_WORDS = 64 };

// What a way of parting words into entries gains, in the units of Likeliest's cost.
enum { GAIN_A_LETTER = 4, COST_AN_ENTRY = 1 };

// The best way to part the words from some one on.
typedef struct {
  int gain;
  uint32_t word_count; // Of its first entry; 0 if the grid does not have its first word.
  Listed entry;
} Parting;

// One look for a phrase's entries, and what it has found.
typedef struct {
  TileGrid grid;
  bool forgives;       // What was recognised, and so may be misread.
  ListedWords *listed; // NULL to count only.
  uint32_t letters_found;
  int gain;
} Search;

static bool is_written_as(const PlacedLetter *letter, const char *characters) {
  return letter->text.length == 1 && is_any_of(letter->text.data[0], characters);
}

// The end of the piece that starts at `start`.
static uint32_t piece_end(Wording phrase, uint32_t start, const char *separators) {
  while (start < phrase.length && !is_written_as(&phrase.letters[start], separators))
    start++;
  return start;
}

static bool may_be_letter(const PlacedLetter *letter) {
  return letter->key != 0 || is_written_as(letter, "|");
}

Wording bare(Wording wording) {
  uint32_t start = 0, end = wording.length;
  while (start < end && (wording.letters[start].key == 0 || is_digit(wording.letters[start].key)))
    start++;
  while (start > 0 && start < end && may_be_letter(&wording.letters[start - 1]))
    start--;
  while (end > start && !may_be_letter(&wording.letters[end - 1]))
    end--;
  return wording_between(wording, start, end);
}

uint32_t word_count(Wording phrase) {
  uint32_t count = 0;
  for (uint32_t start = 0, end; start < phrase.length; start = end + 1) {
    end = piece_end(phrase, start, " ");
    count += key_count(wording_between(phrase, start, end)) > 1;
  }
  return count;
}

// Not positive unless the grid has the words as an entry.
static int gain_of(const Search *search, Wording words, Listed *entry) {
  *entry = (Listed){.wording = bare(words)};
  Wording wording = entry->wording;
  uint32_t length = key_count(wording);
  if (length < MIN_TELLING_LENGTH) return 0;
  if (is_in_grid(search->grid, wording)) return GAIN_A_LETTER * (int)length - COST_AN_ENTRY;
  if (!search->forgives || !wording.letters[0].is_recognised) return 0;
  Likeliest likeliest = find_likeliest(search->grid, wording);
  if (likeliest.is_misread) entry->respelling = likeliest.ray;
  return GAIN_A_LETTER * (int)likeliest.ray.length - (int)likeliest.cost - COST_AN_ENTRY;
}

static void add(ListedWords *listed, Listed entry) {
  if (listed && listed->count < MAX_LISTED) listed->all[listed->count++] = entry;
}

// What the grid lacks is an entry too, unless it is as short as a misread bullet.
static void add_unfound(ListedWords *listed, Wording words) {
  Wording wording = bare(words);
  uint32_t least = wording.length > 0 && wording.letters[0].is_recognised ? MIN_TELLING_LENGTH : 2;
  if (key_count(wording) >= least) add(listed, (Listed){.wording = wording});
}

// `starts` has where each word starts, and then where another would.
static Wording words_between(Wording part, const uint32_t *starts, uint32_t first, uint32_t end) {
  return wording_between(part, starts[first], starts[end] - 1);
}

static void search_part(Search *search, Wording part) {
  uint32_t starts[MAX_WORDS + 1] = {0}, count = 0;
  for (; count < MAX_WORDS && starts[count] < part.length; count++)
    starts[count + 1] = piece_end(part, starts[count], " ") + 1;
  Parting partings[MAX_WORDS + 1];
  partings[count] = (Parting){0};
  for (uint32_t first = count; first-- > 0;) {
    partings[first] = (Parting){.gain = partings[first + 1].gain};
    for (uint32_t end = first + 1; end <= smaller(first + MAX_RUN_WORDS, count); end++) {
      Listed entry;
      int gain = gain_of(search, words_between(part, starts, first, end), &entry);
      if (gain + partings[end].gain > partings[first].gain)
        partings[first] = (Parting){gain + partings[end].gain, end - first, entry};
    }
  }
  search->gain += partings[0].gain;
  for (uint32_t first = 0, end; first < count; first = end) {
    end = first + partings[first].word_count;
    if (end > first) {
      search->letters_found += key_count(partings[first].entry.wording);
      add(search->listed, partings[first].entry);
      continue;
    }
    while (end < count && partings[end].word_count == 0)
      end++;
    add_unfound(search->listed, words_between(part, starts, first, end));
  }
}

static Search searched(Search search, Wording phrase) {
  uint32_t label_end = piece_end(phrase, 0, ":");
  for (uint32_t start = label_end + 1 < phrase.length ? label_end + 1 : 0, end;
       start < phrase.length; start = end + 1) {
    end = piece_end(phrase, start, ",;/");
    search_part(&search, wording_between(phrase, start, end));
  }
  return search;
}

uint32_t letters_found(TileGrid grid, Wording phrase) {
  return searched((Search){.grid = grid}, phrase).letters_found;
}

int phrase_gain(TileGrid grid, Wording phrase) {
  return searched((Search){grid, .forgives = true}, phrase).gain;
}

void add_entries(TileGrid grid, Wording phrase, ListedWords *listed) {
  searched((Search){grid, .forgives = true, .listed = listed}, phrase);
}
