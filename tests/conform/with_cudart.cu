// The mistakes that people make with cudart and in device code, a kernel for each. A kernel is
// named after the one base rule that it breaks, or is sound.
#include <iro_cuda_ffi.h>

using icffi::LaunchParams;
using Input = icffi::In<float>;
using Output = icffi::Out<float>;

namespace {

__device__ uint64_t place() {
    return (static_cast<uint64_t>(blockIdx.x) * blockDim.x) + threadIdx.x;
}

__global__ void negate(Input x, Output y) {
    if (place() < x.len) {
        y.ptr[place()] = -x.ptr[place()];
    }
}

__global__ void negate_in_fours(Input x, Output y) {
    const uint64_t first = 4 * place();
    if (first + 4 <= x.len) {
        const float4 four = *reinterpret_cast<const float4 *>(x.ptr + first);
        *reinterpret_cast<float4 *>(y.ptr + first) = {-four.x, -four.y, -four.z, -four.w};
    }
}

__global__ void add_neighbours(Input x, Output y) {
    if (place() < x.len) {
        y.ptr[place()] = x.ptr[place()] + x.ptr[place() + 1];
    }
}

__global__ void wait_for_nan(const volatile float *x) {
    while (!isnan(*x)) {
    }
}

__global__ void add_exponentials(Input x, Output y) {
    if (place() < x.len) {
        atomicAdd(y.ptr, expf(x.ptr[place()]));
    }
}

__global__ void append_positives(Input x, Output y, uint32_t *count) {
    if (place() < x.len && x.ptr[place()] > 0) {
        y.ptr[atomicAdd(count, 1)] = x.ptr[place()];
    }
}

cudaError_t launch(void (*kernel)(Input, Output), LaunchParams p, Input x, Output y) {
    kernel<<<p.grid_x, p.block_x, 0, p.stream>>>(x, y);
    return cudaGetLastError();
}

} // namespace

#define KERNEL(name)                                                                               \
    ICFFI_KERNEL(name)(LaunchParams p, Input x, Output y);                                         \
    ICFFI_MANIFEST(name, "x", "y");                                                                \
    ICFFI_KERNEL(name)(LaunchParams p, Input x, Output y)

KERNEL(completes_1) {
    wait_for_nan<<<1, 1, 0, p.stream>>>(x.ptr);
    return launch(negate, p, x, y);
}

KERNEL(completes_2) {
    return launch(negate, p, x, {nullptr, y.len});
}

KERNEL(guard_bands_1) {
    return launch(negate, p, {x.ptr, x.len ? x.len + 1 : 0}, y);
}

KERNEL(no_stray_reads_1) {
    return launch(add_neighbours, p, x, y);
}

KERNEL(empty_buffers_1) {
    p.grid_x = p.block_x > 1024 ? p.grid_x : static_cast<uint32_t>((x.len + 255) / 256);
    return launch(negate, p, x, y);
}

KERNEL(slices_1) {
    return launch(negate_in_fours, p, x, y);
}

KERNEL(never_waits_1) {
    const cudaError_t status = launch(negate, p, x, y);
    return status ? status : cudaDeviceSynchronize();
}

KERNEL(never_waits_2) {
    float first = 0;
    cudaMemcpy(&first, x.ptr, x.len ? sizeof first : 0, cudaMemcpyDeviceToHost);
    return launch(negate, p, x, y);
}

KERNEL(stream_order_1) {
    p.stream = nullptr;
    return launch(negate, p, x, y);
}

// The caller's stream waits for this one, but not the other way round.
KERNEL(stream_order_2) {
    static cudaStream_t own = nullptr;
    static cudaEvent_t done = nullptr;
    if (!own) {
        cudaStreamCreateWithFlags(&own, cudaStreamNonBlocking);
        cudaEventCreate(&done);
    }
    cudaStream_t callers = std::exchange(p.stream, own);
    const cudaError_t status = launch(negate, p, x, y);
    cudaEventRecord(done, own);
    cudaStreamWaitEvent(callers, done);
    return status;
}

KERNEL(captures_1) {
    void *scratch = nullptr;
    cudaMalloc(&scratch, 256);
    return launch(negate, p, x, y);
}

KERNEL(bad_geometry_1) {
    launch(negate, p, x, y);
    return cudaSuccess;
}

KERNEL(no_stale_error_1) {
    negate<<<p.grid_x, p.block_x, 0, p.stream>>>(x, y);
    return cudaPeekAtLastError();
}

// Its sum rounds differently at each call.
KERNEL(sound_1) {
    return launch(add_exponentials, p, x, y);
}

// Its results come in another order at each call.
ICFFI_KERNEL(sound_2)(LaunchParams p, Input x, Output y, icffi::Out<uint32_t> count) {
    append_positives<<<p.grid_x, p.block_x, 0, p.stream>>>(x, y, count.ptr);
    return cudaGetLastError();
}
ICFFI_MANIFEST(sound_2, "x", "y", icffi::InOut{"count"}).sample("count=1");
