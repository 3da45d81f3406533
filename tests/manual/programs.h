#pragma once
#include "manual/pages.h"

// Runs the program that tests.cmake has built from a block of C.
void run_c(const page *from, const block *snippet);
