// Each reducer down the columns of each slab, in one launch. A short row is a slab of one column.
// A block copies a tile to shared memory. If that has many columns, each thread takes several.
// Otherwise a few threads share each, and the block goes on down the strip, in turns with others.
// Their values are joined in a fixed tree, in which a block waits only for those of lower index.
#include "outputs.cuh"
#include "reducers/all.cuh"
#include "slots.cuh"
#include "staged_batches.cuh"

namespace {

DEVICE uint32_t times(uint32_t number, Reciprocal reciprocal) {
    return static_cast<uint32_t>((uint64_t{opaque(2 * number)} * reciprocal.bits) >> 32U);
}

// The slabs and columns of one block.
template <class T> struct Strip {
    const ColumnsArguments &tile;
    SharedBytes stage;
    uint32_t rank; // among the blocks that share the strip
    uint32_t slabs, width;
    uint64_t first_element, first_result;

    DEVICE Strip(const ColumnsArguments &arguments, SharedBytes shared)
        : tile(arguments), stage(shared) {
        const uint32_t across = tile.strips == 1 ? block_index() : block_index() / tile.strips;
        const uint32_t group = tile.splits == 1 ? across : across / tile.splits;
        const uint64_t slab = uint64_t{group} * tile.slabs;
        const uint64_t column = uint64_t{block_index() - (across * tile.strips)} * tile.width;
        rank = tile.splits - 1 - (across - (group * tile.splits));
        slabs = at_most(tile.outer - slab, tile.slabs);
        width = at_most(tile.inner - column, tile.width);
        first_result = (slab * tile.inner) + column;
        first_element = (slab * tile.inner * tile.length) + column;
    }

    [[nodiscard]] DEVICE uint64_t first_row() const { return uint64_t{rank} * tile.rows; }

    [[nodiscard]] DEVICE uint32_t rows_from(uint64_t row) const {
        return at_most(tile.length - row, tile.rows);
    }

    // Long pieces by the whole, and short ones by the line.
    DEVICE void prefetch_tile(uint64_t row) const {
        const Pieces pieces = pieces_from(row);
        if (thread_index() >= pieces.count) {
            return;
        }
        const uint64_t first = pieces.first + (thread_index() * pieces.step);
        constexpr uint32_t line = LINE_BYTES / SIZE<T>;
        if (pieces.elements > 2 * line) {
            prefetch_elements(data(), tile.many.len, first, pieces.elements);
        } else {
            prefetch_line(data() + first);
            prefetch_line(data() + first + pieces.elements - 1);
        }
    }

    // Returns the place of the tile's first element. Each column of the tile is then at
    // `slab_pitch` and `row_pitch` from it.
    [[nodiscard]] DEVICE uint32_t copy_tile(uint64_t row) const {
        const Stager<T> stager = {stage, data(), tile.many.len};
        const Pieces pieces = pieces_from(row);
        const uint32_t start = place_in_line(data() + pieces.first);
        if (!tile.has_gaps) {
            stager.template copy_range<COLUMNS_THREADS, LINE_BYTES + COLUMNS_TILE_BYTES>(
                start, pieces.first, pieces.elements, thread_index());
        } else {
            copy_pieces(stager, start, pieces);
        }
        finish_copies();
        block_barrier();
        return start;
    }

  private:
    // What lies together in memory, and in the stage.
    struct Pieces {
        uint64_t first, step;
        uint32_t count, elements, pitch;
    };

    [[nodiscard]] DEVICE const T *data() const { return static_cast<const T *>(tile.many.in); }

    [[nodiscard]] DEVICE Pieces pieces_from(uint64_t row) const {
        const uint64_t first = first_element + (row * tile.inner);
        const uint32_t slab = rows_from(row) * width;
        if (!tile.has_gaps) {
            return {first, 0, 1, slabs * slab, 0};
        }
        return tile.strips > 1 ? Pieces{first, tile.inner, rows_from(row), width, tile.row_pitch}
                               : Pieces{first, slab, slabs, slab, tile.slab_pitch};
    }

    // A thread takes the same pack of several pieces, which the plan has given one alignment.
    DEVICE void copy_pieces(const Stager<T> &stager, uint32_t start, const Pieces &pieces) const {
        const Crew down = {thread_index() >> tile.piece_lanes_log2,
                           COLUMNS_THREADS_LOG2 - uint32_t{tile.piece_lanes_log2}};
        const uint32_t lanes = 1U << tile.piece_lanes_log2;
        const uint32_t place = start + (down.member * pieces.pitch);
        const uint32_t before = place % PACK_BYTES / SIZE<T>;
        const uint32_t own = down.own_count(pieces.count);
        const uint64_t first = pieces.first + (down.member * pieces.step) - before;
        NO_UNROLL
        for (uint32_t pack = thread_index() & (lanes - 1);
             own > 0 && pack * Pack<T>::size < before + pieces.elements; pack += lanes) {
            stager.copy_packs(((place / PACK_BYTES) + pack) * PACK_BYTES,
                              pieces.pitch * down.size(), first + (pack * Pack<T>::size),
                              pieces.step * down.size(), own);
        }
    }
};

// The threads of a column lie `width` apart. The first gets the result.
template <class R>
DEVICE typename R::Value merge_parts(const Strip<typename R::Element> &strip, uint32_t part,
                                     typename R::Value value) {
    using Value = typename R::Value;
    static_assert(COLUMNS_THREADS * SIZE<Value> <= COLUMNS_ROOM_BYTES);
    const auto place = [&](uint32_t further) {
        return (thread_index() + (further * strip.tile.width)) * SIZE<Value>;
    };
    block_barrier();
    NO_UNROLL
    for (uint32_t left = strip.tile.parts; left > 1;) {
        const uint32_t kept = (left + 1) / 2;
        if (part >= kept && part < left) {
            strip.stage.write(place(0), value);
        }
        block_barrier();
        if (part + kept < left) {
            value = combine<R>(value, strip.stage.template read<Value>(place(kept)));
        }
        left = kept;
    }
    return value;
}

template <class R, class Finish>
DEVICE void reduce_own_columns(const R &reducer, const Strip<typename R::Element> &strip,
                               Finish finish) {
    using T = typename R::Element;
    const ColumnsArguments &tile = strip.tile;
    const uint32_t start = strip.copy_tile(0);
    const uint32_t between_slabs = tile.slab_pitch - (tile.width * SIZE<T>);
    const uint32_t columns = strip.slabs * strip.width;
    NO_UNROLL
    for (uint32_t own = thread_index(); own - lane_index() < columns; own += COLUMNS_THREADS) {
        const uint32_t column = smaller(own, columns - 1);
        const uint32_t place =
            start + (column * SIZE<T>)+(times(column, tile.per_width) * between_slabs);
        const StridedBatch<T> batch = {{}, strip.stage, tile.rows, place, tile.row_pitch, 0, 1};
        finish(own, own < columns, fold_any(reducer, batch));
    }
}

template <class R, class Finish>
DEVICE void reduce_shared_columns(const R &reducer, const Strip<typename R::Element> &strip,
                                  Finish finish) {
    using T = typename R::Element;
    const ColumnsArguments &tile = strip.tile;
    const uint32_t line = times(thread_index(), tile.per_width);
    const uint32_t column = thread_index() - (line * tile.width);
    const uint32_t slab = times(line, tile.per_parts);
    const bool has_column = slab < strip.slabs && column < strip.width;
    const uint32_t part = has_column ? line - (slab * tile.parts) : tile.parts;
    const uint32_t place = (slab * tile.slab_pitch) + (part * tile.row_pitch) + (column * SIZE<T>);

    const Slots<R> slots = {tile.many.workspace, grid_blocks() * tile.width, tile.many.tag};
    LongChain<R> chain = {{reducer}};
    NO_UNROLL
    for (uint64_t row = strip.first_row();;) {
        const uint32_t start = strip.copy_tile(row);
        const uint32_t own = times(strip.rows_from(row) + tile.parts - 1 - part, tile.per_parts);
        chain.add(StridedBatch<T>{{},
                                  strip.stage,
                                  has_column ? own : 0,
                                  start + place,
                                  uint32_t{tile.parts} * tile.row_pitch,
                                  row + part,
                                  tile.parts});
        row += uint64_t{tile.splits} * tile.rows;
        if (row >= tile.length) {
            break;
        }
        block_barrier();
    }

    // In each level, a block stands for the next `fan - 1` ranks that are left.
    const uint32_t slot = (block_index() * tile.width) + column;
    const uint32_t fan = 1 + (tile.parts * COLUMNS_JOINED_SLOTS);
    auto value = chain.value();
    NO_UNROLL
    for (uint32_t step = 1;; step *= fan) {
        value = merge_parts<R>(strip, part, value);
        if (strip.rank + step >= tile.splits || strip.rank % (step * fan) != 0) {
            break;
        }
        const uint32_t further = smaller((tile.splits - 1 - strip.rank) / step, fan - 1);
        const uint32_t own =
            has_column ? times(further + tile.parts - 1 - part, tile.per_parts) : 0;
        value = part == 0 ? value : R::identity();
        NO_UNROLL
        for (uint32_t taken = 0; taken < own; taken += slots.at_once) {
            const auto slot_of = [&](uint32_t i) {
                const uint32_t ranks = (1 + part + ((taken + i) * tile.parts)) * step;
                return slot - (ranks * tile.strips * tile.width);
            };
            value = combine<R>(value, slots.take_several(slot_of, own - taken));
        }
    }
    if (strip.rank == 0) {
        finish((slab * tile.width) + column, part == 0, value);
    } else if (part == 0) {
        slots.fill(slot, value);
    }
}

template <class R> DEVICE void reduce_columns(const ColumnsArguments &arguments) {
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): shared memory has no initializer
    BLOCK_SHARED_BYTES(stage, COLUMNS_ROOM_BYTES);
    const Strip<typename R::Element> strip(arguments, stage);
    const R reducer = make_reducer<R>(arguments.many.variant);
    const Outputs outputs = {arguments.many.out, arguments.many.indices};
    const auto finish = [&](uint32_t column, bool active, const typename R::Value &value) {
        outputs.finish(reducer, strip.first_result, column, active, value);
    };
    if (block_index() < arguments.many.prefetch_blocks && arguments.length > 0) {
        strip.prefetch_tile(strip.first_row());
    }
    wait_for_previous_launch();
    if (arguments.parts == 1 && arguments.rows == arguments.length) {
        reduce_own_columns(reducer, strip, finish);
    } else {
        reduce_shared_columns(reducer, strip, finish);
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
