#!/usr/bin/env bash
# Fails if a library lacks or has changed anything that its baseline holds. Additions pass.
# Usage: compare.sh LIBRARY BASELINE [--accept]
set -euo pipefail
include=$(dirname "$0")/../../include
current=$(mktemp)
trap 'rm "$current"' EXIT

# CUDA's own types differ between toolkits, so only those of the public headers are kept.
abidw --exported-interfaces-only --headers-dir "$include" \
    --drop-private-types --drop-undefined-syms --type-id-style hash --short-locs --no-show-locs \
    --no-corpus-path --no-comp-dir-path --no-architecture --no-elf-needed "$1" >"$current"
if ! grep -q elf-symbol-id "$current"; then
    echo "$1 has no debug information to read types from; build with -Ddebug=true" >&2
    exit 1
fi

if [[ ${3-} == --accept ]]; then
    cp "$current" "$2"
else
    abidiff --no-added-syms "$2" "$current"
fi
