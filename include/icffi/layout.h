/* The types that cross the ABI. Kernels take all of these structs by value. */
#ifndef ICFFI_LAYOUT_H
#define ICFFI_LAYOUT_H

#include <stddef.h>
#include <stdint.h>

/* Changes only when a program built for the previous value could break. */
#define ICFFI_ABI_VERSION 1

/* The size of a workspace, 4 MiB. It is aligned to 16 and may hold anything on entry. Calls that
 * may run at the same time need one each. */
#define ICFFI_WORKSPACE_BYTES 4194304

/* The integers in a partial of the exact sum. docs/exact-sum.md has its format. */
#define ICFFI_EXACT_PARTIAL_LEN 128

/* cudaError_t is CUDA's own where its headers can be found. Define ICFFI_NO_CUDA_HEADERS to keep
 * them out, in a file that includes none of them afterwards. */
#if !defined(ICFFI_NO_CUDA_HEADERS) && defined(__has_include)
#if __has_include(<driver_types.h>) && __has_include(<crt/host_defines.h>)
#include <driver_types.h>
#endif
#endif

#ifndef __DRIVER_TYPES_H__
typedef int32_t cudaError_t;
/* The statuses that icffi itself gives. Any other is the driver's, with CUDA's value. */
enum {
    cudaSuccess = 0,
    cudaErrorInvalidValue = 1,
    cudaErrorMemoryAllocation = 2,
    cudaErrorInvalidConfiguration = 9,
    cudaErrorInsufficientDriver = 35,
    cudaErrorNoDevice = 100,
    cudaErrorInvalidDevice = 101,
    cudaErrorNoKernelImageForDevice = 209,
    cudaErrorStreamCaptureUnsupported = 900
};
#endif

/* A cudaStream_t or a CUstream. NULL is the legacy default stream of the calling thread's context,
 * or of device 0's primary context where the thread has none. */
typedef struct CUstream_st *icffi_stream;

/* Where and how a kernel runs. With all six grid and block fields at 0 the library chooses. */
typedef struct icffi_launch_params {
    uint32_t grid_x, grid_y, grid_z;
    uint32_t block_x, block_y, block_z;
    uint64_t shared_mem_bytes; /* only the low 32 bits are read */
    icffi_stream stream;       /* decides the device */
} icffi_launch_params;

/* IEEE binary16 and bfloat16, as their bits. */
typedef struct icffi_f16 {
    uint16_t bits;
} icffi_f16;
typedef struct icffi_bf16 {
    uint16_t bits;
} icffi_bf16;

/* What the `stats` kernels give, of the elements that are not NaN. */
typedef struct icffi_stats {
    uint64_t count;
    double sum, mean;
    double variance; /* divided by count */
    double min, max;
} icffi_stats;

/* X(suffix, SUFFIX, C type) for each element type, in the order of icffi_type. */
#define ICFFI_FOR_EACH_TYPE(X)                                                                     \
    X(f16, F16, icffi_f16)                                                                         \
    X(bf16, BF16, icffi_bf16)                                                                      \
    X(f32, F32, float)                                                                             \
    X(f64, F64, double)                                                                            \
    X(i8, I8, int8_t)                                                                              \
    X(u8, U8, uint8_t)                                                                             \
    X(i32, I32, int32_t)                                                                           \
    X(u32, U32, uint32_t)                                                                          \
    X(i64, I64, int64_t)                                                                           \
    X(u64, U64, uint64_t)                                                                          \
    X(stats, STATS, icffi_stats)

/* Buffers: icffi_in_f32, icffi_out_f32 and so on for each element type. `ptr` is the caller's
 * memory, which the GPU can reach, aligned to its element. `len` counts elements. {NULL, 0} is a
 * valid empty buffer. */
#ifdef __cplusplus

namespace icffi {
using LaunchParams = icffi_launch_params;

template <class T> struct In {
    const T *ptr;
    uint64_t len;
};

template <class T> struct Out {
    T *ptr;
    uint64_t len;
};
} // namespace icffi

#define ICFFI_DECLARE_BUFFERS(suffix, SUFFIX, T)                                                   \
    using icffi_in_##suffix = icffi::In<T>;                                                        \
    using icffi_out_##suffix = icffi::Out<T>;
#define ICFFI_ASSERT(condition) static_assert(condition, #condition)
#define ICFFI_ALIGNOF alignof

#else

#define ICFFI_DECLARE_BUFFERS(suffix, SUFFIX, T)                                                   \
    typedef struct {                                                                               \
        const T *ptr;                                                                              \
        uint64_t len;                                                                              \
    } icffi_in_##suffix;                                                                           \
    typedef struct {                                                                               \
        T *ptr; /* NOLINT(bugprone-macro-parentheses): T is a type */                              \
        uint64_t len;                                                                              \
    } icffi_out_##suffix;
#define ICFFI_ASSERT(condition) _Static_assert(condition, #condition)
#define ICFFI_ALIGNOF _Alignof

#endif

ICFFI_FOR_EACH_TYPE(ICFFI_DECLARE_BUFFERS)

#define ICFFI_ASSERT_BUFFER(Buffer)                                                                \
    ICFFI_ASSERT(sizeof(Buffer) == 16 && ICFFI_ALIGNOF(Buffer) == 8);                              \
    ICFFI_ASSERT(offsetof(Buffer, ptr) == 0 && offsetof(Buffer, len) == 8);
#define ICFFI_ASSERT_BUFFERS(suffix, SUFFIX, T)                                                    \
    ICFFI_ASSERT_BUFFER(icffi_in_##suffix) ICFFI_ASSERT_BUFFER(icffi_out_##suffix)

ICFFI_FOR_EACH_TYPE(ICFFI_ASSERT_BUFFERS)
ICFFI_ASSERT(sizeof(cudaError_t) == 4);
ICFFI_ASSERT(sizeof(icffi_stats) == 48 && ICFFI_ALIGNOF(icffi_stats) == 8);
ICFFI_ASSERT(sizeof(icffi_launch_params) == 40 && ICFFI_ALIGNOF(icffi_launch_params) == 8);
ICFFI_ASSERT(offsetof(icffi_launch_params, grid_x) == 0);
ICFFI_ASSERT(offsetof(icffi_launch_params, grid_y) == 4);
ICFFI_ASSERT(offsetof(icffi_launch_params, grid_z) == 8);
ICFFI_ASSERT(offsetof(icffi_launch_params, block_x) == 12);
ICFFI_ASSERT(offsetof(icffi_launch_params, block_y) == 16);
ICFFI_ASSERT(offsetof(icffi_launch_params, block_z) == 20);
ICFFI_ASSERT(offsetof(icffi_launch_params, shared_mem_bytes) == 24);
ICFFI_ASSERT(offsetof(icffi_launch_params, stream) == 32);

#undef ICFFI_ASSERT_BUFFERS
#undef ICFFI_ASSERT_BUFFER
#undef ICFFI_DECLARE_BUFFERS

#endif
