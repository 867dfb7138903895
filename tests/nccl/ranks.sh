#!/usr/bin/env bash
# The example for several GPUs. Usage: ranks.sh RANKS RANKS_WITH_STAND_IN SIMULATOR_DIR DEVICE
set -euo pipefail

# check NAME COUNT_PATTERN COMMAND...
check() {
    local output
    if output=$("${@:3}") && [[ $output =~ rank\ 0\ of\ ($2): ]] &&
        [[ $(grep -c '^rank .*: 100000$' <<<"$output") == "${BASH_REMATCH[1]}" ]]; then
        echo "ok - $1"
    else
        echo "not ok - $1"
        echo "$output" >&2
    fi
}

echo 1..4
for count in 1 3 16; do
    check "$count simulated ranks, with a stand-in for NCCL" $count \
        env ICFFI_SIMULATOR_DEVICES=$count LD_LIBRARY_PATH="$3" "$2"
done
if [[ $("$4") == *simulator* ]]; then
    echo 'ok - each GPU as a rank, with NCCL # SKIP needs a GPU: NCCL uses cudart'
else
    check 'each GPU as a rank, with NCCL' '[0-9]+' "$1"
fi
