// Every error and warning: its constant, the name that programs see, and the sentence that people
// see. {0}, {1} and {2} stand for a Problem's numbers, and {text} for its text.
//
// A fourth argument is a remedy, which names a setting and perhaps a value in backticks: "`q plain`
// adds none". Each front end words those in its own way; see web/api/problem.ts.
//
// No include guard: problem.h and problem.c each define PROBLEM and expand the list.

#include "base/problems/deck.h"
#include "base/problems/general.h"
#include "base/problems/making.h"
#include "base/problems/results.h"
#include "base/problems/words.h"
