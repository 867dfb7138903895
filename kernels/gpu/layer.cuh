// All that kernels know of the machine. They find this file through the include path, where the
// simulator puts its own layer.cuh with the same names.
#pragma once

#include "arguments.h"
#include "message.cuh"

#include <cstdint>
#include <cstring>

#define DEVICE __device__ __forceinline__
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

// An array in shared memory. It is only ever indexed, so that the simulator can check its bounds.
#define BLOCK_SHARED(T, name, count) __shared__ T name[count]

// Registers are limited so that `resident_blocks` blocks of `max_threads` fit on a multiprocessor.
#define KERNEL(name, Arguments, max_threads, resident_blocks)                                      \
    extern "C" __global__ void __launch_bounds__(max_threads, resident_blocks)                     \
        name(const Arguments arguments)

DEVICE uint32_t thread_index() {
    return threadIdx.x;
}
DEVICE uint32_t block_index() {
    return blockIdx.x;
}
DEVICE uint32_t block_threads() {
    return blockDim.x;
}
DEVICE uint32_t grid_blocks() {
    return gridDim.x;
}

// All threads of the block come to the same call, and none has returned.
DEVICE void block_barrier() {
    __syncthreads();
}

// All lanes of the warp take part.
template <class T> DEVICE T shuffle_xor(T value, uint32_t lanes) {
    return __shfl_xor_sync(~0U, value, static_cast<int>(lanes));
}

// A launch may start before the one ahead of it has finished. No global access but a prefetch may
// come before this call, and no pointer may be __restrict__, which would let loads move above it.
DEVICE void wait_for_previous_launch() {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait; griddepcontrol.launch_dependents;" ::: "memory");
#endif
}

// Asks L2 for `bytes` at `packs`, both multiples of 16. It yields no value, and all writes go
// through L2, so it is safe while the previous launch still writes there.
DEVICE void prefetch([[maybe_unused]] const void *packs, [[maybe_unused]] uint32_t bytes) {
#if __CUDA_ARCH__ >= 900
    asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" ::"l"(packs), "r"(bytes));
#endif
}

// Hides a pointer or 64-bit index from the optimizer, which otherwise gives each load in a loop a
// running address of its own. Setting those up is most of the work where the loop runs once.
template <class T> DEVICE T opaque(T value) {
    asm("" : "+l"(value));
    return value;
}

// A kernel never dereferences a pointer to global memory itself.
template <class T> DEVICE T load(const T *address) {
    return *address;
}
template <class T> DEVICE void store(T *address, T value) {
    *address = value;
}

// A load that the caches give up first: 2% faster where a kernel hardly writes, and as much slower
// where it writes what it reads.
template <class T> DEVICE T load_once(const T *address) {
    uint32_t words[sizeof(T) / 4];
    if constexpr (sizeof(T) == 4) {
        asm volatile("ld.global.L1::no_allocate.b32 %0, [%1];" : "=r"(words[0]) : "l"(address));
    } else {
        static_assert(sizeof(T) == PACK_BYTES);
        asm volatile("ld.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
                     : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
                     : "l"(address));
    }
    T value;
    memcpy(&value, words, sizeof value);
    return value;
}

// In global or shared memory. Returns the value before.
template <class T> DEVICE T atomic_add(T *address, T value) {
    return atomicAdd(address, value);
}

DEVICE void post(Message *address, Message message) {
    asm volatile("{.reg .b128 m; mov.b128 m, {%1, %2}; st.relaxed.gpu.global.b128 [%0], m;}"
                 :
                 : "l"(address), "l"(message.tag), "l"(message.payload)
                 : "memory");
}

// Spins until another block has posted `tag`, and returns its payload.
DEVICE uint64_t await(const Message *address, uint64_t tag) {
    Message seen; // NOLINT(misc-const-correctness): the asm writes it
    do {
        asm volatile("{.reg .b128 m; ld.relaxed.gpu.global.b128 m, [%2]; mov.b128 {%0, %1}, m;}"
                     : "=l"(seen.tag), "=l"(seen.payload)
                     : "l"(address)
                     : "memory");
    } while (seen.tag != tag);
    return seen.payload;
}

// Both maxima order -0 below +0.
DEVICE float max_keeping_nan(float a, float b) {
    float larger;
    asm("max.NaN.f32 %0, %1, %2;" : "=f"(larger) : "f"(a), "f"(b));
    return larger;
}

DEVICE float max_ignoring_nan(float a, float b) {
    return fmaxf(a, b);
}
