#!/usr/bin/env bash
# The demo's messages and its CPU answer. Usage: demo.sh DEMO
set -euo pipefail
demo=$(realpath "$1")
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

# expect STATUSES PATTERN ARGUMENT...
expect() {
    local status=0 output
    output=$("$demo" "${@:3}" 2>&1) || status=$?
    if [[ $1 != *$status* || ! $output =~ $2 ]]; then
        printf 'demo %s: status %s, not one of %s with /%s/:\n%s\n' "${*:3}" $status "$1" "$2" "$output"
        exit 1
    fi
}

printf '\0\0\xc0\x3f\0\0\x20\xc1\0\0\x80\x40' >'1.5 -10 4 %s'
printf '12345' >ragged
: >empty
expect 2 'cannot open missing: No such file' missing
expect 2 'cannot read \.: Is a directory' .
expect 2 'ragged has 5 bytes, which is not a whole number' ragged
expect 2 'give one file' empty empty

ending='(They agree|no answer from the GPU: no CUDA)'
expect 01 "^3 values.*-4\.5 +4 +the CPU.*$ending" '1.5 -10 4 %s'
expect 01 "^0 values.*0 +-inf +the CPU.*$ending" empty
expect 01 "^1000000 values.*0 +0 +the CPU.*$ending" <(head -c 4000000 /dev/zero)
expect 01 "generated values.*$ending"
