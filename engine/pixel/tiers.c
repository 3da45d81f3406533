#include "pixel/kernels.h"
#include "pixel/processor.h"

#if defined(QV_X86) && defined(_MSC_VER)
#include <windows.h>
#define HAS_AVX2() IsProcessorFeaturePresent(PF_AVX2_INSTRUCTIONS_AVAILABLE)
#define HAS_AVX512() IsProcessorFeaturePresent(PF_AVX512F_INSTRUCTIONS_AVAILABLE)
#else
#define HAS_AVX2() __builtin_cpu_supports("avx2")
#define HAS_AVX512() (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
#endif

int qv_tiers(const qv_kernels *tiers[QV_MOST_TIERS]) {
    int count = 0;
    tiers[count++] = &qv_tier_portable;
#if defined(QV_X86)
    tiers[count++] = &qv_tier_sse2;
    if (HAS_AVX2()) {
        tiers[count++] = &qv_tier_avx2;
    }
    if (HAS_AVX512()) {
        tiers[count++] = &qv_tier_avx512;
    }
#elif defined(QV_ARM)
    tiers[count++] = &qv_tier_neon;
#endif
    return count;
}
