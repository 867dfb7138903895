// CUB's two ways to reduce segments: by offsets, and by a key for each element.
#include "cub_parts.cuh"

#include <cub/device/device_reduce.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#include <cuda/iterator>

namespace {

int segment_count(const Work *work) {
    return static_cast<int>(work->values[1].buffer.len - 1);
}

int *keys(const Work *work) {
    return static_cast<int *>(work->spare.ptr);
}

int *short_offsets(const Work *work) {
    return keys(work) + length(work);
}

struct ShortenOffset {
    const int64_t *offsets;
    int *shortened;
    __device__ void operator()(int i) const { shortened[i] = static_cast<int>(offsets[i]); }
};

struct MakeKey {
    const int64_t *offsets;
    int *keys;
    __device__ void operator()(int i) const { keys[i] = i / static_cast<int>(offsets[1]); }
};

// It is spared the writing of each segment's key.
template <class In, class Out, class Combine>
int reduce_by_key(const Work *work, In in, Out *out, Combine combine) {
    if (work->type != ICFFI_TYPE_F32) {
        return NOT_OFFERED;
    }
    size_t bytes = work->scratch.len;
    return cub::DeviceReduce::ReduceByKey(
        work->scratch.ptr, bytes, keys(work), cuda::discard_iterator{}, in, out,
        cuda::discard_iterator{}, combine, length(work), work->p.stream);
}

} // namespace

int cub_shorten_offsets(const Work *work) {
    return cub::DeviceFor::Bulk(segment_count(work) + 1,
                                ShortenOffset{buffer<int64_t>(work, 1), short_offsets(work)},
                                work->p.stream);
}

int cub_segment_sum(const Work *work) {
    return for_f32_and_bf16(work, [work](auto *in) {
        size_t bytes = work->scratch.len;
        return cub::DeviceSegmentedReduce::Reduce(
            work->scratch.ptr, bytes, in, buffer(work, 2), segment_count(work), short_offsets(work),
            short_offsets(work) + 1, cuda::std::plus<float>{}, 0.0F, work->p.stream);
    });
}

int cub_segment_max(const Work *work) {
    return for_f32_and_bf16(work, [work](auto *in) {
        size_t bytes = work->scratch.len;
        return cub::DeviceSegmentedReduce::Max(
            work->scratch.ptr, bytes, in, buffer<ElementOf<decltype(in)>>(work, 2),
            segment_count(work), short_offsets(work), short_offsets(work) + 1, work->p.stream);
    });
}

int cub_segment_argmax(const Work *work) {
    return for_f32_and_bf16(work, [work](auto *in) {
        using T = ElementOf<decltype(in)>;
        size_t bytes = work->scratch.len;
        const int status = cub::DeviceSegmentedReduce::ArgMax(
            work->scratch.ptr, bytes, in, buffer<cub::KeyValuePair<int, T>>(work, 3),
            segment_count(work), short_offsets(work), short_offsets(work) + 1, work->p.stream);
        return split_if_checked<T>(work, status, 2);
    });
}

int cub_make_keys(const Work *work) {
    return cub::DeviceFor::Bulk(length(work), MakeKey{buffer<int64_t>(work, 1), keys(work)},
                                work->p.stream);
}

int cub_sum_by_key(const Work *work) {
    return reduce_by_key(work, buffer(work, 0), buffer(work, 2), cuda::std::plus<>{});
}

int cub_max_by_key(const Work *work) {
    return reduce_by_key(work, buffer(work, 0), buffer(work, 2), cuda::maximum<>{});
}

// Its index counts from the start of the whole input.
int cub_argmax_by_key(const Work *work) {
    const int status =
        reduce_by_key(work, cub::ArgIndexInputIterator<float *, int>(buffer(work, 0)),
                      buffer<cub::KeyValuePair<int, float>>(work, 3), cub::ArgMax{});
    return split_if_checked<float>(work, status, 2, buffer<int64_t>(work, 1));
}
