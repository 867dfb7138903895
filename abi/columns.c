/* The plan of kernels/columns.cu: the shape of a tile, and how many blocks share a long column. */
#include "many.h"
#include "tuning.h"

enum {
    SECTOR_BYTES = 32,
    ROOM_BYTES =
        COLUMNS_ROOM_BYTES - (2 * LINE_BYTES), /* a tile starts and ends anywhere in a line */
    WIDTH_WITHOUT_ROWS = 4096
};
_Static_assert(COLUMNS_TILE_BYTES < 46341, "its square is within the range of a Reciprocal");

/* All in elements. */
typedef struct {
    uint32_t size;         /* of an element, in bytes */
    uint32_t most, wanted; /* in a tile; a small input wants more and smaller ones */
    uint32_t narrow;       /* the width of a strip that has more rows than a tile */
    uint32_t slots;        /* that the workspace holds */
} Sizes;

static Sizes sizes_of(const Call *call, const Circumstances *circumstances) {
    const uint32_t size = input_element_size(call);
    const uint64_t spread_out = buffer_bytes(call, 0) / (2UL * circumstances->multiprocessors);
    const uint32_t slots = call->kernel->arguments[1].type == ICFFI_TYPE_STATS
                               ? MOST_SLOTS
                               : ICFFI_WORKSPACE_BYTES / NARROW_SLOT_BYTES;
    return (Sizes){
        .size = size,
        .most = COLUMNS_TILE_BYTES / size,
        .wanted =
            at_most(at_least(spread_out, COLUMNS_LEAST_TILE_BYTES), COLUMNS_TILE_BYTES) / size,
        /* Each block of a wave needs a slot for each of its columns. */
        .narrow = at_most(COLUMNS_STRIP_BYTES / size, slots == MOST_SLOTS || size > 1 ? 64 : 128),
        .slots = slots};
}

static Reciprocal reciprocal_of(uint32_t divisor) {
    return (Reciprocal){((1U << 31U) + divisor - 1) / divisor};
}

static uint32_t log2_up(uint32_t count) {
    return count > 1 ? 32 - (uint32_t)__builtin_clz(count - 1) : 0;
}

/* The threads that copy the same piece. Those of one thread must lie a multiple of 16 pieces apart,
 * so that they share their alignment. */
static void copy_in_pieces(ColumnsArguments *tile, uint32_t pieces, uint32_t piece_bytes) {
    const uint32_t for_all_at_once =
        COLUMNS_THREADS_LOG2 - at_most(log2_up(pieces), COLUMNS_THREADS_LOG2);
    const uint32_t for_a_piece = log2_up((uint32_t)divide_up(piece_bytes, PACK_BYTES));
    tile->has_gaps = true;
    tile->piece_lanes_log2 = (uint16_t)at_least(
        for_all_at_once, at_most(for_a_piece, log2_up(COLUMNS_THREADS / PACK_BYTES)));
}

static void take_whole_slabs(Shape shape, const Sizes *sizes, ColumnsArguments *tile) {
    const uint32_t slab = (uint32_t)(shape.length * shape.inner);
    const uint32_t bytes = slab * sizes->size;
    const uint32_t slabs = at_most(shape.outer, (uint32_t)at_least(sizes->wanted / slab, 1));
    /* A warp would read the same few banks of shared memory in each of its slabs. */
    const bool pads =
        slabs > 1 && bytes % (4 * PACK_BYTES) == 0 && shape.inner * sizes->size < LINE_BYTES;
    tile->width = (uint16_t)shape.inner;
    tile->rows = (uint16_t)shape.length;
    tile->row_pitch = (uint16_t)(shape.inner * sizes->size);
    tile->slab_pitch = (uint16_t)(bytes + (pads ? PACK_BYTES : 0));
    tile->slabs = (uint16_t)at_most(slabs, ROOM_BYTES / tile->slab_pitch);
    if (pads) {
        copy_in_pieces(tile, tile->slabs, bytes);
    }
}

