// kernels/gpu/layer.cuh for the CPU. That file says what each name means.
#pragma once

#include "arguments.h"
#include "message.cuh"
#include "simulated.h"

#include <cmath>
#include <cstdint>
#include <cstring>

#define DEVICE inline
#define UNROLL
#define NO_UNROLL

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

template <class T> T shuffle_xor(T value, uint32_t lanes, SimulatedSite site = here()) {
    uint64_t bits = 0;
    static_assert(sizeof value <= sizeof bits);
    memcpy(&bits, &value, sizeof value);
    const uint32_t source = (thread_index() ^ lanes) % WARP_THREADS;
    memcpy(&value, simulated_exchange(bits, site) + source, sizeof value);
    return value;
}

inline void wait_for_previous_launch() {
    simulated_wait_for_previous_launch();
}

inline void prefetch(const void *packs, uint32_t bytes, SimulatedSite site = here()) {
    simulated_access(packs, bytes, PACK_BYTES, SIMULATED_PREFETCH, site);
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

template <class T> T atomic_add(T *address, T value, SimulatedSite site = here()) {
    auto *stored =
        static_cast<T *>(simulated_access(address, sizeof(T), sizeof(T), SIMULATED_WRITE, site));
    const T before = *stored;
    *stored = before + value;
    simulated_yield();
    return before;
}

inline void post(Message *address, Message message, SimulatedSite site = here()) {
    store(address, message, site);
    simulated_yield();
}

inline uint64_t await(const Message *address, uint64_t tag, SimulatedSite site = here()) {
    for (;;) {
        const Message seen = load(address, site);
        if (seen.tag == tag) {
            return seen.payload;
        }
        simulated_sleep(site);
    }
}

inline float max_ignoring_nan(float a, float b) {
    return std::isnan(a) || b > a || (b == a && std::signbit(a)) ? b : a;
}

inline float max_keeping_nan(float a, float b) {
    return std::isnan(a) || std::isnan(b) ? NAN : max_ignoring_nan(a, b);
}
