// Problems of any job, and of any file. See base/problem_list.h.

// clang-format off
PROBLEM(OUT_OF_MEMORY, "out-of-memory", "there is not enough memory for this job")
PROBLEM(MORE_WARNINGS, "more-warnings", "{0} more warnings, from this line on, are not shown")

PROBLEM(TOO_LARGE, "too-large", "the file is larger than the limit of {0} MiB")
PROBLEM(BINARY, "binary", "this is a binary file, not text (it holds control character {0})")
PROBLEM(NOT_PLAIN_TEXT, "not-plain-text", "this is {text}, not plain text; save it as .txt or .csv")
PROBLEM(EMPTY, "empty", "the file is empty, or has only blank lines and comments")
PROBLEM(TITLE_SKIPPED, "title-skipped", "skipped \"{text}\" as a title")
PROBLEM(WRONG_KIND, "wrong-kind", "this looks like {text}")
// clang-format on
