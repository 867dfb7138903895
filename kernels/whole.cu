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
    for (uint32_t worker = thread_index(); worker < workers; worker += block_threads()) {
        const uint64_t payload = await(&slots[worker].message, tag);
        // A graph replays the same tag, and must not find this value.
        post(&slots[worker].message, {~tag, 0});
        typename R::Value value;
        memcpy(&value, &payload, sizeof value);
        total = R::combine(total, value);
    }
    return total;
}

template <class R> DEVICE void reduce_whole(const WholeArguments &arguments) {
    using Element = typename R::Element;
    const Span<Element> span(static_cast<const Element *>(arguments.in), arguments.len);
    auto *slots = static_cast<Slot *>(arguments.slots);
    const uint32_t workers = grid_blocks() == 1 ? 1 : grid_blocks() - 1;
    const uint32_t threads = workers * block_threads();
    const uint32_t block_start = block_index() * block_threads();
    const bool works = block_index() < workers;

    if (works && thread_index() < arguments.prefetch_loads) {
        prefetch_elements(span.data, arguments.len,
                          span.start_of_pack(block_start + (uint64_t{thread_index()} * threads)),
                          block_threads() * Pack<Element>::size);
    }
    wait_for_previous_launch();

    const typename R::Value value = fold_block<R>(
        works ? fold_share<R, WHOLE_LOADS>(span, block_start + thread_index(), threads)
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
    KERNEL(name, WholeArguments, WHOLE_LARGE_BLOCK, WHOLE_BLOCKS_PER_MULTIPROCESSOR) {             \
        reduce_whole<Reducer>(arguments);                                                          \
    }

WHOLE_KERNEL(sum_f32, Sum)
WHOLE_KERNEL(max_f32, Max)
