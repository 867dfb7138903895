// Which part of the array a block has, and how its tiles get to shared memory.
#pragma once

#include "staging.cuh"
#include "tuning.h"

DEVICE uint32_t times(uint32_t number, Reciprocal reciprocal) {
    return static_cast<uint32_t>((uint64_t{opaque(2 * number)} * reciprocal.bits) >> 32U);
}

// The slabs and columns of one block.
template <class T> struct Strip {
    const ColumnsArguments &tile;
    SharedBytes stage;
    uint32_t split; // among the blocks that share the strip
    uint32_t slabs, width;
    uint64_t first_element, first_result;

    DEVICE Strip(const ColumnsArguments &arguments, SharedBytes shared)
        : tile(arguments), stage(shared) {
        const uint32_t across = tile.strips == 1 ? block_index() : block_index() / tile.strips;
        const uint32_t group = tile.splits == 1 ? across : across / tile.splits;
        const uint64_t slab = uint64_t{group} * tile.slabs;
        const uint64_t column =
            uint64_t{block_index() - (across * tile.strips)} * tile.workers.width;
        split = across - (group * tile.splits);
        slabs = at_most(tile.outer - slab, tile.slabs);
        width = at_most(tile.inner - column, tile.workers.width);
        first_result = (slab * tile.inner) + column;
        first_element = (slab * tile.inner * tile.length) + column;
    }

    [[nodiscard]] DEVICE uint64_t first_row() const { return uint64_t{split} * tile.rows; }

    [[nodiscard]] DEVICE uint32_t rows_from(uint64_t row) const {
        return at_most(tile.length - row, tile.rows);
    }

    // Only a part of it: more holds up the previous launch.
    DEVICE void prefetch_first_tile() const {
        const Pieces pieces = pieces_from(first_row());
        const auto part_of = [&](uint32_t count) { return count * COLUMNS_PREFETCH_PERCENT / 100; };
        if (block_index() >= tile.many.prefetch_blocks || tile.length == 0) {
            return;
        }
        const uint64_t first = pieces.first + (thread_index() * pieces.step);
        if (pieces.elements > 2 * LINE_BYTES / SIZE<T>) {
            if (thread_index() < pieces.count) {
                prefetch_elements(data(), tile.many.len, first, part_of(pieces.elements));
            }
        } else if (thread_index() < part_of(pieces.count)) {
            prefetch_line(data() + first);
            prefetch_line(data() + first + pieces.elements - 1);
        }
    }

    // Of the tile from `row` on, to the stage from `base` on. Returns the place of its first
    // element.
    [[nodiscard]] DEVICE uint32_t start_copy(uint64_t row, uint32_t base) const {
        const Stager<T> stager = {stage, data(), tile.many.len, Caching(tile.many.reads_once)};
        const Pieces pieces = pieces_from(row);
        if (tile.has_gaps) {
            // The same in each tile of a strip, since those start a multiple of 16 rows apart.
            const uint32_t start = place_in_line(data() + first_element);
            copy_pieces(stager, base, start, pieces);
            return base + start;
        }
        const uint32_t start = base + place_in_line(data() + pieces.first);
        stager.template copy_range<COLUMNS_THREADS, LINE_BYTES + COLUMNS_TILE_BYTES>(
            start, pieces.first, pieces.elements, thread_index());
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
    DEVICE void copy_pieces(const Stager<T> &stager, uint32_t base, uint32_t start,
                            const Pieces &pieces) const {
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
            stager.copy_packs(base + (((place / PACK_BYTES) + pack) * PACK_BYTES),
                              pieces.pitch * down.size(), first + (pack * Pack<T>::size),
                              pieces.step * down.size(), own);
        }
    }
};
