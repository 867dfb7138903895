#!/usr/bin/env bash
# The library exports what the headers declare and nothing else, and needs only libc.
# Usage: exports.sh LIBRARY INCLUDE_DIR
set -euo pipefail
export LC_ALL=C
library=$1

declared=$("${CC:-cc}" -E -P "$2/icffi/icffi.h" | grep -oP '\bicffi_\w+(?=\()' | sort)
exported=$(nm -D --defined-only "$library" | awk '$2 != "A" { sub(/@.*/, "", $3); print $3 }' | sort)
diff <(echo "$declared") <(echo "$exported")

dynamic=$(readelf -d "$library")
# Before glibc 2.34, libdl and libpthread were separate parts of it.
diff <(grep -oP 'NEEDED.*\[\K[^]]+' <<<"$dynamic" | grep -vE '^lib(dl|pthread)\.') <(echo libc.so.6)
grep -q 'Flags:.*NODELETE' <<<"$dynamic"
