#!/usr/bin/env bash
# The demo's messages and answers. Usage: demo.sh DEMO
set -euo pipefail
demo=$(realpath "$1")
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

# expect STATUS PATTERN ARGUMENT...
expect() {
    local status=0 output
    output=$("$demo" "${@:3}" 2>&1) || status=$?
    if [[ $1 != "$status" || ! $output =~ $2 ]]; then
        printf 'demo %s: status %s, not %s with /%s/:\n%s\n' "${*:3}" $status "$1" "$2" "$output"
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

expect 0 '^3 values.*-4\.5 +4 +the CPU.-4\.5 +4 .*They agree' '1.5 -10 4 %s'
expect 0 '^0 values.*0 +-inf +the CPU.0 +-inf .*They agree' empty
expect 0 '^1000000 values.*0 +0 +the CPU.0 +0 .*They agree' <(head -c 4000000 /dev/zero)
expect 0 'generated values.*They agree'
CUDA_VISIBLE_DEVICES='' ICFFI_SIMULATOR_DEVICES=0 expect 1 'the CPU.*no answer from the GPU: no CUDA'
