// Each operation as CUB and cuBLAS do it best: 32-bit counts, scratch that is already allocated,
// no size query, and no profiler ranges.
#define CCCL_DISABLE_NVTX

#include "work.h"

#include <cub/device/device_reduce.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#include <cub/device/device_transform.cuh>
#include <cublas_v2.h>

#include <string>

namespace {

template <class T = float> T *buffer(const Work *work, int index) {
    return static_cast<T *>(work->values[index].buffer.ptr);
}

int length(const Work *work) {
    return static_cast<int>(work->values[0].buffer.len);
}

int cub_sum(const Work *work) {
    size_t bytes = work->scratch.len;
    return cub::DeviceReduce::Sum(work->scratch.ptr, bytes, buffer(work, 0), buffer(work, 1),
                                  length(work), work->p.stream);
}

int cub_max(const Work *work) {
    size_t bytes = work->scratch.len;
    return cub::DeviceReduce::Max(work->scratch.ptr, bytes, buffer(work, 0), buffer(work, 1),
                                  length(work), work->p.stream);
}

// Without this, the call below would allocate each time.
struct Preallocated {
    void *memory;
    [[nodiscard]] void *allocate(cuda::stream_ref, size_t, size_t) const { return memory; }
    [[maybe_unused, nodiscard]] void *allocate_sync(size_t, size_t) const { return memory; }
    void deallocate(cuda::stream_ref, void *, size_t, size_t) const noexcept {}
    [[maybe_unused]] void deallocate_sync(void *, size_t, size_t) const noexcept {}
    [[maybe_unused]] bool operator==(const Preallocated &other) const {
        return memory == other.memory;
    }
    [[maybe_unused]] bool operator!=(const Preallocated &other) const {
        return memory != other.memory;
    }
};

// Adds with atomics, so its bits change from run to run.
int cub_sum_in_any_order(const Work *work) {
    using Scratch = cuda::std::execution::prop<cuda::mr::get_memory_resource_t, Preallocated>;
    const cuda::std::execution::env environment{
        cuda::stream_ref{work->p.stream},
        Scratch{cuda::mr::get_memory_resource, {work->scratch.ptr}},
        cuda::execution::require(cuda::execution::determinism::not_guaranteed)};
    return cub::DeviceReduce::Sum(buffer(work, 0), buffer(work, 1), length(work), environment);
}

// These two leave out a last, partial tile.
constexpr int TILE = 512;

int cub_tile_sum(const Work *work) {
    size_t bytes = work->scratch.len;
    return cub::DeviceSegmentedReduce::Sum(work->scratch.ptr, bytes, buffer(work, 0),
                                           buffer(work, 1), length(work) / TILE, TILE,
                                           work->p.stream);
}

int cub_tile_max(const Work *work) {
    size_t bytes = work->scratch.len;
    return cub::DeviceSegmentedReduce::Max(work->scratch.ptr, bytes, buffer(work, 0),
                                           buffer(work, 1), length(work) / TILE, TILE,
                                           work->p.stream);
}

template <class T> struct Scale {
    T alpha;
    __device__ T operator()(T x) const { return alpha * x; }
};

template <class T> struct Axpy {
    T alpha;
    __device__ T operator()(T x, T y) const { return fma(alpha, x, y); }
};

struct FmaChain {
    uint32_t steps;
    __device__ float operator()(float a, float b) const {
        float result = a;
        for (uint32_t left = steps; left > 0; left--) {
            result = fmaf(result, b, a);
        }
        return result;
    }
};

template <class T, class Function> int cub_combine(const Work *work, int out, Function function) {
    return cub::DeviceTransform::Transform(
        cuda::std::make_tuple(buffer<T>(work, 0), buffer<T>(work, 1)), buffer<T>(work, out),
        length(work), function, work->p.stream);
}

int cub_add(const Work *work) {
    return cub_combine<float>(work, 2, cuda::std::plus<>{});
}

int cub_scale(const Work *work) {
    return cub::DeviceTransform::Transform(buffer(work, 0), buffer(work, 1), length(work),
                                           Scale<float>{work->values[2].f32}, work->p.stream);
}

int cub_saxpy(const Work *work) {
    return cub_combine<float>(work, 1, Axpy<float>{work->values[2].f32});
}

int cub_daxpy(const Work *work) {
    return cub_combine<double>(work, 1, Axpy<double>{work->values[2].f64});
}

int cub_fma_chain(const Work *work) {
    return cub_combine<float>(work, 2, FmaChain{work->values[3].u32});
}

// The benchmark has one stream. A failure here shows as an error of the call that follows.
cublasHandle_t cublas(const Work *work) {
    static cublasHandle_t handle = nullptr;
    if (handle == nullptr && cublasCreate(&handle) == CUBLAS_STATUS_SUCCESS) {
        cublasSetStream(handle, work->p.stream);
    }
    return handle;
}

int cublas_saxpy(const Work *work) {
    return cublasSaxpy(cublas(work), length(work), &work->values[2].f32, buffer(work, 0), 1,
                       buffer(work, 1), 1);
}

int cublas_daxpy(const Work *work) {
    return cublasDaxpy(cublas(work), length(work), &work->values[2].f64, buffer<double>(work, 0), 1,
                       buffer<double>(work, 1), 1);
}

} // namespace

size_t find_peers(const char *operation, Contestant *peers) {
    static const struct {
        std::string_view operation;
        Contestant peer;
    } all[] = {
        {"sum", {"CUB", cub_sum}},
        {"sum", {"CUB with atomics", cub_sum_in_any_order}},
        {"max", {"CUB", cub_max}},
        {"reduce_sum", {"CUB", cub_tile_sum}},
        {"reduce_max", {"CUB", cub_tile_max}},
        {"vector_add", {"CUB", cub_add}},
        {"scale", {"CUB", cub_scale}},
        {"saxpy", {"CUB", cub_saxpy}},
        {"saxpy", {"cuBLAS", cublas_saxpy}},
        {"daxpy", {"CUB", cub_daxpy}},
        {"daxpy", {"cuBLAS", cublas_daxpy}},
        {"fma_chain", {"CUB", cub_fma_chain}},
    };
    size_t count = 0;
    for (const auto &entry : all) {
        if (entry.operation == operation && count < MAX_PEERS) {
            peers[count++] = entry.peer;
        }
    }
    return count;
}

const char *peer_versions() {
    static const std::string versions =
        "CUB " + std::to_string(CUB_MAJOR_VERSION) + "." + std::to_string(CUB_MINOR_VERSION) +
        " and cuBLAS " + std::to_string(CUBLAS_VER_MAJOR) + "." + std::to_string(CUBLAS_VER_MINOR);
    return versions.c_str();
}
