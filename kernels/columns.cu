// Each reducer down the columns of each slab, in one launch. A short row is a slab of one column.
// A block copies a tile to shared memory. If that has many columns, each thread takes several.
// Otherwise a few threads share each, and the block goes on down the strip. Where it does so in
// turns with others, the grid ends with collectors, which merge their values in a fixed order.
#include "columns/strip.cuh"
#include "outputs.cuh"
#include "reducers/all.cuh"
#include "slots.cuh"
#include "staged_batches.cuh"

namespace {

// A thread's place in a formation. One without a column is past the last part.
struct Seat {
    uint32_t number; // of its result, among the block's
    uint32_t part;
};

template <class R>
DEVICE void reduce_own_columns(const R &reducer, const Strip<typename R::Element> &strip,
                               const Outputs &outputs) {
    using T = typename R::Element;
    const ColumnsArguments &tile = strip.tile;
    const uint32_t start = strip.start_copy(0, 0);
    const uint32_t between_slabs = tile.slab_pitch - (tile.workers.width * SIZE<T>);
    const uint32_t columns = strip.slabs * strip.width;
    finish_copies();
    block_barrier();
    const uint32_t rows = opaque(uint32_t{tile.rows});
    const uint32_t end = columns + lane_index(); // so that whole warps stay
    NO_UNROLL
    for (uint32_t own = thread_index(); own < end; own += COLUMNS_THREADS) {
        const uint32_t column = smaller(own, columns - 1);
        const uint32_t place =
            start + (times(column, tile.workers.per_width) * between_slabs) + (column * SIZE<T>);
        const StridedBatch<T> batch = {{}, strip.stage, rows, opaque(place), tile.row_pitch, 0, 1};
        outputs.finish(reducer, own, own < columns, fold_any(reducer, batch));
    }
}

// Each tile is folded while the next arrives in the other half of the stage.
template <class R>
DEVICE typename R::Value fold_tiles(const R &reducer, const Strip<typename R::Element> &strip,
                                    Seat &seat) {
    using T = typename R::Element;
    const ColumnsArguments &tile = strip.tile;
    const auto [width, parts, per_width] = tile.workers;
    const uint32_t line = times(thread_index(), per_width);
    const uint32_t column = thread_index() - (line * width);
    const uint32_t slab = times(line, tile.per_parts);
    const bool has_column = slab < strip.slabs && column < strip.width;
    seat = {(slab * width) + column, has_column ? line - (slab * parts) : parts};
    const uint32_t place =
        (slab * tile.slab_pitch) + (seat.part * tile.row_pitch) + (column * SIZE<T>);

    LongChain<R> chain = {{reducer}};
    StridedBatch<T> batch = {{}, strip.stage, 0, 0, uint32_t{parts} * tile.row_pitch, 0, parts};
    uint32_t half = 0;
    NO_UNROLL
    for (uint64_t row = strip.first_row();; row += uint64_t{tile.splits} * tile.rows) {
        const uint32_t start = row < tile.length ? strip.start_copy(row, half) : 0;
        chain.add(batch);
        if (row >= tile.length) {
            return chain.value();
        }
        batch.count =
            has_column ? times(strip.rows_from(row) + parts - 1 - seat.part, tile.per_parts) : 0;
        batch.place = start + place;
        batch.first_index = row + seat.part;
        half ^= COLUMNS_ROOM_BYTES / 2;
        finish_copies();
        block_barrier();
    }
}

// The workers' values for the results from `first` on. Those of each split lie together.
template <class R>
DEVICE typename R::Value collect(const ColumnsArguments &tile, const Slots<R, true> &slots,
                                 uint32_t first, Seat &seat) {
    const auto [width, parts, per_width] = tile.collectors;
    const auto results = static_cast<uint32_t>(tile.outer * tile.inner);
    const uint32_t line = times(thread_index(), per_width);
    seat.number = thread_index() - (line * width);
    seat.part = first + seat.number < results ? smaller<uint32_t>(line, parts) : parts;
    const uint32_t own = seat.part < parts ? (tile.splits - seat.part + parts - 1) / parts : 0;
    auto value = R::identity();
    NO_UNROLL
    for (uint32_t taken = 0; taken < own; taken += slots.at_once) {
        const uint32_t slot = ((seat.part + (taken * parts)) * results) + first + seat.number;
        const auto several = slots.take_several(slot, parts * results, own - taken);
        value = taken == 0 ? several : combine<R>(value, several);
    }
    return value;
}

// Part 0 gets the result.
template <class R>
DEVICE typename R::Value merge_parts(SharedBytes stage, Formation formation, uint32_t part,
                                     typename R::Value value) {
    using Value = typename R::Value;
    static_assert(COLUMNS_THREADS * sizeof(Value) <= COLUMNS_ROOM_BYTES);
    const auto place = [&](uint32_t further) {
        return (thread_index() + (further * formation.width)) * SIZE<Value>;
    };
    block_barrier();
    NO_UNROLL
    for (uint32_t left = formation.parts; left > 1;) {
        const uint32_t kept = (left + 1) / 2;
        if (part >= kept && part < left) {
            stage.write(place(0), value);
        }
        block_barrier();
        if (part + kept < left) {
            value = combine<R>(value, stage.read<Value>(place(kept)));
        }
        left = kept;
    }
    return value;
}

template <class R> DEVICE void reduce_columns(const ColumnsArguments &tile) {
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): shared memory has no initializer
    BLOCK_SHARED_BYTES(stage, COLUMNS_ROOM_BYTES);
    const R reducer = make_reducer<R>(tile.many.variant);
    const Outputs outputs = {tile.many.out, tile.many.indices};
    const auto results = static_cast<uint32_t>(tile.outer * tile.inner); // few, if there are splits
    const Slots<R, true> slots = {tile.many.workspace, results * tile.splits, tile.many.tag};
    const bool is_worker = block_index() < tile.worker_blocks;
    uint64_t first_result = uint64_t{block_index() - tile.worker_blocks} * tile.collectors.width;
    uint32_t split = 0;
    Seat seat = {};
    typename R::Value value;
    if (is_worker) {
        const Strip<typename R::Element> strip(tile, stage);
        strip.prefetch_first_tile();
        wait_for_previous_launch();
        if (tile.workers.parts == 1 && tile.rows == tile.length) {
            reduce_own_columns(reducer, strip,
                               outputs.from<typename R::Result>(strip.first_result));
            return;
        }
        value = fold_tiles(reducer, strip, seat);
        first_result = strip.first_result;
        split = strip.split;
    } else {
        wait_for_previous_launch();
        value = collect(tile, slots, static_cast<uint32_t>(first_result), seat);
    }
    value = merge_parts<R>(stage, is_worker ? tile.workers : tile.collectors, seat.part, value);
    if (!is_worker || tile.splits == 1) {
        outputs.from<typename R::Result>(first_result)
            .finish(reducer, seat.number, seat.part == 0, value);
    } else if (seat.part == 0) {
        slots.fill((split * results) + static_cast<uint32_t>(first_result) + seat.number, value);
    }
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define REDUCTION(name, R)                                                                         \
    KERNEL(columns_##name, ColumnsArguments, COLUMNS_THREADS, COLUMNS_BLOCKS_PER_MULTIPROCESSOR) { \
        reduce_columns<R>(arguments);                                                              \
    }
// NOLINTEND(bugprone-macro-parentheses)

FOR_EACH_REDUCER(REDUCTION)
