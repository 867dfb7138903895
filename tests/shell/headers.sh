#!/usr/bin/env bash
# Each public header alone as C11 and C++17, and icffi.h on either side of CUDA's headers.
# Usage: headers.sh INCLUDE_DIR [FLAGS_FOR_CUDA_HEADERS...]
set -euo pipefail
include=$1
shift
c=("${CC:-cc}" -x c -std=c11)
cxx=("${CXX:-c++}" -x c++ -std=c++17)
strict=(-I "$include" -Wall -Wextra -Wpedantic -Werror -fsyntax-only -)

compile_both() {
    local source=$1
    shift
    "${c[@]}" "$@" "${strict[@]}" <<<"$source"
    "${cxx[@]}" "$@" "${strict[@]}" <<<"$source"
}

use='cudaError_t use(icffi_launch_params p, icffi_in_f32 in, icffi_out_f32 out) {
    return p.stream ? icffi_reduce_sum_f32(p, in, out) : cudaErrorInvalidValue;
}'

# Only the compiler's own headers are in sight, since CUDA's may lie on the default path.
bare=(-nostdinc -ffreestanding -isystem "$("${CC:-cc}" -print-file-name=include)")
for header in "$include"/icffi/*.h; do
    compile_both "#include <icffi/${header##*/}>" "${bare[@]}"
    compile_both "#include <icffi/${header##*/}>" "$@"
done
compile_both "#include <icffi/icffi.h>
$use" "${bare[@]}"
compile_both "#include <icffi/icffi.h>
#ifdef __DRIVER_TYPES_H__
#error ICFFI_NO_CUDA_HEADERS let them in
#endif" -DICFFI_NO_CUDA_HEADERS "$@"

cudas_own='void same(cudaStream_t *s, enum cudaError *e, icffi_stream *t, cudaError_t *f) {
    s = t, t = s, e = f, f = e;
}'
for order in 'cuda_runtime.h icffi/icffi.h cuda.h' 'icffi/icffi.h cuda.h cuda_runtime.h'; do
    read -ra headers <<<"$order"
    compile_both "$(printf '#include <%s>\n' "${headers[@]}") ${use/#/$'\n'} $cudas_own" "$@"
done

# The statuses that stand in for CUDA's have CUDA's values.
compile_both "#include <icffi/icffi.h>
$(sed -nE 's/^ +(cuda[A-Za-z]+) = ([0-9]+),?$/ICFFI_ASSERT(\1 == \2);/p' "$include/icffi/layout.h" |
    grep .)" "$@"

"${cxx[@]}" "${strict[@]}" <<'EOF'
#include <icffi/icffi.h>
cudaError_t use(icffi::LaunchParams p, icffi::In<double> x, icffi::Out<double> y) {
    return icffi_daxpy_f64(p, x, y, 2);
}
EOF

if "${c[@]}" -fpack-struct=4 "${bare[@]}" "${strict[@]}" <<<'#include <icffi/icffi.h>' 2>/dev/null; then
    echo "the static assertions let a packed layout through" >&2
    exit 1
fi
