// Short answers for the sizes of deck that have short stitches: one join makes drafts, and stitches
// set the rest of the pairs right. See sewing.h.
#pragma once

#include "deck/search/method.h"

extern const Method STITCHED_METHOD;
