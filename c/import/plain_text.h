// The first look at a file: it must be plain text, and of a size that can be read.
#pragma once

#include "base/problem.h"
#include "base/text.h"

enum { MAX_FILE_BYTES = 64 << 20, SIGNATURE_MAX_BYTES = 16 };

// Before it is decoded, so that a picture or a document is not taken for text in another encoding.
bool check_file(Span start, uint64_t bytes, Report *report);

// Refuses what is not plain text. The text is `utf8` itself, without the Ctrl-Z that ends an old
// file, and has the name of the report's file.
bool plain_text_open(Span utf8, Text *text, Report *report);
