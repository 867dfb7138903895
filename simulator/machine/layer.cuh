// kernels/gpu/layer.cuh for the CPU. That file says what each name means.
#pragma once

#include "arguments.h"
#include "message.cuh"
#include "simulated.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numeric>

#define DEVICE inline
#define UNROLL
#define NO_UNROLL
#define UNROLL_BY_FOUR

#define KERNEL(name, Arguments, max_threads, resident_blocks)                                      \
    static_assert(sizeof(Arguments) <= SIMULATED_ARGUMENT_BYTES);                                  \
    namespace {                                                                                    \
    struct name##_kernel {                                                                         \
        static void run(const Arguments &arguments);                                               \
    };                                                                                             \
    }                                                                                              \
    extern "C" const SimulatedKernel simulated_kernel_##name = {                                   \
        #name,                                                                                     \
        [](const void *given) { name##_kernel::run(*static_cast<const Arguments *>(given)); },     \
        sizeof(Arguments), max_threads, resident_blocks};                                          \
    void name##_kernel::run([[maybe_unused]] const Arguments &arguments)

// As a default argument, it is the place of the call.
constexpr SimulatedSite here(const char *file = __builtin_FILE(), int line = __builtin_LINE()) {
    return {file, static_cast<uint32_t>(line)};
}

template <class T, uint32_t Count> struct SharedArray {
    const char *name;
    SimulatedSite site;
    T *elements;

    SharedArray(const char *array, const void *key, SimulatedSite declared = here())
        : name(array), site(declared),
          elements(static_cast<T *>(simulated_shared_array(key, Count * sizeof(T), declared))) {}

    T &operator[](uint64_t index) const {
        if (index >= Count) {
            simulated_bad_index(name, index, Count, site);
        }
        return elements[index];
    }
};

