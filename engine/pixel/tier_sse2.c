#include "pixel/kernels.h"
#include "pixel/processor.h"

#ifdef QV_X86
#include "pixel/lanes/sse2.h"

#include "pixel/kernels/table.h"

DEFINE_TIER(sse2);
#endif
