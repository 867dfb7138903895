// What CUB's peers along an axis and over segments share.
#ifndef ICFFI_BENCH_CUB_PARTS_CUH
#define ICFFI_BENCH_CUB_PARTS_CUH

#include "cub.cuh"

#include <cub/device/device_for.cuh>

// Each further type would cost seconds to build.
template <class Function> int for_f32_and_bf16(const Work *work, Function enqueue) {
    switch (work->type) {
    case ICFFI_TYPE_BF16:
        return enqueue(buffer<__nv_bfloat16>(work, 0));
    case ICFFI_TYPE_F32:
        return enqueue(buffer<float>(work, 0));
    default:
        return NOT_OFFERED;
    }
}

// CUB's argmax gives pairs of an int and a value, which just fit the place of icffi's indices.
// This turns them into icffi's outputs.
template <class T> struct SplitPair {
    T *values;
    int64_t *indices;
    const int64_t *starts; // NULL where an index already counts from its part's start

    __device__ void operator()(int part) const {
        static_assert(sizeof(cub::KeyValuePair<int, T>) == sizeof(int64_t));
        cub::KeyValuePair<int, T> pair;
        memcpy(static_cast<void *>(&pair), indices + part, sizeof pair);
        values[part] = pair.value;
        indices[part] = pair.key - (starts ? starts[part] : 0);
    }
};

// Follows an argmax that gave `status`. `values` is the place of that argument.
template <class T>
int split_if_checked(const Work *work, int status, int values, const int64_t *starts = nullptr) {
    if (status != 0 || !work->checked) {
        return status;
    }
    return cub::DeviceFor::Bulk(
        static_cast<int>(work->values[values].buffer.len),
        SplitPair<T>{buffer<T>(work, values), buffer<int64_t>(work, values + 1), starts},
        work->p.stream);
}

#endif
