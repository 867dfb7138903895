// The docs' clamp_f32 on the host, for the simulator, where cudart cannot run.
#include <icffi/author.cuh>
#include <icffi/icffi.h>

#include <algorithm>
#include <vector>

ICFFI_KERNEL(clamp_f32)(icffi::LaunchParams p, icffi::In<float> input, icffi::Out<float> output) {
    std::vector<float> values(std::min<uint64_t>(input.len, uint64_t{p.grid_x} * p.block_x));
    icffi_copy(p.stream, values.data(), input.ptr, values.size() * sizeof(float));
    icffi_stream_synchronize(p.stream);
    for (float &value : values) {
        value = std::clamp(value, 0.0F, 1.0F);
    }
    icffi_copy(p.stream, output.ptr, values.data(), values.size() * sizeof(float));
    return icffi_stream_synchronize(p.stream);
}
ICFFI_MANIFEST(clamp_f32, "input", "output");
