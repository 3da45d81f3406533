#include "pixel/lanes/portable.h"

#include "pixel/kernels/table.h"

DEFINE_TIER(portable);
