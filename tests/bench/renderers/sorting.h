#pragma once
#include "race.h"

// Submitting and sorting 100,000 draws with shuffled z, beside qsort on their keys alone.
void race_sorting(result *outcome);
