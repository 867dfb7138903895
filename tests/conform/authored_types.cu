// The second file of the package in authored.cu.
#include <icffi/author.cuh>
#include <icffi/icffi.h>

#include <limits>

namespace {

template <class T> bool is_extreme(T number) {
    using Limits = std::numeric_limits<T>;
    return number == (Limits::is_signed ? Limits::lowest() : Limits::max());
}

} // namespace

// It takes one geometry and one value of each scalar, and then zeroes `out`. So its success shows
// that all arrived, also those that no longer fit the registers.
ICFFI_KERNEL(picky)
(icffi::LaunchParams p, icffi::In<icffi_f16> halves, icffi::In<icffi_bf16> brains,
 icffi::Out<long long> out, int8_t i8, uint8_t u8, int32_t i32, uint32_t u32, int64_t i64,
 size_t u64, float f32, double f64) {
    if (p.grid_x != 2 || p.grid_y != 3 || p.grid_z != 4 || p.block_x != 5 || p.block_y != 6 ||
        p.block_z != 7 || p.shared_mem_bytes != 8) {
        return cudaErrorInvalidConfiguration;
    }
    if (halves.len != 1 || brains.len != 2 || !is_extreme(i8) || !is_extreme(u8) ||
        !is_extreme(i32) || !is_extreme(u32) || !is_extreme(i64) || !is_extreme(u64) ||
        f32 != 0.5F || f64 != -0.1) {
        return cudaErrorInvalidValue;
    }
    return icffi_memset(p.stream, out.ptr, 0, out.len * sizeof *out.ptr);
}
ICFFI_MANIFEST(picky, "halves", "brains", "out", "i8", "u8", "i32", "u32", "i64", "u64", "f32",
               "f64")
    .sample("grid_x=2 grid_y=3 grid_z=4 block_x=5 block_y=6 block_z=7 shared_mem_bytes=8 "
            "halves=1 brains=2 i8=-128 u8=255 i32=-2147483648 u32=4294967295 "
            "i64=-9223372036854775808 u64=18446744073709551615 f64=-0.1");
