// cmocka, after the headers that it expects its users to include first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "support/test_arena.h"

#define MIB ((size_t)1 << 20)
#define TEST(name) static void name(__attribute__((unused)) void **state)
