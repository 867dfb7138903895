// A package written with the author's header, in two files. It gets its device work from libicffi
// and needs no cudart, so it runs on the simulator too. The wrappers' tests call it.
#include <icffi/author.cuh>
#include <icffi/icffi.h>

ICFFI_KERNEL(twice_f32)(icffi::LaunchParams p, icffi::In<float> x, icffi::Out<float> y) {
    return icffi_scale_f32(p, x, y, 2);
}
ICFFI_MANIFEST(twice_f32, "x", "y");

// Adds `weight` times the sum of x to total[0].
ICFFI_KERNEL(tally_f32)
(icffi::LaunchParams p, icffi::In<float> x, icffi::Out<float> total, icffi::Out<uint8_t> ws,
 float weight) noexcept {
    const icffi::Out<float> sum{total.ptr + 1, 1};
    const cudaError_t status =
        total.len == 2 ? icffi_sum_f32(p, x, sum, ws) : cudaErrorInvalidValue;
    return status ? status : icffi_saxpy_f32(p, {sum.ptr, 1}, {total.ptr, 1}, weight);
}
ICFFI_MANIFEST(tally_f32, "x", icffi::InOut{"total"}, icffi::Workspace{"ws"}, "weight")
    .plans_its_launch()
    .sample("total=2");
