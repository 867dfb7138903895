// Each reducer over the whole array. A worker posts its value to a slot of the workspace, and the
// collector combines the slots in a fixed order.
#include "outputs.cuh"
#include "reducers/all.cuh"
#include "reducers/offsets.cuh"
#include "slots.cuh"
#include "whole.cuh"

namespace {

// In two levels, so that no chain is long enough to drift.
template <class R> DEVICE typename R::Value collect(const Slots<R> &slots) {
    using Value = typename R::Value;
    constexpr uint32_t group_slots = WHOLE_GROUP_SLOTS * WHOLE_THREADS;
    const auto take = [&](uint32_t first) {
        const uint32_t slot = first + lane_index();
        return slots.take_by_warp(smaller(slot, slots.count - 1), slot < slots.count);
    };
    Value total = R::identity();
    NO_UNROLL
    for (uint32_t first = thread_index() / WARP_THREADS * WARP_THREADS; first < slots.count;
         first += group_slots) {
        Value group = take(first);
        NO_UNROLL
        for (uint32_t next = first + WHOLE_THREADS;
             next < smaller(slots.count, first + group_slots); next += WHOLE_THREADS) {
            group = combine<R>(group, take(next));
        }
        total = first < group_slots ? group : combine<R>(total, group);
    }
    return total;
}

template <class R, class Write, class... Others>
DEVICE void reduce_whole(const R &reducer, const WholeArguments &arguments, Write write,
                         const Others *...others) {
    using Value = typename R::Value;
    const WholeWalk<typename R::Element> walk(arguments);
    const Slots<R> slots = {arguments.workspace, walk.workers, arguments.tag};
    walk.prefetch_share(others...);

    Value value;
    if (walk.is_worker()) {
        Chain<R, typename R::Carry> chain = {reducer};
        walk.template for_each_batch<R::loads>(
            [&](const auto &...batches) { chain.add(batches...); }, others...);
        value = chain.value();
        wait_for_previous_launch(); // where it had nothing to load
    } else {
        wait_for_previous_launch();
        value = collect(slots);
    }
    value = fold_block<R, WHOLE_THREADS>(value, !walk.is_worker() && walk.workers <= WARP_THREADS);
    if (thread_index() != 0) {
        return;
    }
    if (walk.is_last()) {
        write(reducer.finish(value));
    } else {
        slots.fill(block_index(), value);
    }
}

template <class R, class... Others>
DEVICE void reduce_to_outputs(const WholeArguments &arguments, void *indices,
                              const Others *...others) {
    const auto write = [&](const auto &result) {
        Outputs{arguments.out, indices}.write(0, result);
    };
    reduce_whole(make_reducer<R>(arguments.variant), arguments, write, others...);
}

// Only a result with an index takes the longer arguments, which cost the host more.
template <class R>
using ArgumentsOf =
    std::conditional_t<has_index<typename R::Result>, WholePairArguments, WholeArguments>;

template <class R> DEVICE void reduce(const WholeArguments &arguments) {
    reduce_to_outputs<R>(arguments, nullptr);
}

template <class R> DEVICE void reduce(const WholePairArguments &arguments) {
    reduce_to_outputs<R>(arguments.whole, arguments.second);
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define REDUCTION(name, R)                                                                         \
    WHOLE_KERNEL(whole_##name, ArgumentsOf<R>) {                                                   \
        reduce<R>(arguments);                                                                      \
    }

#define DOT(suffix, T, name)                                                                       \
    WHOLE_KERNEL(whole_##name##_##suffix, WholePairArguments) {                                    \
        reduce_to_outputs<Dot<T>>(arguments.whole, nullptr,                                        \
                                  static_cast<const T *>(arguments.second));                       \
    }
// NOLINTEND(bugprone-macro-parentheses)

FOR_EACH_REDUCER(REDUCTION)
FOR_FLOATS(DOT, dot)

WHOLE_KERNEL(whole_check_offsets_u64, OffsetsArguments) {
    const auto *offsets = reinterpret_cast<const uint64_t *>(arguments.offsets);
    const auto write = [&](uint64_t first_after_0) {
        const bool starts_badly = offsets && load(offsets) > arguments.length;
        store(static_cast<uint64_t *>(arguments.whole.out), starts_badly ? 0 : first_after_0);
    };
    reduce_whole(FirstBadOffset{{}, arguments.length}, arguments.whole, write, offsets);
}
