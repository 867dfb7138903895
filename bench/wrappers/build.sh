#!/usr/bin/env bash
# Builds the programs Rust, Go and Zig into FOLDER, which holds libreferee.so.
# Usage: build.sh FOLDER
set -euo pipefail
out=$(realpath "$1")
cd "$(dirname "$0")"
export LIBRARY_PATH=$out

cargo build --quiet --release --offline --locked --manifest-path rust/Cargo.toml --target-dir "$out/cargo"
cp "$out/cargo/release/rust" "$out/Rust"
(cd go && go build -buildvcs=false -o "$out/Go")
zig build-exe -lc -L"$out" -lreferee --cache-dir "$out/zig-cache" -femit-bin="$out/Zig" \
    -OReleaseFast -mcpu=baseline --dep icffi -Mroot=main.zig \
    -OReleaseFast -Micffi=../../bindings-check/zig/src/icffi.zig
