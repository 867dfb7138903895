// CUB's sum at each of its levels of determinism.
#include "cub.cuh"

#include <cub/device/device_reduce.cuh>

namespace {

struct Widen {
    template <class Half> __device__ float operator()(Half x) const { return x; }
};

// A transform of a pointer keeps CUB's vector loads, which an iterator would lose.
template <class T> using Loader = std::conditional_t<is_half<T>, Widen, cuda::std::identity>;

// Without this, a call that takes an environment would allocate each time.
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

template <class T, class Determinism>
int sum_with(const Work *work, T *in, Determinism determinism) {
    using Scratch = cuda::std::execution::prop<cuda::mr::get_memory_resource_t, Preallocated>;
    const cuda::std::execution::env environment{
        cuda::stream_ref{work->p.stream},
        Scratch{cuda::mr::get_memory_resource, {work->scratch.ptr}},
        cuda::execution::require(determinism)};
    return cub::DeviceReduce::TransformReduce(in, buffer<SumOf<T>>(work, 1), length(work),
                                              cuda::std::plus<>{}, Loader<T>{}, SumOf<T>{},
                                              environment);
}

} // namespace

int cub_sum(const Work *work) {
    return for_all_types(work, [work](auto *in) {
        using T = ElementOf<decltype(in)>;
        size_t bytes = work->scratch.len;
        return cub::DeviceReduce::TransformReduce(
            work->scratch.ptr, bytes, in, buffer<SumOf<T>>(work, 1), length(work),
            cuda::std::plus<>{}, Loader<T>{}, SumOf<T>{}, work->p.stream);
    });
}

// Adds with atomics, so a float sum's bits change from run to run.
int cub_sum_in_any_order(const Work *work) {
    return for_all_types(work, [work](auto *in) {
        return sum_with(work, in, cuda::execution::determinism::not_guaranteed);
    });
}

int cub_sum_reproducibly(const Work *work) {
    return for_floats(work, [work](auto *in) {
        return sum_with(work, in, cuda::execution::determinism::gpu_to_gpu);
    });
}

Version cub_version() {
    return {CUB_MAJOR_VERSION, CUB_MINOR_VERSION};
}
