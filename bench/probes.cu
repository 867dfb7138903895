// The least that the hardware allows: no checks, no ends, no result.
#include "work.h"

#include <cuda_runtime.h>

namespace {

constexpr unsigned READ_THREADS = 256;
constexpr unsigned READ_LOADS = 4;
constexpr unsigned COPY_THREADS = 1024;

template <bool Streaming> __global__ void read_all(const uint4 *in, unsigned *sink) {
    in += (size_t{blockIdx.x} * READ_THREADS * READ_LOADS) + threadIdx.x;
    unsigned seen = 0;
#pragma unroll
    for (size_t k = 0; k < READ_LOADS; k++) {
        const uint4 pack = Streaming ? __ldcs(in + (k * READ_THREADS)) : in[k * READ_THREADS];
        seen ^= pack.x ^ pack.y ^ pack.z ^ pack.w;
    }
    if (seen == 0x1cff1cffU) {
        *sink = seen;
    }
}

__global__ void copy_all(uint4 *out, const uint4 *in) {
    const size_t i = (size_t{blockIdx.x} * COPY_THREADS) + threadIdx.x;
    out[i] = in[i];
}

__global__ void do_nothing(void * /*unused*/) {}

template <bool Streaming>
int read(icffi_stream stream, const void *in, uint64_t bytes, void *sink) {
    read_all<Streaming>
        <<<bytes / sizeof(uint4) / READ_LOADS / READ_THREADS, READ_THREADS, 0, stream>>>(
            static_cast<const uint4 *>(in), static_cast<unsigned *>(sink));
    return cudaGetLastError();
}

} // namespace

int probe_read(icffi_stream stream, const void *in, uint64_t bytes, void *sink) {
    return read<true>(stream, in, bytes, sink);
}

int probe_read_through_cache(icffi_stream stream, const void *in, uint64_t bytes, void *sink) {
    return read<false>(stream, in, bytes, sink);
}

int probe_copy(icffi_stream stream, void *out, const void *in, uint64_t bytes) {
    copy_all<<<bytes / sizeof(uint4) / COPY_THREADS, COPY_THREADS, 0, stream>>>(
        static_cast<uint4 *>(out), static_cast<const uint4 *>(in));
    return cudaGetLastError();
}

int probe_empty(icffi_stream stream) {
    do_nothing<<<1, 1, 0, stream>>>(nullptr);
    return cudaGetLastError();
}

CUfunc_st *empty_function() {
    cudaFunction_t function = nullptr;
    cudaGetFuncBySymbol(&function, reinterpret_cast<const void *>(do_nothing));
    return function;
}
