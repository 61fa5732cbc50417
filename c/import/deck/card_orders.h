// The names of orders, as people type them.
#pragma once

#include "deck/named_orders.h"

// Case and whatever parts the words make no difference. NULL if `text` is no name.
const NamedOrder *order_named(Span text);

// Whether a short text has four letters in a row from a name, as a misspelling would.
bool is_nearly_a_name(Span text);

void order_names_write(Writer *out);
