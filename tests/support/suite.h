#pragma once
#include <check.h>

// Each test program defines this; main runs what it adds.
void add_tests(TCase *tests);
