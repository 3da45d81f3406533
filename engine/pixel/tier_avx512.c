#include "pixel/kernels.h"
#include "pixel/processor.h"

#ifdef QV_X86
#include "pixel/lanes/avx512.h"

#include "pixel/kernels/table.h"

DEFINE_TIER(avx512);
#endif
