// All that kernels know of the machine. They find this file through the include path, where the
// simulator puts its own layer.cuh with the same names.
#pragma once

#include "arguments.h"
#include "message.cuh"

#include <cstdint>
#include <cstring>
#include <type_traits>

#define DEVICE __device__ __forceinline__
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")
#define UNROLL_BY_FOUR _Pragma("unroll 4")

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

// All lanes of the warp take part in these four.
DEVICE void warp_barrier() {
    __syncwarp();
}

// A bit for each lane.
DEVICE uint32_t warp_ballot(bool vote) {
    return __ballot_sync(~0U, vote);
}

template <class T> DEVICE T shuffle_xor(T value, uint32_t lanes) {
    return __shfl_xor_sync(~0U, value, static_cast<int>(lanes));
}

DEVICE uint32_t warp_max(uint32_t value) {
    return __reduce_max_sync(~0U, value);
}

// A launch may start before the one ahead of it has finished. No global access but a prefetch may
// come before this call, and no pointer may be __restrict__, which would let loads move above it.
// Any thread may call it, and any number of times.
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

// The same for the cache line of any address. Each lane may name another, at no further cost.
DEVICE void prefetch_line(const void *address) {
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

// Hides an integer or a pointer to global memory from the optimizer. That otherwise gives each load
// in a loop a running address of its own, and setting those up is most of the work where the loop
// runs once.
template <class T> DEVICE T opaque(T value) {
    if constexpr (sizeof(T) == 4) {
        asm volatile("" : "+r"(value));
    } else {
        asm("" : "+l"(value));
    }
    if constexpr (std::is_pointer_v<T>) {
        __builtin_assume(__isGlobal(value));
    }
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
    uint32_t words[(sizeof(T) + 3) / 4];
    if constexpr (sizeof(T) == PACK_BYTES) {
        asm volatile("ld.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
                     : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
                     : "l"(address));
    } else if constexpr (sizeof(T) == 8) {
        asm volatile("ld.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
                     : "=r"(words[0]), "=r"(words[1])
                     : "l"(address));
    } else if constexpr (sizeof(T) == 4) { // NOLINT(bugprone-branch-clone): the asm differs
        asm volatile("ld.global.L1::no_allocate.b32 %0, [%1];" : "=r"(words[0]) : "l"(address));
    } else if constexpr (sizeof(T) == 2) {
        asm volatile("ld.global.L1::no_allocate.u16 %0, [%1];" : "=r"(words[0]) : "l"(address));
    } else {
        asm volatile("ld.global.L1::no_allocate.u8 %0, [%1];" : "=r"(words[0]) : "l"(address));
    }
    T value;
    memcpy(&value, words, sizeof value);
    return value;
}

// How L2 treats what a copy reads: like load_once, or else like load.
struct Caching {
    uint64_t policy;

    DEVICE explicit Caching(bool read_once) {
        uint64_t once;  // NOLINT(misc-const-correctness): the asm writes it
        uint64_t usual; // NOLINT(misc-const-correctness): likewise
        asm("createpolicy.fractional.L2::evict_first.b64 %0, 1.0;" : "=l"(once));
        asm("createpolicy.fractional.L2::evict_unchanged.b64 %0, 1.0;" : "=l"(usual));
        policy = read_once ? once : usual;
    }
};

// Shared memory that holds data of any type. Places in it are in bytes, and aligned for their type.
struct SharedBytes {
    uint32_t address;

    // Opaque, since the compiler would rather compute the address anew in each loop.
    [[nodiscard]] DEVICE SharedBytes part(uint32_t first, uint32_t /*count*/) const {
        return {opaque(address + first)};
    }

    template <class T> [[nodiscard]] DEVICE T read(uint32_t place) const {
        if constexpr (sizeof(T) == PACK_BYTES && alignof(T) == PACK_BYTES) {
            // The compiler would read it word by word, with four times the bank conflicts.
            uint32_t words[4];
            asm volatile("ld.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
                         : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
                         : "r"(address + place));
            T value;
            memcpy(static_cast<void *>(&value), words, sizeof value);
            return value;
        } else {
            return *static_cast<const T *>(__cvta_shared_to_generic(address + place));
        }
    }

    template <class T> DEVICE void write(uint32_t place, const T &value) const {
        *static_cast<T *>(__cvta_shared_to_generic(address + place)) = value;
    }

    // Copies 16 bytes from global memory, through no register. They are there after
    // finish_copies(), and for other threads after a barrier too.
    DEVICE void start_copy(uint32_t place, const void *pack, Caching caching) const {
        // The minimum changes nothing, but keeps the target in one register. With a cache hint,
        // ptxas before 13.4 makes an illegal instruction of a register plus a uniform one.
        const uint32_t target = min(address + place, 1U << 30U);
        asm volatile("cp.async.cg.shared.global.L2::cache_hint [%0], [%1], 16, %2;"
                     :
                     : "r"(target), "l"(pack), "l"(caching.policy)
                     : "memory");
    }
};

DEVICE void finish_copies() {
    asm volatile("cp.async.wait_all;" ::: "memory");
}

#define BLOCK_SHARED_BYTES(name, count)                                                            \
    __shared__ __align__(LINE_BYTES)                                                               \
    char name##_bytes[count];                                                                      \
    const SharedBytes name = {opaque(static_cast<uint32_t>(__cvta_generic_to_shared(name##_bytes)))}

// For the whole warp, between a run of loads and their first use. The assembler would otherwise put
// some of them after it, and wait for memory twice.
DEVICE void issue_loads() {
    __syncwarp();
}

// In global or shared memory, and ordered with nothing else. They return the value before.
DEVICE uint32_t atomic_add(uint32_t *address, uint32_t value) {
    return atomicAdd(address, value);
}
DEVICE uint64_t atomic_add(uint64_t *address, uint64_t value) {
    return atomicAdd(reinterpret_cast<unsigned long long *>(address), value);
}
DEVICE uint32_t atomic_max(uint32_t *address, uint32_t value) {
    return atomicMax(address, value);
}

DEVICE void post(Message *address, Message message) {
    asm volatile("{.reg .b128 m; mov.b128 m, {%1, %2}; st.relaxed.gpu.global.b128 [%0], m;}"
                 :
                 : "l"(address), "l"(message.tag), "l"(message.payload)
                 : "memory");
}

// Spins until another warp has posted `tag` to each `message_at(i)`, for `i` below `wanted`. They
// are polled together.
// Lanes that leave a spin one by one may stay apart, and then shuffle several times slower. So a
// whole warp can wait as one.
template <bool WholeWarp = false, class Function, uint32_t Count>
DEVICE void await(Function message_at, uint64_t tag, uint64_t (&payloads)[Count],
                  uint32_t wanted = Count) {
    bool posted = false;
    while (!posted) {
        uint64_t tags[Count];
        UNROLL
        for (uint32_t i = 0; i < Count; i++) {
            tags[i] = tag;
            if (i < wanted) {
                asm volatile(
                    "{.reg .b128 m; ld.relaxed.gpu.global.b128 m, [%2]; mov.b128 {%0, %1}, m;}"
                    : "=l"(tags[i]), "=l"(payloads[i])
                    : "l"(message_at(i))
                    : "memory");
            }
        }
        posted = true;
        UNROLL
        for (const uint64_t seen : tags) {
            posted &= seen == tag;
        }
        posted = WholeWarp ? __all_sync(~0U, posted) : posted;
    }
}

// Spins until other blocks' atomics have changed the word, and returns it.
DEVICE uint64_t await_change(const uint64_t *address, uint64_t before) {
    uint64_t seen = before;  // NOLINT(misc-const-correctness): the asm writes it
    while (seen == before) { // NOLINT(bugprone-infinite-loop): likewise
        asm volatile("ld.relaxed.gpu.global.b64 %0, [%1];" : "=l"(seen) : "l"(address) : "memory");
    }
    return seen;
}

// All three order -0 below +0. numbers.cuh has those for double, which GPUs lack.
DEVICE float max_keeping_nan(float a, float b) {
    float larger;
    asm("max.NaN.f32 %0, %1, %2;" : "=f"(larger) : "f"(a), "f"(b));
    return larger;
}
DEVICE float max_ignoring_nan(float a, float b) {
    return fmaxf(a, b);
}
DEVICE float min_ignoring_nan(float a, float b) {
    return fminf(a, b);
}

// Within two units of the last place, so the simulator's bits differ. A subnormal power is 0.
DEVICE float two_to_the(float exponent) {
    float power;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(exponent));
    return power;
}

// `sum` plus the products of the four pairs of unsigned bytes.
DEVICE uint32_t add_byte_products(uint32_t a, uint32_t b, uint32_t sum) {
    return __dp4a(a, b, sum);
}

DEVICE uint32_t count_ones(uint32_t word) {
    return __popc(word);
}

// 32 for 0.
DEVICE uint32_t leading_zeros(uint32_t word) {
    return __clz(static_cast<int>(word));
}

// A word whose lowest `count` bits are set: all of them from 32 on.
DEVICE uint32_t low_bits(uint32_t count) {
    return __funnelshift_lc(~0U, 0, count);
}
