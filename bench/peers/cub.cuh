// What CUB's peers share. It comes before any header of CUB.
#ifndef ICFFI_BENCH_CUB_CUH
#define ICFFI_BENCH_CUB_CUH

#define CCCL_DISABLE_NVTX

#include "peers.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdint>
#include <type_traits>

template <class T = float> T *buffer(const Work *work, int index) {
    return static_cast<T *>(work->values[index].buffer.ptr);
}

template <class T>
constexpr bool is_half = std::is_same_v<T, __half> || std::is_same_v<T, __nv_bfloat16>;

template <class T> using Widened = std::conditional_t<is_half<T>, float, T>;

template <class T>
using SumOf =
    std::conditional_t<std::is_integral_v<T>,
                       std::conditional_t<std::is_signed_v<T>, int64_t, uint64_t>, Widened<T>>;

// These call `enqueue` with the first buffer, as a pointer to the work's type.
template <class Function> int for_floats(const Work *work, Function enqueue) {
    switch (work->type) {
    case ICFFI_TYPE_F16:
        return enqueue(buffer<__half>(work, 0));
    case ICFFI_TYPE_BF16:
        return enqueue(buffer<__nv_bfloat16>(work, 0));
    case ICFFI_TYPE_F32:
        return enqueue(buffer<float>(work, 0));
    case ICFFI_TYPE_F64:
        return enqueue(buffer<double>(work, 0));
    default:
        return NOT_OFFERED;
    }
}

template <class Function> int for_floats_and_short_integers(const Work *work, Function enqueue) {
    switch (work->type) {
    case ICFFI_TYPE_I8:
        return enqueue(buffer<int8_t>(work, 0));
    case ICFFI_TYPE_U8:
        return enqueue(buffer<uint8_t>(work, 0));
    case ICFFI_TYPE_I32:
        return enqueue(buffer<int32_t>(work, 0));
    case ICFFI_TYPE_U32:
        return enqueue(buffer<uint32_t>(work, 0));
    default:
        return for_floats(work, enqueue);
    }
}

template <class Function> int for_all_types(const Work *work, Function enqueue) {
    switch (work->type) {
    case ICFFI_TYPE_I64:
        return enqueue(buffer<int64_t>(work, 0));
    case ICFFI_TYPE_U64:
        return enqueue(buffer<uint64_t>(work, 0));
    default:
        return for_floats_and_short_integers(work, enqueue);
    }
}

template <class Pointer> using ElementOf = std::remove_pointer_t<Pointer>;

#endif
