// Small kernels that each show one thing about the machine, on a GPU and on the simulator.
#include "probes.h"
#include "span.cuh"

#define PROBE(name) KERNEL(name, ProbeArguments, PROBE_THREADS, 1)

// NOLINTBEGIN(bugprone-dynamic-static-initializers): shared memory has no initializer

PROBE(append) {
    store(arguments.words, (load(arguments.words) * 10) + arguments.number);
}

PROBE(shuffle) {
    store(arguments.words + thread_index(), shuffle_xor(thread_index(), arguments.number));
}

PROBE(largest_in_warp) {
    store(arguments.words + thread_index(), warp_max(thread_index() * arguments.number));
}

// The vote of each lane is a bit of the number, for the second warp negated.
PROBE(ballot) {
    const bool bit = (arguments.number >> (thread_index() % WARP_THREADS)) & 1U;
    store(arguments.words + thread_index(), warp_ballot(bit != (thread_index() >= WARP_THREADS)));
}

PROBE(bit_counts) {
    store(arguments.words, count_ones(arguments.number));
    store(arguments.words + 1, leading_zeros(arguments.number));
    store(arguments.words + 2, low_bits(arguments.number));
}

// Each warp turns its 512 bytes round, by the pack, and adds 1 to the second byte of each. The
// number chooses how L2 treats them.
PROBE(stage_packs) {
    constexpr uint32_t warp_bytes = WARP_THREADS * PACK_BYTES;
    BLOCK_SHARED_BYTES(all, PROBE_THREADS * PACK_BYTES);
    const SharedBytes own = all.part(thread_index() / WARP_THREADS * warp_bytes, warp_bytes);
    const uint32_t place = thread_index() % WARP_THREADS * PACK_BYTES;
    auto *pack = as_packs(arguments.words) + thread_index();
    prefetch_line(pack);
    own.start_copy(place, pack, Caching(arguments.number));
    finish_copies();
    own.write(place + 1, static_cast<uint8_t>(own.read<uint8_t>(place + 1) + 1));
    warp_barrier();
    store(pack, own.read<Pack<uint32_t>>(warp_bytes - PACK_BYTES - place));
}

// Each thread gets the grid index of its mirror image in the block. Without a number, the barrier
// is missing.
PROBE(mirror) {
    BLOCK_SHARED(uint32_t, indices, PROBE_THREADS);
    indices[thread_index()] = static_cast<uint32_t>(grid_thread_index());
    if (arguments.number) {
        block_barrier();
    }
    store(arguments.words + grid_thread_index(), indices[block_threads() - 1 - thread_index()]);
}

// Each thread draws a ticket from the first word, and leaves it in a word of its own.
PROBE(draw_tickets) {
    store(arguments.words + 1 + grid_thread_index(), atomic_add(arguments.words, 1U));
}

PROBE(count_in_shared_memory) {
    BLOCK_SHARED(uint32_t, count, 1);
    if (thread_index() == 0) {
        count[0] = 0;
    }
    block_barrier();
    atomic_add(&count[0], thread_index());
    block_barrier();
    store(arguments.words + block_index(), count[0]);
}

PROBE(count_without_atomics) {
    store(arguments.words, load(arguments.words) + 1);
}

// Each block waits for the one that is `number` places on, if there is one, and posts one more.
PROBE(relay) {
    auto *messages = reinterpret_cast<Message *>(arguments.words);
    const uint32_t other = block_index() + arguments.number;
    uint64_t received[1] = {};
    if (other < grid_blocks()) {
        await([&](uint32_t) { return messages + other; }, 7, received);
    }
    post(messages + block_index(), {7, received[0] + 1});
}

// Each block adds 2^32 + 1 to the first counter. The last waits for all, and copies it.
PROBE(count_and_wait) {
    auto *counters = reinterpret_cast<uint64_t *>(arguments.words);
    uint64_t seen = 0;
    atomic_add(counters, uint64_t{0x100000001});
    while (block_index() + 1 == grid_blocks() && seen >> 32U != grid_blocks()) {
        seen = await_change(counters, seen);
        store(counters + 1, seen);
    }
}

PROBE(highest_index) {
    atomic_max(arguments.words, static_cast<uint32_t>(grid_thread_index()) * arguments.number);
}

// Four results of each pair of floats, in the place of it and the two after.
PROBE(arithmetic) {
    auto *place = reinterpret_cast<float *>(arguments.words) + (4 * grid_thread_index());
    const float a = load(place);
    const float b = load(place + 1);
    store(place, max_keeping_nan(a, b));
    store(place + 1, max_ignoring_nan(a, b));
    store(place + 2, min_ignoring_nan(a, b));
    store(place + 3, two_to_the(a));
}

PROBE(byte_products) {
    store(arguments.words, add_byte_products(arguments.number, 0x0102ff04, 7));
}

// Counts in the second word until the host sets the first. Only for the simulator.
PROBE(count_until_told) {
    while (load(arguments.words) == 0) {
        atomic_add(arguments.words + 1, 1U);
    }
}

// The rest are faulty, at least with the arguments that they get.

PROBE(read_pack) {
    store(as_packs(arguments.words), load_once(as_packs(arguments.words + arguments.number)));
}

PROBE(write_word) {
    store(arguments.words + arguments.number, 0U);
}

PROBE(prefetch_bytes) {
    prefetch(arguments.words, arguments.number);
}

PROBE(dereference) {
    arguments.words[0] = 0;
}

PROBE(read_shared_word) {
    BLOCK_SHARED(uint32_t, fresh, 6);
    store(arguments.words + block_index(), fresh[arguments.number]);
}

PROBE(read_shared_pack) {
    BLOCK_SHARED(uint32_t, fresh, 6);
    store(arguments.words, load(as_packs(&fresh[arguments.number]))[0]);
}

PROBE(read_part_of_shared_bytes) {
    BLOCK_SHARED_BYTES(fresh, 128);
    store(arguments.words, fresh.part(32, 64).read<uint32_t>(arguments.number));
}

PROBE(barrier_for_some) {
    if (grid_thread_index() < arguments.number) {
        block_barrier();
    }
}

PROBE(two_barriers) {
    if (thread_index() < arguments.number) { // NOLINT(bugprone-branch-clone): that is the fault
        block_barrier();
    } else {
        block_barrier();
    }
}

PROBE(shuffle_for_some) {
    if (thread_index() < arguments.number) {
        store(arguments.words, shuffle_xor(thread_index(), 1));
    }
    block_barrier();
}

// The block of this number sets the word for which the others poll.
PROBE(poll) {
    if (block_index() == arguments.number) {
        store(arguments.words, 1U);
    }
    while (load(arguments.words) == 0) {
    }
}

// NOLINTEND(bugprone-dynamic-static-initializers)
