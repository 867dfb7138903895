// The walk over a whole array, in one launch. Worker blocks take interleaved shares of it. One more
// block, the last, collects what they found, which saves a second launch and needs no zeroed
// counter. A grid of one block does it all.
//
// A block waits only for blocks of lower index, which GPUs start first.
#pragma once

#include "batch.cuh"
#include "tuning.h"

#define WHOLE_KERNEL(name, Arguments)                                                              \
    KERNEL(name, Arguments, WHOLE_THREADS, WHOLE_BLOCKS_PER_MULTIPROCESSOR)

// Packs follow the alignment of the first input. `Others` are further inputs of its length.
template <class T> struct WholeWalk {
    static_assert((WHOLE_ALIGNMENT + PACK_BYTES) / sizeof(T) <= WHOLE_THREADS);

    const WholeArguments &arguments;
    Span<T> span;
    uint32_t workers = grid_blocks() == 1 ? 1 : grid_blocks() - 1;

    DEVICE explicit WholeWalk(const WholeArguments &given)
        : arguments(given), span(static_cast<const T *>(given.in), given.len, WHOLE_ALIGNMENT) {}

    [[nodiscard]] DEVICE bool is_worker() const { return block_index() < workers; }
    static DEVICE bool is_last() { return block_index() + 1 == grid_blocks(); }

    template <class... Others> DEVICE void prefetch_share(const Others *...others) const {
        if (block_index() < arguments.prefetch_blocks &&
            thread_index() < arguments.prefetch_loads) {
            const uint32_t within = thread_index() * WHOLE_THREADS;
            const uint64_t first =
                span.start_of_pack((block_index() * arguments.share_packs) + within);
            const uint32_t count =
                at_most(arguments.share_packs - within, WHOLE_THREADS) * Pack<T>::size;
            prefetch_elements(span.data, arguments.len, first, count);
            (prefetch_elements(others, arguments.len, first, count), ...);
        }
    }

    // Calls `visit` with a batch of each input, as often in each thread of the block. Workers take
    // turns along the span, `share_packs` at a time. The first also takes the ends.
    template <uint32_t Loads, class Visit, class... Others>
    DEVICE void for_each_batch(Visit visit, const Others *...others) const {
        const bool takes_ends = block_index() == 0 && span.head + span.tail > 0;
        if (takes_ends) {
            wait_for_previous_launch();
        }
        const auto packs_then = [&](const auto &...singles) {
            if (((distance_to_alignment(others + span.head, PACK_BYTES) == 0) && ...)) {
                for_each_round<Loads, true>(visit, others...);
            } else if constexpr (sizeof...(Others) > 0) {
                for_each_round<Loads, false>(visit, others...);
            }
            if (takes_ends) {
                visit(singles.afresh()...);
            }
        };
        const uint32_t single = (block_index() * WHOLE_THREADS) + thread_index();
        packs_then(load_single(span.data, span, single), load_single(others, span, single)...);
    }

  private:
    template <uint32_t Loads, bool Aligned, class Visit, class... Others>
    DEVICE void for_each_round(Visit visit, const Others *...others) const {
        NO_UNROLL
        for (uint64_t first = uint64_t{block_index()} * arguments.share_packs; first < span.packs;
             first += uint64_t{workers} * arguments.share_packs) {
            const uint32_t count = at_most(span.packs - first, arguments.share_packs);
            uint32_t done = 0;
            NO_UNROLL
            do {
                const uint64_t start = span.start_of_pack(first + done + thread_index());
                const auto reach = static_cast<int32_t>(count - done - thread_index());
                visit(load_batch<Loads, WHOLE_THREADS>(span.data, start, reach),
                      load_batch<Loads, WHOLE_THREADS, Aligned>(others, start, reach)...);
                done += WHOLE_THREADS * Loads;
            } while (Loads < WHOLE_LOADS && done < count);
        }
    }
};
