#!/usr/bin/env bash
# Makes a release for one architecture from a clone, moves it, and follows the docs with it, all
# outside the checkout. Prints TAP. Usage: outside.sh ARCHITECTURE DEVICE_PROGRAM
set -euo pipefail
here=$(realpath "$(dirname "$0")")
checkout=$(realpath "$here/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cases=0

# Nothing of the checkout's builds may be found.
unset ICFFI_LIBRARY PKG_CONFIG_PATH CARGO_TARGET_DIR "${!GIT_@}"
LD_LIBRARY_PATH=$(tr : '\n' <<<"${LD_LIBRARY_PATH-}" | { grep -vF "$checkout" || true; } | paste -sd:)
export LD_LIBRARY_PATH GPU=$1 ICFFI=$work/moved ICFFI_GIT=file://$work/icffi.git
export ZIG_GLOBAL_CACHE_DIR=$work/zig-cache PYTHONDONTWRITEBYTECODE=1
export CLAMP=$work/package/libclamp.so
has_gpu=true
"$2" &>/dev/null || { has_gpu=false && LD_LIBRARY_PATH=$ICFFI/lib/icffi/simulator; }

# Runs a command in a folder of that name, and shows its output if it fails.
# check NAME FOLDER COMMAND...
check() {
    local status
    mkdir -p "$work/$2"
    set +e
    (set -e && cd "$work/$2" && "${@:3}") &>"$work/log"
    status=$?
    set -e
    ((status == 0)) || { cat "$work/log" >&2 && printf 'not '; }
    echo "ok $((++cases)) - $1"
}

skip() { echo "ok $((++cases)) - $1 # SKIP $2"; }

follow() { python3 "$here/follow.py" "$ICFFI/share/doc/icffi/$1" "${@:2}"; }

release() {
    # The files as they are now, committed or not.
    local git=(git --git-dir="$work/icffi.git" --work-tree="$checkout")
    git init --quiet --bare "$work/icffi.git"
    "${git[@]}" add --all
    "${git[@]}" -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet --no-verify -m snapshot
    git clone --quiet "$ICFFI_GIT" .
    tar -xzf "$(scripts/release --any-nvcc "-Dgpu_architectures=$GPU")" -C "$work"
    mv "$work"/icffi-*-linux-* "$ICFFI"
    # Four architectures take less than four times one, so a small one settles the limit.
    (($(stat -Lc %s "$ICFFI/lib/libicffi.so") <= 4000000)) || scripts/release --any-nvcc
    rm -rf build-release
}

is_relocatable() {
    if grep -rlF -e "$work" -e "$checkout" "$ICFFI"; then return 1; fi
    readelf -d "$ICFFI/lib/libicffi.so" >dynamic
    grep -F '[libicffi.so.1]' dynamic
    if grep -E 'RPATH|RUNPATH' dynamic; then return 1; fi
    if readelf -d "$ICFFI/bin/icffi-conform" | grep NEEDED | grep -vE 'lib(c|m|dl|pthread)\.so'; then return 1; fi
    diff -r "$checkout/include" "$ICFFI/include"
}

simulator_is_apart() {
    [[ -z $(find "$ICFFI/lib" -maxdepth 1 -name 'libcuda*') ]]
    [[ -e $(PKG_CONFIG_PATH=$ICFFI/lib/pkgconfig pkg-config --variable=simulatordir icffi)/libcuda.so.1 ]]
}

from_c() {
    cp ../readme/sum.c .
    follow docs/install.md
    [[ -e meson-build/subprojects/icffi/abi/libicffi.so.1 ]]
}

# Puts one of the README's programs into the project that its language's page has made.
# readme_sum FILE COMMAND...
readme_sum() {
    cp "../readme/$1" "$1"
    ICFFI_LIBRARY=$ICFFI/lib/libicffi.so.1 "${@:2}" 2>&1 | tee output
    [[ $(<output) == 10 ]]
}

from_rust() {
    # Cargo keeps its clone of the dependency there.
    export CARGO_HOME=$work/cargo
    follow docs/rust.md
    grep -F "git+$ICFFI_GIT" Cargo.lock
    cargo fmt --check
    cargo clippy -- --deny warnings
    cargo add icffi --path "$ICFFI/share/icffi/rust"
    readme_sum src/main.rs cargo run --quiet --offline
    cargo fmt --check
}

from_go() {
    follow docs/go.md
    go vet
    diff <(gofmt -d main.go clamp/main.go ../readme/main.go) /dev/null
    readme_sum main.go go run .
}

from_zig() {
    follow docs/zig.md
    zig fmt --check ./*.zig ../readme/main.zig
    readme_sum main.zig sh -c 'zig build && zig-out/bin/sums'
}

# cudart cannot run on the simulator, so there the wrappers' pages get a stand-in.
without_cudart() {
    follow docs/packages.md
    c++ -std=c++17 -shared -fPIC -I"$ICFFI/include" -x c++ "$here/stand_in/clamp.cu" -o "$CLAMP" \
        -L"$ICFFI/lib" -licffi
}

with_stand_in() {
    PYTHONPATH=$here/stand_in follow docs/python.md
    ruff format --check --config "$checkout/ruff.toml" total.py
    ruff check --config "$checkout/ruff.toml" total.py
}

check 'a clone makes a release' clone release
check 'the archive holds no path' . is_relocatable
check 'the simulator is off the library path' . simulator_is_apart
check "the README's programs are found" readme follow README.md --save-only
check 'C links through pkg-config, CMake and a Meson subproject' c from_c
check 'the example of abi.md' abi follow docs/abi.md
check 'the example of simulator.md' simulator follow docs/simulator.md
check 'the example of conformance.md' conformance follow docs/conformance.md
if $has_gpu; then
    check 'a package builds and conforms' package follow docs/packages.md --gpu
else
    check 'a package builds, and a stand-in takes its place' package without_cudart
    skip 'a package conforms' 'needs a GPU'
fi
check 'Rust depends on the git URL and on the archive' rust from_rust
check 'Go depends on the archive' go from_go
check 'Zig depends on the archive, and shows its fault' zig from_zig
check 'Python calls it, with a stand-in for PyTorch' python with_stand_in
if python3 -c 'import torch; torch.zeros(1, device="cuda")' &>/dev/null; then
    check 'Python calls it, with PyTorch' python follow docs/python.md
else
    skip 'Python calls it, with PyTorch' 'needs PyTorch and a GPU'
fi
echo "1..$cases"
