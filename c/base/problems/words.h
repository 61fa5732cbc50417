// Problems with grids, word lists and their search. See base/problem_list.h.

// clang-format off
PROBLEM(NO_GRID, "empty", "there is no grid in the file")
PROBLEM(NOT_A_TILE, "not-a-tile", "\"{text}\" is not a tile; a tile is a letter or two, and a hole is . or # or _")
PROBLEM(GAME_LENGTH, "game-length", "this game has {0} letters, where a square on one line needs {1}")
PROBLEM(ROW_LENGTH, "row-length", "this row has {0} letters, where the grid's other rows have {1}")
PROBLEM(SIZE_MISMATCH, "size-mismatch", "this line has {0} letters, where the size asked for needs {1} a row or {2} a game")
PROBLEM(ROWS_MISSING, "rows-missing", "the grid that starts here has {0} of the {1} rows that the size asked for needs")
PROBLEM(GRID_TOO_LARGE, "grid-too-large", "a grid may be from 1 to {0} letters wide and high, and this one is not")
PROBLEM(TOO_MANY_GAMES, "too-many-games", "more games than the limit of {0}")
PROBLEM(TOO_MANY_LETTERS, "too-many-letters", "the grids have more different letters than the limit of {0}")
PROBLEM(PAIR_JOINED, "qu-joined", "read {text} as one tile, to make the letters fit (lines like this: {0})")
PROBLEM(GAPS_ARE_HOLES, "gaps-are-holes", "read the gaps in this grid as holes ({0} of them), which no word crosses")
PROBLEM(GAPS_IGNORED, "gaps-ignored", "ignored the gaps in this grid, since its rows have equally many letters; if they are holes, put a . in each")
PROBLEM(MIXED_ALPHABETS, "mixed-alphabets", "the tile {text} is from another alphabet than most of the others, and matches no letter that only looks like it")
PROBLEM(TWO_READINGS, "two-readings", "this could be {text}")
PROBLEM(SEVERAL_PUZZLES, "several-puzzles", "the file holds {0} puzzles, each with a list of its own; give one at a time")
PROBLEM(LIST_UNUSED, "list-unused", "lines {0} to {1} look like a word list, and were skipped because another was given")
PROBLEM(LINES_SKIPPED, "title-skipped", "skipped {0} lines that are neither grid nor list, from \"{text}\" on")

PROBLEM(UNSPELLABLE, "unspellable", "skipped {0} {text}")
PROBLEM(NO_WORDS, "no-words", "no entry is made of letters alone; the first is \"{text}\"")
PROBLEM(NOT_AN_ENTRY, "unspellable", "skipped \"{text}\", which has digits or symbols")
PROBLEM(NOT_A_WORD, "not-a-word", "\"{text}\" is not a word; it has digits or symbols")
PROBLEM(HUNSPELL, "hunspell", "this is a hunspell dictionary, whose lines such as \"{text}\" are stems and not words; expand it first, as with unmunch en.dic en.aff > words.txt")
PROBLEM(NO_ENTRIES, "no-words", "there are no words in the list")
PROBLEM(ONLY_HEADINGS, "no-words", "there are no words in the list, only headings or notes such as \"{text}\"")
PROBLEM(ASIDES_SKIPPED, "asides-skipped", "skipped what stands beside the words, such as \"{text}\" (lines like this: {0})")
PROBLEM(TOO_MANY_WORDS, "too-many-words", "more words than the limit of {0}")

PROBLEM(TOO_MANY_OCCURRENCES, "too-many-occurrences", "the listed words occur more than {0} times in this grid, which is the limit for one grid; use a shorter list or a smaller grid")
PROBLEM(TOO_MUCH_WORK, "too-much-work", "searching this grid is on course to take more than {0} steps, which is the limit for one grid: its letters nearly spell some long words in too many ways; leave those words out or use a smaller grid")
// clang-format on
