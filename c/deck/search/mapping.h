// The first use of a page of memory can cost next to nothing or, on a virtual machine, seconds for
// a round's worth. So a large offer is not taken at once. The solver first touches that much
// memory, and then asks for offers for the memory and the time that there are.
#pragma once

#include "deck/search/shelf.h"

// `*mapped` is the most that has been in use above the shelf's floor.
void mapping_update(const Shelf *shelf, size_t *mapped);

// Takes a little more memory, and touches it if it is fresh. False once it has `wanted`, or all.
bool mapping_step(const Shelf *shelf, size_t mapped, double wanted);
