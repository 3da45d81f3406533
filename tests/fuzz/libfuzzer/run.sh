#!/usr/bin/env bash
# run.sh BUILD [TARGETS...]: fuzzes each target in BUILD/runs/TARGET, which keeps its corpus and any
# input that failed.
set -euo pipefail
build=$(cd "$1" && pwd)
shift
if [ $# = 0 ]; then set -- game rules save replay pack map sheet image draws; fi
# Large allocations fail, so that the time goes on many small inputs.
export ASAN_OPTIONS=max_allocation_size_mb=32:allocator_may_return_null=1
export UBSAN_OPTIONS=print_stacktrace=1
for target in "$@"; do
    mkdir -p "$build/runs/$target"
    cd "$build/runs/$target"
    echo "Fuzzing $target in $PWD"
    # The entropic schedule takes most of the time on a target that reaches the whole engine.
    QV_FUZZ=$target "$build/tests/qv_fuzz" corpus -max_total_time="${FUZZ_SECONDS:-600}" \
        -entropic=0 -timeout=20 -max_len=6000 -verbosity=0 -print_funcs=0 -print_final_stats=1
done
