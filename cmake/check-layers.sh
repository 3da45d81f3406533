#!/usr/bin/env bash
# Fails where an engine layer includes one that is built on top of it.
set -euo pipefail
cd "$(dirname "$0")/../engine"

layers=(base pixel image render platform map world ui script app)
status=0
for index in "${!layers[@]}"; do
    layer=${layers[index]}
    banned=("${layers[@]:index+1}" 'quarterview\.h')
    # A tick must not depend on the window, the clock or the sound card.
    case $layer in map | world) banned+=(platform) ;; esac
    pattern="^#include [<\"](\.\./|(quarterview/)?($(IFS='|' && echo "${banned[*]}"))[/>\"])"
    for folder in "$layer" "include/quarterview/$layer"; do
        if [ -d "$folder" ] && grep -rnE "$pattern" "$folder"; then
            echo "The $layer layer may not include the above." >&2
            status=1
        fi
    done
done
exit $status
