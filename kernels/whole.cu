// A whole array in one launch. Worker blocks fold interleaved shares of it and post their values
// to workspace slots under the call's tag; one more block, the last, collects them. That saves the
// second launch, and needs no zeroed counter. A grid of one block does it all, with no slots.
//
// The collector waits only for blocks of lower index, which GPUs start first.
#include "fold.cuh"
#include "reducers.cuh"
#include "tuning.h"

namespace {

struct alignas(16) Slot {
    Message message;
    char padding[SLOT_BYTES - sizeof(Message)];
};

template <class Value> DEVICE void post_value(Slot &slot, uint64_t tag, Value value) {
    static_assert(sizeof value <= sizeof Message::payload);
    Message message = {tag, 0};
    memcpy(&message.payload, &value, sizeof value);
    post(&slot.message, message);
}

template <class R> DEVICE typename R::Value collect(Slot *slots, uint32_t workers, uint64_t tag) {
    typename R::Value total = R::identity();
    NO_UNROLL
    for (uint32_t worker = thread_index(); worker < workers; worker += WHOLE_THREADS) {
        const uint64_t payload = await(&slots[worker].message, tag);
        // A graph replays the same tag, and must not find this value.
        post(&slots[worker].message, {~tag, 0});
        typename R::Value value;
        memcpy(&value, &payload, sizeof value);
        total = R::combine(total, value);
    }
    return total;
}

// Workers take turns along the span, `share_packs` at a time. The first also takes the ends.
template <class R>
DEVICE typename R::Value work(const Span<typename R::Element> &span, uint32_t workers,
                              uint32_t share_packs) {
    const Ends<R> ends(span, (block_index() * WHOLE_THREADS) + thread_index());
    const auto *packs = as_packs(span.data + span.head);
    typename R::Carry carry = R::identity();
    NO_UNROLL
    for (uint64_t first = uint64_t{block_index()} * share_packs; first < span.packs;
         first += uint64_t{workers} * share_packs) {
        const typename R::Carry round = fold_round<R, WHOLE_THREADS, WHOLE_LOADS>(
            packs + first, at_most(span.packs - first, share_packs), thread_index());
        carry = R::combine(carry, round);
    }
    return ends.added_to(static_cast<typename R::Value>(carry));
}

template <class R> DEVICE void reduce_whole(const WholeArguments &arguments) {
    using Element = typename R::Element;
    static_assert(WHOLE_ALIGNMENT / sizeof(Element) <= WHOLE_THREADS);
    const Span<Element> span(static_cast<const Element *>(arguments.in), arguments.len,
                             WHOLE_ALIGNMENT);
    auto *slots = static_cast<Slot *>(arguments.slots);
    const uint32_t workers = grid_blocks() == 1 ? 1 : grid_blocks() - 1;

    if (block_index() < arguments.prefetch_blocks && thread_index() < arguments.prefetch_loads) {
        const uint32_t within_share = thread_index() * WHOLE_THREADS;
        prefetch_elements(
            span.data, arguments.len,
            span.start_of_pack((block_index() * arguments.share_packs) + within_share),
            at_most(arguments.share_packs - within_share, WHOLE_THREADS) * Pack<Element>::size);
    }
    wait_for_previous_launch();

    const typename R::Value value = fold_block<R, WHOLE_THREADS>(
        block_index() < workers ? work<R>(span, workers, arguments.share_packs)
                                : collect<R>(slots, workers, arguments.tag));
    if (thread_index() != 0) {
        return;
    }
    if (block_index() + 1 == grid_blocks()) {
        store(static_cast<typename R::Result *>(arguments.out), R::finish(value));
    } else {
        post_value(slots[block_index()], arguments.tag, value);
    }
}

} // namespace

#define WHOLE_KERNEL(name, Reducer)                                                                \
    KERNEL(name, WholeArguments, WHOLE_THREADS, WHOLE_BLOCKS_PER_MULTIPROCESSOR) {                 \
        reduce_whole<Reducer>(arguments);                                                          \
    }

WHOLE_KERNEL(sum_f32, Sum)
WHOLE_KERNEL(max_f32, Max)