#define BLOCK_SHARED(T, name, count)                                                               \
    static char name##_key;                                                                        \
    const SharedArray<T, count> name(#name, &name##_key)

struct Caching {
    explicit Caching(bool /*read_once*/) {}
};

struct SharedBytes {
    const char *name;
    char *bytes;
    uint32_t count;

    [[nodiscard]] SharedBytes part(uint32_t first, uint32_t own_count,
                                   SimulatedSite site = here()) const {
        return {name, at(first, own_count, 1, site), own_count};
    }

    template <class T> [[nodiscard]] T read(uint32_t place, SimulatedSite site = here()) const {
        T value;
        memcpy(static_cast<void *>(&value), at(place, sizeof(T), alignof(T), site), sizeof value);
        return value;
    }

    template <class T>
    void write(uint32_t place, const T &value, SimulatedSite site = here()) const {
        memcpy(at(place, sizeof(T), alignof(T), site), &value, sizeof value);
    }

    void start_copy(uint32_t place, const void *pack, Caching, SimulatedSite site = here()) const {
        const void *source = simulated_access(pack, PACK_BYTES, PACK_BYTES, SIMULATED_READ, site);
        memcpy(at(place, PACK_BYTES, PACK_BYTES, site), source, PACK_BYTES);
    }

  private:
    [[nodiscard]] char *at(uint32_t place, uint32_t size, uint32_t alignment,
                           SimulatedSite site) const {
        if (uint64_t{place} + size > count) {
            simulated_bad_index(name, uint64_t{place} + size - 1, count, site);
        }
        if (reinterpret_cast<uintptr_t>(bytes + place) % alignment != 0) {
            simulated_access(bytes + place, size, alignment, SIMULATED_READ, site); // which stops
        }
        return bytes + place;
    }
};

inline void finish_copies() {}

#define BLOCK_SHARED_BYTES(name, count)                                                            \
    BLOCK_SHARED(char, name##_bytes, count);                                                       \
    const SharedBytes name = {#name, name##_bytes.elements, count}

inline uint32_t thread_index() {
    return simulated_position.thread;
}
inline uint32_t block_index() {
    return simulated_position.block;
}
inline uint32_t block_threads() {
    return simulated_position.block_threads;
}
inline uint32_t grid_blocks() {
    return simulated_position.grid_blocks;
}

inline void block_barrier(SimulatedSite site = here()) {
    simulated_barrier(site);
}

inline void warp_barrier(SimulatedSite site = here()) {
    simulated_exchange(0, site);
}

inline uint32_t warp_ballot(bool vote, SimulatedSite site = here()) {
    const uint64_t own = uint64_t{vote} << (thread_index() % WARP_THREADS);
    const uint64_t *bits = simulated_exchange(own, site);
    return static_cast<uint32_t>(std::accumulate(bits, bits + WARP_THREADS, uint64_t{0}));
}

template <class T> T shuffle_xor(T value, uint32_t lanes, SimulatedSite site = here()) {
    uint64_t bits = 0;
    static_assert(sizeof value <= sizeof bits);
    memcpy(&bits, &value, sizeof value);
    const uint32_t source = (thread_index() ^ lanes) % WARP_THREADS;
    memcpy(&value, simulated_exchange(bits, site) + source, sizeof value);
    return value;
}

inline uint32_t warp_max(uint32_t value, SimulatedSite site = here()) {
    const uint64_t *values = simulated_exchange(value, site);
    return static_cast<uint32_t>(*std::max_element(values, values + WARP_THREADS));
}

inline void wait_for_previous_launch() {
    simulated_wait_for_previous_launch();
}

inline void prefetch(const void *packs, uint32_t bytes, SimulatedSite site = here()) {
    simulated_access(packs, bytes, PACK_BYTES, SIMULATED_PREFETCH, site);
}

inline void prefetch_line(const void *address, SimulatedSite site = here()) {
    simulated_access(address, 1, 1, SIMULATED_PREFETCH, site);
}

template <class T> T opaque(T value) {
    return value;
}

template <class T> T load(const T *address, SimulatedSite site = here()) {
    T value;
    memcpy(&value, simulated_access(address, sizeof(T), alignof(T), SIMULATED_READ, site),
           sizeof value);
    return value;
}

template <class T> void store(T *address, T value, SimulatedSite site = here()) {
    memcpy(simulated_access(address, sizeof(T), alignof(T), SIMULATED_WRITE, site), &value,
           sizeof value);
}

template <class T> T load_once(const T *address, SimulatedSite site = here()) {
    // The GPU makes it one instruction, which needs this alignment whatever the type asks for.
    static_assert(alignof(T) == sizeof(T));
    return load(address, site);
}

inline void issue_loads() {}

template <class T, class Change>
T change_atomically(T *address, SimulatedSite site, Change change) {
    auto *stored =
        static_cast<T *>(simulated_access(address, sizeof(T), sizeof(T), SIMULATED_WRITE, site));
    const T before = *stored;
    *stored = change(before);
    return before;
}

template <class T> T atomic_add(T *address, T value, SimulatedSite site = here()) {
    return change_atomically(address, site, [=](T before) { return before + value; });
}

inline uint32_t atomic_max(uint32_t *address, uint32_t value, SimulatedSite site = here()) {
    return change_atomically(address, site,
                             [=](uint32_t before) { return before > value ? before : value; });
}

inline void post(Message *address, Message message, SimulatedSite site = here()) {
    store(address, message, site);
    simulated_yield();
}

template <class T, class Accept> T spin_until(const T *address, SimulatedSite site, Accept accept) {
    for (;;) {
        const T seen = load(address, site);
        if (accept(seen)) {
            return seen;
        }
        simulated_sleep(site);
    }
}

template <bool WholeWarp = false, class Function, uint32_t Count>
void await(Function message_at, uint64_t tag, uint64_t (&payloads)[Count], uint32_t wanted = Count,
           SimulatedSite site = here()) {
    for (uint32_t i = 0; i < std::min(wanted, Count); i++) {
        payloads[i] =
            spin_until(message_at(i), site, [=](Message seen) { return seen.tag == tag; }).payload;
    }
    if (WholeWarp) {
        simulated_exchange(0, site);
    }
}

inline uint64_t await_change(const uint64_t *address, uint64_t before,
                             SimulatedSite site = here()) {
    return spin_until(address, site, [=](uint64_t seen) { return seen != before; });
}

inline float max_ignoring_nan(float a, float b) {
    return std::isnan(a) || b > a || (b == a && std::signbit(a)) ? b : a;
}

inline float min_ignoring_nan(float a, float b) {
    return -max_ignoring_nan(-a, -b);
}

inline float max_keeping_nan(float a, float b) {
    return std::isnan(a) || std::isnan(b) ? NAN : max_ignoring_nan(a, b);
}

inline float two_to_the(float exponent) {
    return std::exp2(exponent);
}

inline uint32_t add_byte_products(uint32_t a, uint32_t b, uint32_t sum) {
    for (uint32_t place = 0; place < 32; place += 8) {
        sum += ((a >> place) & 0xffU) * ((b >> place) & 0xffU);
    }
    return sum;
}

inline uint32_t count_ones(uint32_t word) {
    return static_cast<uint32_t>(__builtin_popcount(word));
}

inline uint32_t leading_zeros(uint32_t word) {
    return word ? static_cast<uint32_t>(__builtin_clz(word)) : 32;
}

inline uint32_t low_bits(uint32_t count) {
    return count < 32 ? (1U << count) - 1 : ~0U;
}
