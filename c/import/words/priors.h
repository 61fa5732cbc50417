// What each oddity costs a reading, in bits: one that costs 3 more is 8 times less likely. A line's
// own costs are in sample.c.
#pragma once

#include <math.h>

#include "import/words/sample.h"

// Two readings that are closer than this leave a doubt.
static const Bits CLEAR_MARGIN = 3;

// A few short rows could be words, so a file is plainly a word list only by this much.
static const Bits WORD_LIST_MARGIN = 14;

// An edge of the rows is moved no further once that costs this much.
static const Bits COST_OF_A_HOPELESS_MOVE = 20;

// Rows.
static const Bits COST_OF_A_SLIP = 10;
static const Bits COST_OF_A_WILD_SLIP = 4; // Besides, for a row that is more than two tiles out.
static const Bits COST_OF_A_WILD_SLIP_ABOVE = 7; // Where titles are.
static const Bits COST_OF_A_STRAY_SQUARE = 6;    // On one line, among grids that have several.
static const Bits COST_OF_A_LIMIT = 22; // Grids that pass one are an error, and may be meant.
static const Bits COST_OF_OTHER_SPACING = 15;
static const Bits COST_OF_OTHER_CASING = 6;
static const Bits COST_OF_A_PHRASE_AS_A_ROW = 4; // For each word after the first.
static const Bits COST_OF_A_LIST_AS_A_ROW = 14;  // Commas part it into long runs.
static const Bits COST_OF_A_MISSING_ROW_NUMBER = 30;
static const Bits COST_OF_A_SURE_TITLE_AS_A_ROW = 15; // Less for weaker signs.
static const Bits COST_OF_SMALL_TILES = 1.5F;
static const Bits COST_OF_ROWS_THAT_ARE_WORDS = 6; // For them all.
static const Bits COST_OF_GAPS_AS_HOLES = 4;
static const Bits COST_OF_DIGIT_TILES = 6;
static const Bits BITS_OF_HYPHENS_AS_HOLES = 4; // Any other reading ignores them.

// What stands between rows.
static const Bits COST_OF_A_STRAY_GAP = 8;
static const Bits COST_OF_A_LABEL_IN_A_GRID = 10;
static const Bits COST_OF_NO_GAP_BESIDE_A_GRID = 2;

// Sizes.
static const Bits COST_OF_A_SIDE_OF_ONE = 4;
static const Bits COST_OF_A_SIDE_OF_TWO = 1.5F;
static const Bits COST_OF_AN_OBLONG = 3;
static const Bits COST_OF_TWICE_AS_LONG = 1.5F;
static const Bits COST_OF_A_CHANGE_OF_SIZE = 4;

// Shapes. Which are usual depends on what the grids are for. A game is a square on one line, as in
// the contest.
typedef enum { FOR_A_DICTIONARY, FOR_BOARDS, FOR_A_LIST_APART, FOR_ITS_OWN_LIST, PURPOSES } Purpose;

static const Bits COSTS_OF_A_BLOCK[PURPOSES] = {0, 0, 0, 0};
static const Bits COSTS_OF_BLOCKS[PURPOSES] = {1, 1, 5, 12};
static const Bits COSTS_OF_DOUBLE_SPACING[PURPOSES] = {6, 6, 1, 1};
static const Bits COSTS_OF_GAPS_IN_A_GRID[PURPOSES] = {1, 1, 1, 1};
static const Bits COSTS_OF_A_GAME[PURPOSES] = {0.5F, 0.5F, 0.5F, 4};
static const Bits COSTS_OF_A_SPACED_GAME[PURPOSES] = {0.5F, 0.5F, 0.5F, 24};
static const Bits COSTS_OF_GAMES[PURPOSES] = {0, 0, 4, 11};
static const Bits COSTS_OF_SPACED_GAMES[PURPOSES] = {4, 4, 8, 15};
static const Bits COSTS_OF_ODD_SIZED_GAMES[PURPOSES] = {7, 1, 11, 18};
static const Bits COSTS_OF_STACKED_GRIDS[PURPOSES] = {5, 3, 9, INFINITY};
static const Bits COSTS_OF_A_FEW_GAMES_AS_A_GRID[PURPOSES] = {INFINITY, INFINITY, INFINITY, 30};
static const Bits COSTS_OF_GAMES_AS_A_GRID[PURPOSES] = {7, 7, 7, 0};
static const Bits COSTS_OF_SPACED_GAMES_AS_A_GRID[PURPOSES] = {2, 2, 2, 0};

// Lists.
static const Bits BITS_OF_A_FORESEEN_LETTER = 3; // In a sorted one, from the line above.
static const Bits COST_OF_AN_OWN_LIST = 4;
static const Bits COST_OF_A_FIND_WITH_NO_LIST = 5; // Each after the first, in lines left as titles.
static const Bits COST_OF_A_LIST_TOO_MANY = 8;     // Besides, where another was given.
static const Bits COST_OF_NO_FIND = 6;
static const Bits COST_OF_AN_ENTRY_LIKE_A_ROW = 13; // In a list of nothing else.
static const Bits COST_OF_A_LIST_ON_BOTH_SIDES = 12;
static const Bits COST_OF_A_SHORT_DICTIONARY = 3; // Its words were not hidden.
static const Bits COST_OF_ANOTHER_SPLIT = 12; // Than the looks suggest, once finds bear them out.
static const Bits COST_OF_DEFINITIONS = 2.5F; // Besides.

// A line as a title, before its wording is counted; and as entries, where it stands out.
static const Bits COST_OF_TITLE_AT_TOP = 5.5F;
static const Bits COST_OF_TITLE_ELSEWHERE = 8;
static const Bits COST_OF_AN_ITEM_IN_A_TITLE = 2.5F; // Each after the second.
static const Bits COST_OF_A_TITLE_FROM_A_PROGRAM = 40;
static const Bits COST_OF_A_FIND_IN_A_TITLE = 5; // Some titles are found by chance.
static const Bits COST_OF_A_FOOTER_THAT_IS_FOUND = 14;
static const Bits COST_OF_ODD_STYLE = 3;
static const Bits COSTS_OF_LACKING[TRAITS] = {3,
                                              3,
                                              3,
                                              3,
                                              [TRAIT_DIGITS] = 3,
                                              [TRAIT_NO_DIGITS] = 2,
                                              [TRAIT_BULLET] = 3,
                                              [TRAIT_NO_SHORT_WORDS] = 3};
static const Bits COST_OF_STANDING_APART = 3;
static const Bits COST_OF_STANDING_ABOVE_A_HEADING = 9;
static const Bits COST_OF_A_RARE_MISS = 2; // Each after its first, where the other lines have few.
static const Bits COST_OF_DISORDER = 3.5F;