/* Strips of even width, as wide as a tile of all rows can be, or else narrow. */
static uint32_t choose_width(Shape shape, const Sizes *sizes) {
    const uint32_t line = LINE_BYTES / sizes->size;
    const uint32_t widest =
        shape.length ? (uint32_t)at_least(sizes->wanted / shape.length / line * line, sizes->narrow)
                     : WIDTH_WITHOUT_ROWS;
    if (shape.inner <= at_least(widest, sizes->narrow * 3 / 2)) {
        return (uint32_t)shape.inner;
    }
    const uint64_t even = divide_up(shape.inner, divide_up(shape.inner, widest));
    return (uint32_t)round_up(even, widest > sizes->narrow ? line : SECTOR_BYTES / sizes->size);
}

static void take_part_of_a_slab(Shape shape, const Sizes *sizes, ColumnsArguments *tile) {
    const uint32_t width = choose_width(shape, sizes);
    const uint32_t bytes = width * sizes->size;
    uint32_t pitch = bytes;
    if (width < shape.inner) {
        /* Rows keep their alignment, and no two share a pack. */
        pitch += PACK_BYTES - 1;
        pitch += (uint32_t)(((shape.inner * sizes->size) - pitch) % PACK_BYTES);
    }
    const uint32_t most_rows = at_most(sizes->most / width, ROOM_BYTES / pitch);
    const uint32_t even_rows =
        (uint32_t)divide_up(shape.length, at_least(divide_up(shape.length, most_rows), 1));
    tile->slabs = 1;
    tile->width = (uint16_t)width;
    tile->row_pitch = (uint16_t)pitch;
    tile->rows = (uint16_t)(shape.length <= most_rows ? shape.length
                                                      : at_most(even_rows, sizes->wanted / width));
    if (width < shape.inner) {
        copy_in_pieces(tile, tile->rows, bytes);
    }
}

/* The fewest splits that nearly fill whole waves, or else those that come nearest. */
static uint32_t count_splits(uint64_t jobs, uint32_t most, uint32_t wave) {
    uint32_t best = 1;
    uint64_t best_percent = 0;
    for (uint64_t waves = 1; waves <= COLUMNS_MOST_WAVES && best_percent < 80; waves++) {
        const uint32_t splits = at_most(waves * wave / jobs, most);
        const uint64_t percent = 100 * jobs * splits / (waves * wave);
        if (percent > best_percent) {
            best = splits;
            best_percent = percent;
        }
    }
    return best;
}

void plan_columns(const Call *call, const Circumstances *circumstances, Shape shape, Plan *plan) {
    const Sizes sizes = sizes_of(call, circumstances);
    if (shape.length == 0) {
        shape = (Shape){1, 0, shape.outer * shape.inner};
    }
    ColumnsArguments *tile = &plan->arguments.columns;
    *tile = (ColumnsArguments){
        .many = many_arguments(call, circumstances, COLUMNS_BLOCKS_PER_MULTIPROCESSOR),
        .outer = shape.outer,
        .length = shape.length,
        .inner = shape.inner,
        .splits = 1};
    const uint64_t slab = shape.length * shape.inner;
    if (slab > 0 && slab <= (shape.inner > sizes.narrow ? sizes.wanted : sizes.most)) {
        take_whole_slabs(shape, &sizes, tile);
    } else {
        take_part_of_a_slab(shape, &sizes, tile);
    }
    const uint32_t threads_for_each = COLUMNS_THREADS / ((uint32_t)tile->slabs * tile->width);
    tile->parts = (uint16_t)at_least(
        at_most(divide_up(tile->rows, COLUMNS_LEAST_PART_ROWS), threads_for_each), 1);
    tile->per_width = reciprocal_of(tile->width);
    tile->per_parts = reciprocal_of(tile->parts);
    tile->strips = (uint32_t)divide_up(shape.inner, tile->width);

    const uint64_t jobs = divide_up(shape.outer, tile->slabs) * tile->strips;
    if (tile->rows < shape.length) {
        const uint32_t most = at_most(divide_up(shape.length, tile->rows),
                                      (uint32_t)(sizes.slots / (jobs * tile->width)));
        tile->splits = count_splits(
            jobs, most, circumstances->multiprocessors * COLUMNS_BLOCKS_PER_MULTIPROCESSOR);
    }
    plan->blocks = (uint32_t)(jobs * tile->splits);
    plan->block_threads = COLUMNS_THREADS;
}
