// Each reducer over the whole array. A worker posts its value to a slot of the workspace under the
// call's tag, and the collector combines the slots in a fixed order.
#include "fold.cuh"
#include "reducers/scaled.cuh"
#include "reducers/stats.cuh"
#include "whole.cuh"

namespace {

// It has memory sectors to itself, so that polling one does not hold up its neighbour.
template <class Value> struct Slot {
    using Payloads = Words<uint64_t, Value>;
    static constexpr uint32_t used = sizeof(Payloads) / sizeof(uint64_t);
    Message messages[used + (used % 2)];
    static_assert(sizeof messages <= MAX_SLOT_BYTES);

    DEVICE void fill(uint64_t tag, const Value &value) {
        const auto payloads = bits_as<Payloads>(value);
        UNROLL
        for (uint32_t i = 0; i < used; i++) {
            post(&messages[i], {tag, payloads.at[i]});
        }
    }

    DEVICE Value take(uint64_t tag) {
        Payloads payloads;
        await(messages, tag, payloads.at);
        fill(~tag, {}); // a graph replays the same tag, and must not find this value
        return bits_as<Value>(payloads);
    }
};

// In two levels, so that no chain is long enough to drift.
template <class R>
DEVICE typename R::Value collect(Slot<typename R::Value> *slots, uint32_t workers, uint64_t tag) {
    constexpr uint32_t group_slots = WHOLE_LONGEST_CHAIN * WHOLE_THREADS;
    typename R::Value total = R::identity();
    NO_UNROLL
    for (uint32_t first = thread_index(); first < workers; first += group_slots) {
        typename R::Value group = slots[first].take(tag);
        NO_UNROLL
        for (uint32_t worker = first + WHOLE_THREADS;
             worker < smaller(workers, first + group_slots); worker += WHOLE_THREADS) {
            group = R::combine(group, slots[worker].take(tag));
        }
        total = first < group_slots ? group : R::combine(total, group);
    }
    return total;
}

template <class R, class Write, class... Others>
DEVICE void reduce_whole(const WholeArguments &arguments, Write write, const Others *...others) {
    using Value = typename R::Value;
    R reducer = {};
    reducer.variant = arguments.variant;
    const WholeWalk<typename R::Element> walk(arguments);
    auto *slots = static_cast<Slot<Value> *>(arguments.workspace);
    walk.prefetch_share(others...);
    wait_for_previous_launch();

    Value value;
    if (walk.is_worker()) {
        typename R::Carry carry = R::identity();
        walk.template for_each_batch<R::loads>(
            [&](const auto &...batches) { add_batch(reducer, carry, batches...); }, others...);
        value = static_cast<Value>(carry);
    } else {
        value = collect<R>(slots, walk.workers, arguments.tag);
    }
    value = fold_block<R, WHOLE_THREADS>(value);
    if (thread_index() != 0) {
        return;
    }
    if (walk.is_last()) {
        write(reducer.finish(value));
    } else {
        slots[block_index()].fill(arguments.tag, value);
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
