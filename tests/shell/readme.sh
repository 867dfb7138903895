#!/usr/bin/env bash
# The README shows examples/sum.c, and that prints 10. Usage: readme.sh README SOURCE PROGRAM
set -euo pipefail
follow=$(realpath "$(dirname "$0")/../package/follow.py")
readme=$(realpath "$1")
saved=$(mktemp -d)
trap 'rm -r "$saved"' EXIT
(cd "$saved" && python3 "$follow" "$readme" --save-only)
diff "$saved/sum.c" "$2"
output=$("$3")
[[ $output == 10 ]]
