// How either module learns from its host what a text's characters are.
#pragma once

#include "base/text.h"
#include "wasm/session.h"

// Keeps the text in the session, and replies with the characters that `text_describe` should be
// called for. NULL when memory runs out.
Text *introduce_text(Session *session, Text opened);
