// CUB's extremes, with and without their index. Unlike icffi's, they have no rule for NaN.
#include "cub.cuh"

#include <cub/device/device_reduce.cuh>

int cub_min(const Work *work) {
    return for_all_types(work, [work](auto *in) {
        size_t bytes = work->scratch.len;
        return cub::DeviceReduce::Min(work->scratch.ptr, bytes, in,
                                      buffer<ElementOf<decltype(in)>>(work, 1), length(work),
                                      work->p.stream);
    });
}

int cub_max(const Work *work) {
    return for_all_types(work, [work](auto *in) {
        size_t bytes = work->scratch.len;
        return cub::DeviceReduce::Max(work->scratch.ptr, bytes, in,
                                      buffer<ElementOf<decltype(in)>>(work, 1), length(work),
                                      work->p.stream);
    });
}

int cub_argmin(const Work *work) {
    return for_all_types(work, [work](auto *in) {
        size_t bytes = work->scratch.len;
        return cub::DeviceReduce::ArgMin(
            work->scratch.ptr, bytes, in, buffer<ElementOf<decltype(in)>>(work, 1),
            buffer<int64_t>(work, 2), length(work), cuda::stream_ref{work->p.stream});
    });
}

int cub_argmax(const Work *work) {
    return for_all_types(work, [work](auto *in) {
        size_t bytes = work->scratch.len;
        return cub::DeviceReduce::ArgMax(
            work->scratch.ptr, bytes, in, buffer<ElementOf<decltype(in)>>(work, 1),
            buffer<int64_t>(work, 2), length(work), cuda::stream_ref{work->p.stream});
    });
}
