#!/usr/bin/env bash
# The GPU gives the bits that the simulator gives with as many multiprocessors.
# Usage: same_bits.sh BITS SIMULATOR_DIR DEVICE
set -euo pipefail
if [[ $("$3") == *simulator* ]]; then
    echo "needs a GPU: it is compared with the simulator"
    exit 77
fi
on_gpu=$("$1")
simulated=$(ICFFI_SIMULATOR_MULTIPROCESSORS=${on_gpu%%$'\n'*} LD_LIBRARY_PATH=$2 "$1")
diff <(echo "$on_gpu") <(echo "$simulated")
echo "$(($(wc -l <<<"$on_gpu") - 1)) results have the same bits"
