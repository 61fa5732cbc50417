#include "deck/search/direct.h"
#include "deck/search/phases/phases.h"
#include "deck/search/staged/staged.h"
#include "deck/search/stitches/stitched.h"

// Those that are slow to plan come last, since a good offer saves them the trouble.
const Method *const METHODS[MAX_METHODS + 1] = {
    &PROOF_METHOD, &DIRECT_METHOD, &STITCHED_METHOD, &TWO_PHASE_METHOD, &STAGED_METHOD,
};

const Method *method_named(Span name) {
  const Method *const *row = METHODS;
  while (*row && !spans_are_equal(name, span_of((*row)->name)))
    row++;
  return *row;
}
