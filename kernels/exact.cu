// The exact sum over the whole array. Integers add in any order, so the workers need no slots: each
// adds its entries to one row of counters in the workspace.
#include "exact/bins.cuh"
#include "whole.cuh"

namespace {

// The low bits of a counter count the workers that have added to it, so no fence is needed. Nor is
// it zeroed: the first block reads what it held and posts that, and nobody adds before the post.
// Each of those steps depends on the one before, which PTX's memory model keeps in order.
class Counter {
    uint64_t *word;
    Message *opening;
    uint64_t tag;

  public:
    DEVICE Counter(const WholeArguments &arguments, uint32_t entry)
        : word(static_cast<uint64_t *>(arguments.workspace) + entry),
          opening(static_cast<Message *>(arguments.workspace) + PARTIAL_ENTRIES + entry),
          tag(arguments.tag) {}

    DEVICE void open() const { post(opening, {tag, atomic_add(word, uint64_t{0})}); }

    // Returns what it held then.
    DEVICE uint64_t await_opening() const { // NOLINT(modernize-use-nodiscard): workers only wait
        uint64_t payload[1];
        await([&](uint32_t) { return opening; }, tag, payload);
        return payload[0];
    }

    DEVICE void add(int64_t value) const {
        atomic_add(word, (static_cast<uint64_t>(value) << EXACT_COUNT_BITS) + 1);
    }

    [[nodiscard]] DEVICE int64_t take(uint32_t workers) const {
        const uint64_t start = await_opening();
        uint64_t seen = start;
        while ((seen - start) % (1U << EXACT_COUNT_BITS) != workers) {
            seen = await_change(word, seen);
        }
        post(opening, {~tag, 0}); // a graph replays the same tag
        return static_cast<int64_t>(seen - start) >> EXACT_COUNT_BITS;
    }
};

template <class T> DEVICE void sum_exactly(const WholeArguments &arguments) {
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): shared memory has no initializer
    BLOCK_SHARED(uint32_t, shared, BinLayout<T>::WORDS);
    const WholeWalk<T> walk(arguments);
    const Counter counter(arguments, own_entry());
    const bool counts = grid_blocks() > 1 && BinLayout<T>::uses(own_entry());
    walk.prefetch_share();
    Bins<T, decltype(shared)> bins(shared);
    // Loads wait by themselves. The threads of the entries make all other accesses.
    if (own_entry() < PARTIAL_ENTRIES) {
        wait_for_previous_launch();
    }

    int64_t value = 0;
    if (walk.is_worker()) {
        if (counts && block_index() == 0) {
            counter.open();
        }
        walk.template for_each_batch<WHOLE_LOADS>([&](const auto &batch) { bins.add(batch); });
        value = bins.own_value([&] {
            if (counts) {
                counter.await_opening();
            }
        });
        if (counts) {
            counter.add(value);
        }
    } else if (counts) {
        value = counter.take(walk.workers);
    }
    if (walk.is_last()) {
        write_exact<Real<T>>(value, arguments.out, arguments.variant & VARIANT_PARTIAL);
    }
}

template <class R> DEVICE void round_partial(const WholeArguments &arguments) {
    wait_for_previous_launch();
    write_exact<R>(load(static_cast<const int64_t *>(arguments.in) + own_entry()), arguments.out,
                   false);
}

} // namespace

#define EXACT_SUM(suffix, T, name)                                                                 \
    WHOLE_KERNEL(exact_##name##_##suffix, WholeArguments) {                                        \
        sum_exactly<T>(arguments);                                                                 \
    }

FOR_FLOATS(EXACT_SUM, sum)

KERNEL(exact_round_f32, WholeArguments, PARTIAL_ENTRIES, 1) {
    round_partial<float>(arguments);
}

KERNEL(exact_round_f64, WholeArguments, PARTIAL_ENTRIES, 1) {
    round_partial<double>(arguments);
}
