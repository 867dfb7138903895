#!/usr/bin/env bash
# The README shows examples/sum.c, and that prints 10. Usage: readme.sh README SOURCE PROGRAM
set -euo pipefail
fence='```'
diff <(sed -n "/^${fence}c\$/,/^$fence\$/p" "$1" | grep -v "^$fence") "$2"
output=$("$3")
[[ $output == 10 ]]
