#!/usr/bin/env bash
# Builds and runs one wrapper's tests. A missing toolchain fails. Usage: run.sh NAME
set -euo pipefail
out=$ICFFI_TEST_FIXTURES/$1.build
cd "$(dirname "$0")/../../bindings-check/${1%%-*}"

# One test at a time, since they block streams and count what is alive.
cargo=(cargo test --offline --locked --target-dir "$out")
case $1 in
rust) "${cargo[@]}" -- --test-threads=1 ;;
rust-simulator) "${cargo[@]}" --test simulator -- --test-threads=1 ;;
go) go test -race -count=1 -p=1 -v ./... ;;
zig-*)
    zig build tests "-Doptimize=${1#zig-}" -Dcpu=baseline --cache-dir "$out/cache" --prefix "$out"
    "$out/bin/test"
    ;;
*) exit 2 ;;
esac
