// Prints the name of the best tier here, then each kernel's digest, for a test on another
// processor.
#include "../trials.h"

#include <inttypes.h>
#include <stdio.h>

int main() {
    const qv_kernels *tiers[QV_MOST_TIERS];
    int count = qv_tiers(tiers);
    const qv_kernels *best = tiers[count - 1];
    printf("%s\n", best->name);
    for (int kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        printf("%" PRIx64 "\n", run_trials(best, kernel, nullptr, nullptr));
    }
    return 0;
}
