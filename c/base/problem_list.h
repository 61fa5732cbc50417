// Every error and warning: its constant, the name that programs see, and the sentence that people
// see. {0}, {1} and {2} stand for a Problem's numbers, and {text} for its text.
// No include guard: problem.h and problem.c each define PROBLEM and expand the list.

// clang-format off
PROBLEM(OUT_OF_MEMORY, "out-of-memory", "there is not enough memory for this job")
PROBLEM(MORE_WARNINGS, "more-warnings", "{0} more warnings, from this line on, are not shown")

// Reading files

// Solving decks

// Searching grids

// clang-format on
