// Each reducer over the whole array. A worker posts its value to a slot of the workspace under the
// call's tag, and the collector combines the slots in a fixed order.
#include "fold.cuh"
#include "reducers/scaled.cuh"
#include "reducers/stats.cuh"
#include "whole.cuh"

namespace {

// A message for each 64 bits of each worker's value. The same word of all workers lies together, so
// that a warp polls few cache lines. A lone message is faster with a memory sector to itself.
template <class R> struct Slots {
    using Value = typename R::Value;
    using Payloads = Words<uint64_t, Value>;
    static constexpr uint32_t words = sizeof(Payloads) / sizeof(uint64_t);
    static constexpr uint32_t pitch = words == 1 ? 2 : 1;
    static_assert(sizeof(Message) * words * pitch <= MAX_SLOT_BYTES);

    Message *messages;
    uint32_t workers;

    DEVICE void fill(uint32_t worker, uint64_t tag, const Value &value) const {
        const auto payloads = bits_as<Payloads>(value);
        UNROLL
        for (uint32_t i = 0; i < words; i++) {
            post(messages + ((worker * pitch) + (i * workers)), {tag, payloads.at[i]});
        }
    }

    // A whole warp takes the slots from `first` on.
    [[nodiscard]] DEVICE Value take(uint32_t first, uint64_t tag) const {
        const uint32_t worker = first + (thread_index() % WARP_THREADS);
        Payloads payloads;
        await<true>(messages + (size_t{smaller(worker, workers - 1)} * pitch), workers, tag,
                    payloads.at);
        if (worker < workers) {
            fill(worker, ~tag, {}); // a graph replays the same tag, and must not find this value
        }
        return worker < workers ? bits_as<Value>(payloads) : R::identity();
    }

    // In two levels, so that no chain is long enough to drift.
    [[nodiscard]] DEVICE Value collect(uint64_t tag) const {
        constexpr uint32_t group_slots = WHOLE_GROUP_SLOTS * WHOLE_THREADS;
        Value total = R::identity();
        NO_UNROLL
        for (uint32_t first = thread_index() / WARP_THREADS * WARP_THREADS; first < workers;
             first += group_slots) {
            Value group = take(first, tag);
            NO_UNROLL
            for (uint32_t next = first + WHOLE_THREADS;
                 next < smaller(workers, first + group_slots); next += WHOLE_THREADS) {
                group = combine<R>(group, take(next, tag));
            }
            total = first < group_slots ? group : combine<R>(total, group);
        }
        return total;
    }
};

template <class R, class Write, class... Others>
DEVICE void reduce_whole(const WholeArguments &arguments, Write write, const Others *...others) {
    using Value = typename R::Value;
    R reducer = {};
    reducer.variant = arguments.variant;
    const WholeWalk<typename R::Element> walk(arguments);
    const Slots<R> slots = {static_cast<Message *>(arguments.workspace), walk.workers};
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
        value = slots.collect(arguments.tag);
    }
    value = fold_block<R, WHOLE_THREADS>(value, !walk.is_worker() && walk.workers <= WARP_THREADS);
    if (thread_index() != 0) {
        return;
    }
    if (walk.is_last()) {
        write(reducer.finish(value));
    } else {
        slots.fill(block_index(), arguments.tag, value);
    }
}

template <class R, class... Others>
DEVICE void reduce_to_one(const WholeArguments &arguments, const Others *...others) {
    using Result = typename R::Result;
    const auto write = [&](Result result) { store(static_cast<Result *>(arguments.out), result); };
    reduce_whole<R>(arguments, write, others...);
}

template <class T> DEVICE void reduce_to_value_and_index(const WholePairArguments &arguments) {
    reduce_whole<ArgExtreme<T>>(arguments.whole, [&](Placed<T> result) {
        store(static_cast<T *>(arguments.whole.out), result.value);
        store(static_cast<uint64_t *>(arguments.second), result.index);
    });
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define REDUCTION(suffix, T, name, Reducer)                                                        \
    WHOLE_KERNEL(name##_##suffix, WholeArguments) {                                                \
        reduce_to_one<Reducer<T>>(arguments);                                                      \
    }

#define ARG_EXTREME(suffix, T, name)                                                               \
    WHOLE_KERNEL(name##_##suffix, WholePairArguments) {                                            \
        reduce_to_value_and_index<T>(arguments);                                                   \
    }

#define DOT(suffix, T, name)                                                                       \
    WHOLE_KERNEL(name##_##suffix, WholePairArguments) {                                            \
        reduce_to_one<Dot<T>>(arguments.whole, static_cast<const T *>(arguments.second));          \
    }
// NOLINTEND(bugprone-macro-parentheses)

FOR_ALL_TYPES(REDUCTION, sum, Sum)
FOR_ALL_TYPES(REDUCTION, extreme, Extreme)
FOR_ALL_TYPES(ARG_EXTREME, arg_extreme)
FOR_FLOATS(REDUCTION, norm2, Norm2)
FOR_FLOATS(REDUCTION, logsumexp, LogSumExp)
FOR_FLOATS(REDUCTION, stats, Stats)
FOR_INTEGERS_TO_32_BITS(REDUCTION, stats, Stats)
FOR_FLOATS(DOT, dot)
