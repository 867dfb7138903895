// CUB's fixed-size segmented reductions, as peers for rows.
#include "cub_parts.cuh"

#include <cub/device/device_segmented_reduce.cuh>

namespace {

// Calls `enqueue` with the input, and the number and length of its rows.
template <class Function> int for_rows(const Work *work, Function enqueue) {
    if (work->axis.inner != 1) {
        return NOT_OFFERED;
    }
    return for_f32_and_bf16(work, [&](auto *in) {
        return enqueue(in, static_cast<int>(work->axis.outer), static_cast<int>(work->axis.length));
    });
}

} // namespace

int cub_row_sum(const Work *work) {
    return for_rows(work, [work](auto *in, int rows, int length) {
        size_t bytes = work->scratch.len;
        return cub::DeviceSegmentedReduce::Reduce(work->scratch.ptr, bytes, in, buffer(work, 1),
                                                  rows, length, cuda::std::plus<float>{}, 0.0F,
                                                  work->p.stream);
    });
}

int cub_row_max(const Work *work) {
    return for_rows(work, [work](auto *in, int rows, int length) {
        size_t bytes = work->scratch.len;
        return cub::DeviceSegmentedReduce::Max(work->scratch.ptr, bytes, in,
                                               buffer<ElementOf<decltype(in)>>(work, 1), rows,
                                               length, work->p.stream);
    });
}

int cub_row_argmax(const Work *work) {
    return for_rows(work, [work](auto *in, int rows, int length) {
        using T = ElementOf<decltype(in)>;
        size_t bytes = work->scratch.len;
        const int status = cub::DeviceSegmentedReduce::ArgMax(
            work->scratch.ptr, bytes, in, buffer<cuda::std::pair<int, T>>(work, 2), rows, length,
            work->p.stream);
        return split_if_checked<T>(work, status, 1);
    });
}
