#include "pixel/kernels.h"
#include "pixel/processor.h"

#ifdef QV_ARM
#include "pixel/lanes/neon.h"

#include "pixel/kernels/table.h"

DEFINE_TIER(neon);
#endif
