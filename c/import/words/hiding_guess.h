// Whether a table is one list, or has one in each row or in each column.
#pragma once

#include "import/words/hiding_table.h"

// LISTS_AUTO if it is a spreadsheet's file and nothing in it tells.
Lists table_likeliest_lists(Table *table);
