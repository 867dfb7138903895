// A package of two kernels. The first is in the form that iro-cuda-ffi's have.
#include <iro_cuda_ffi.h>

namespace {

__device__ uint64_t thread_in_grid() {
    return (static_cast<uint64_t>(blockIdx.x) * blockDim.x) + threadIdx.x;
}

__global__ void clamp_kernel(const float *input, float *output, uint64_t len) {
    const uint64_t i = thread_in_grid();
    if (i < len) {
        output[i] = fminf(fmaxf(input[i], 0), 1);
    }
}

__global__ void add_bias_kernel(icffi::In<float> bias, icffi::Out<float> rows, float scale) {
    const uint64_t i = thread_in_grid();
    if (i < rows.len) {
        rows.ptr[i] += scale * bias.ptr[i % bias.len];
    }
}

} // namespace

ICFFI_KERNEL(clamp_f32)(icffi::LaunchParams p, icffi::In<float> input, icffi::Out<float> output) {
    clamp_kernel<<<dim3(p.grid_x, p.grid_y, p.grid_z), dim3(p.block_x, p.block_y, p.block_z),
                   p.shared_mem_bytes, p.stream>>>(input.ptr, output.ptr, input.len);
    return cudaGetLastError();
}
ICFFI_MANIFEST(clamp_f32, "input", "output");

// Adds a multiple of `bias` to each row of that length.
ICFFI_KERNEL(add_bias_f32)
(icffi::LaunchParams p, icffi::In<float> bias, icffi::Out<float> rows, float scale) {
    if (bias.len == 0 || rows.len % bias.len != 0) {
        return cudaErrorInvalidValue;
    }
    add_bias_kernel<<<p.grid_x, p.block_x, 0, p.stream>>>(bias, rows, scale);
    return cudaGetLastError();
}
ICFFI_MANIFEST(add_bias_f32, "bias", icffi::InOut{"rows"}, "scale")
    .sample("bias=3 rows=3n grid_x=3n/256");
