#include "picture/doubts.h"

void settle_doubts(Json *json, const Proposal *proposals, uint32_t count, bool *is_doubtful) {
  json_open_array(json, NULL);
  for (uint32_t i = 0; i < count; i++) {
    if (proposals[i].mend_count != 1 || !is_doubtful[proposals[i].first_tile]) continue;
    is_doubtful[proposals[i].first_tile] = false;
    json_number(json, NULL, i);
  }
  json_close_array(json);
}
