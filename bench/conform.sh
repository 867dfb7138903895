#!/usr/bin/env bash
# Prints a table of how long icffi-conform takes. Usage: conform.sh PROGRAM LIBICFFI EXAMPLE_PACKAGE
set -euo pipefail
conform=$1
report=$(mktemp)
trap 'rm "$report"' EXIT
TIMEFORMAT=%1R

# row TITLE ARGUMENT...
row() {
    local seconds
    seconds=$({ time "$conform" --format=tap "${@:2}" >"$report"; } 2>&1)
    echo "| $1 | $(grep -c ': completes' "$report") | $(grep '^ok' "$report" | grep -vc SKIP) | $seconds |"
}

printf '\n### icffi-conform\n\n| Package | Kernels | Rules passed | Seconds |\n|---|--:|--:|--:|\n'
row 'The example' "$3"
row 'libicffi' "$2"
mapfile -t many < <(grep -oP '\w+(?=: completes)' "$report" | shuf --repeat --head-count=1000)
row 'libicffi, with kernels drawn again and again' "$2" "${many[@]}"
