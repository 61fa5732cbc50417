// Orders of the 52 playing cards that have names. docs/cards.md gives their sources.
#pragma once

#include "base/writer.h"

typedef struct {
  const char *name;
  const char *title;
  const char *cards; // From the top, as a rank, a suit and a space each.
} NamedOrder;

enum { NAMED_ORDER_COUNT = 5 };

extern const NamedOrder NAMED_ORDERS[NAMED_ORDER_COUNT];
