// Whether a table is one list, or has one in each row or in each column.
#pragma once

#include "import/words/hiding_table.h"

enum { FEWEST_LISTED_WORDS = 3 }; // Shorter lists are too short to be guessed at.

// LISTS_AUTO if it is a spreadsheet's file and nothing in it tells.
Lists table_likeliest_lists(Table *table);

// Rows or columns, if the other would make lists too short or too long; or else LISTS_AUTO.
Lists table_only_possible_lists(Table *table);
