#include "pixel/kernels.h"
#include "pixel/processor.h"

#ifdef QV_X86
#include "pixel/lanes/avx2.h"

#include "pixel/kernels/table.h"

DEFINE_TIER(avx2);
#endif
