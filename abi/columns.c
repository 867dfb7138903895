/* The plan of kernels/columns.cu: the shape of a tile, and how many blocks share a long column. */
#include "many.h"
#include "tuning.h"

enum {
    BANK_BYTES = 4,
    SECTOR_BYTES = 32,
    /* A tile starts and ends anywhere in a line. */
    ROOM_BYTES = COLUMNS_ROOM_BYTES - (2 * LINE_BYTES),
    PAIRED_ROOM_BYTES = ROOM_BYTES - (COLUMNS_ROOM_BYTES / 2),
    WIDTH_WITHOUT_ROWS = 4096
};
_Static_assert(COLUMNS_TILE_BYTES < 46341, "its square is within the range of a Reciprocal");

/* What the choices below depend on. */
typedef struct {
    Shape shape;
    uint32_t size;         /* of an element, in bytes */
    uint32_t most, wanted; /* elements in a tile; a small input wants more and smaller ones */
    uint32_t narrow;       /* the width of a strip that has more rows than a tile */
    uint32_t grain;        /* of its width */
    uint32_t slack;        /* bytes before a row of a strip, in its first pack */
    uint32_t slots;        /* that the workspace holds */
    bool wide_values;      /* those of stats, which are also dear to merge */
    uint32_t wave;         /* blocks */
} Task;

static Task task_of(const Call *call, const Circumstances *circumstances, Shape shape) {
    const uint32_t size = input_element_size(call);
    const uint64_t spread_out = buffer_bytes(call, 0) / (2UL * circumstances->multiprocessors);
    const bool wide_values = call->kernel->arguments[1].type == ICFFI_TYPE_STATS;
    const bool aligned =
        ((uintptr_t)call->values[0].buffer.ptr | (shape.inner * size)) % PACK_BYTES == 0;
    const uint32_t slack = aligned ? 0 : PACK_BYTES - size;
    /* Each block of a wave needs a slot for each of its columns. */
    const uint32_t width = at_most(COLUMNS_STRIP_BYTES / size, COLUMNS_STRIP_WIDTH >> wide_values);
    return (Task){.shape = shape.length ? shape : (Shape){1, 0, shape.outer * shape.inner},
                  .size = size,
                  .most = COLUMNS_TILE_BYTES / size,
                  .wanted =
                      at_most(at_least(spread_out, COLUMNS_LEAST_TILE_BYTES), COLUMNS_TILE_BYTES) /
                      size,
                  .narrow = width - (slack / size), /* so that a row has no more packs */
                  .grain = aligned ? SECTOR_BYTES / size : 1,
                  .slack = slack,
                  .slots = wide_values ? MOST_SLOTS : ICFFI_WORKSPACE_BYTES / NARROW_SLOT_BYTES,
                  .wide_values = wide_values,
                  .wave = circumstances->multiprocessors * COLUMNS_BLOCKS_PER_MULTIPROCESSOR};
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
    tile->piece_lanes_log2 = (uint8_t)at_least(
        for_all_at_once, at_most(for_a_piece, log2_up(COLUMNS_THREADS / PACK_BYTES)));
}

/* The rest follows from a tile's size. */
static void set_tile(const Task *task, uint32_t slabs, uint32_t rows, uint32_t width,
                     ColumnsArguments *tile) {
    const uint32_t parts = (uint32_t)at_least(
        at_most(divide_up(rows, COLUMNS_LEAST_PART_ROWS), COLUMNS_THREADS / (slabs * width)), 1);
    tile->slabs = (uint16_t)slabs;
    tile->rows = (uint16_t)rows;
    tile->workers = (Formation){(uint16_t)width, (uint16_t)parts, reciprocal_of(width)};
    tile->per_parts = reciprocal_of(parts);
    tile->strips = (uint32_t)divide_up(task->shape.inner, width);
    tile->splits = 1;
    tile->worker_blocks = (uint32_t)(divide_up(task->shape.outer, slabs) * tile->strips);
}

static void take_whole_slabs(const Task *task, ColumnsArguments *tile) {
    const Shape shape = task->shape;
    const uint32_t slab = (uint32_t)(shape.length * shape.inner);
    const uint32_t bytes = slab * task->size;
    const uint32_t slabs = (uint32_t)at_least(at_most(shape.outer, task->wanted / slab), 1);
    /* A warp may read the same few banks of shared memory in each of its slabs. There is time for
     * as many turns as an element has bytes. Beyond that, slabs get a gap between them. */
    const uint32_t conflicts =
        at_most(bytes & -bytes, LINE_BYTES) / (BANK_BYTES * (uint32_t)shape.inner);
    const bool pads = slabs > 1 && bytes % (2 * PACK_BYTES) == 0 && bytes > 2 * PACK_BYTES &&
                      conflicts > task->size;
    tile->row_pitch = (uint16_t)(shape.inner * task->size);
    tile->slab_pitch = (uint16_t)(bytes + (pads ? PACK_BYTES : 0));
    set_tile(task, pads ? at_most(slabs, ROOM_BYTES / tile->slab_pitch) : slabs,
             (uint32_t)shape.length, (uint32_t)shape.inner, tile);
    if (pads) {
        copy_in_pieces(tile, tile->slabs, bytes + task->slack);
    }
}

static uint32_t even_width(const Task *task, uint64_t strips, uint32_t grain) {
    const uint64_t inner = task->shape.inner;
    return strips == 1 ? (uint32_t)inner : (uint32_t)round_up(divide_up(inner, strips), grain);
}

/* As wide as a tile of all rows can be, or else narrow. */
static uint32_t choose_width(const Task *task) {
    const Shape shape = task->shape;
    const uint32_t line = LINE_BYTES / task->size;
    const uint64_t wide =
        shape.length ? task->wanted / shape.length / line * line : WIDTH_WITHOUT_ROWS;
    if (wide >= task->narrow) {
        return even_width(task, divide_up(shape.inner, wide), line);
    }
    const bool whole = shape.inner <= (task->narrow + (task->slack / task->size)) * 3 / 2;
    return even_width(task, whole ? 1 : divide_up(shape.inner, task->narrow), task->grain);
}

/* All rows if they fit. Otherwise two tiles share the room. */
static uint32_t choose_rows(const Task *task, uint32_t width, uint32_t pitch) {
    const uint64_t length = task->shape.length;
    if (length <= at_most(task->most / width, ROOM_BYTES / pitch)) {
        return (uint32_t)length;
    }
    const uint32_t elements = task->wide_values
                                  ? task->wanted
                                  : at_most(task->wanted, COLUMNS_PAIRED_TILE_BYTES / task->size);
    const uint32_t most = at_most(elements / width, PAIRED_ROOM_BYTES / pitch);
    /* Sixteen rows on, a strip has the same alignment again. */
    const uint64_t grain = width < task->shape.inner ? PACK_BYTES : 1;
    const uint64_t tiles = divide_up(length, most / grain * grain);
    return (uint32_t)round_up(divide_up(length, tiles), grain);
}

static uint32_t percent_full(uint64_t blocks, uint32_t wave) {
    return (uint32_t)(100 * blocks / round_up(blocks, wave));
}

/* The fewest that nearly fill whole waves, or else those that come nearest. */
static uint32_t count_splits(const Task *task, uint32_t jobs, uint32_t rows) {
    const Shape shape = task->shape;
    const uint32_t most = at_most(divide_up(shape.length, rows),
                                  (uint32_t)(task->slots / (shape.outer * shape.inner)));
    uint32_t best = 1;
    for (uint32_t waves = 1; waves <= COLUMNS_MOST_WAVES; waves++) {
        const uint32_t splits = (uint32_t)at_least(at_most(waves * task->wave / jobs, most), 1);
        const uint32_t percent = percent_full((uint64_t)jobs * splits, task->wave);
        best = percent > percent_full((uint64_t)jobs * best, task->wave) ? splits : best;
        if (percent >= COLUMNS_FULL_PERCENT || splits == most) {
            break;
        }
    }
    return best;
}

static void take_strips(const Task *task, uint32_t width, ColumnsArguments *tile) {
    const uint32_t bytes = width * task->size;
    uint32_t pitch = bytes;
    if (width < task->shape.inner) {
        /* Rows keep their alignment, and no two share a pack. */
        pitch += PACK_BYTES - 1;
        pitch += (uint32_t)(((task->shape.inner * task->size) - pitch) % PACK_BYTES);
    }
    tile->row_pitch = (uint16_t)pitch;
    set_tile(task, 1, choose_rows(task, width, pitch), width, tile);
    if (width < task->shape.inner) {
        copy_in_pieces(tile, tile->rows, bytes + task->slack);
    }
    if (tile->rows < task->shape.length) {
        tile->splits = count_splits(task, tile->worker_blocks, tile->rows);
        tile->worker_blocks *= tile->splits;
    }
}

static void take_parts_of_slabs(const Task *task, ColumnsArguments *tile) {
    take_strips(task, choose_width(task), tile);
    /* Where splits cannot fill the last wave of long strips, more and narrower strips do. */
    const uint64_t room = round_up(tile->worker_blocks, task->wave);
    if (tile->rows < task->shape.length && tile->strips > 1 && 2UL * tile->worker_blocks > room &&
        room <= (uint64_t)COLUMNS_MOST_WAVES * task->wave &&
        percent_full(tile->worker_blocks, task->wave) < COLUMNS_FULL_PERCENT) {
        take_strips(task, even_width(task, room / (task->shape.outer * tile->splits), task->grain),
                    tile);
    }
}

/* Returns their number. A warp polls whole sectors of the workspace. */
static uint32_t add_collectors(const Task *task, ColumnsArguments *tile) {
    if (tile->splits == 1) {
        return 0;
    }
    const uint32_t results = (uint32_t)(task->shape.outer * task->shape.inner);
    const uint32_t each = task->wide_values ? 2 : COLUMNS_COLLECTED_SLOTS;
    const uint32_t wanted_parts = at_most(divide_up(tile->splits, each), COLUMNS_THREADS / 4);
    const uint32_t width = at_most(results, COLUMNS_THREADS >> log2_up(wanted_parts));
    const uint32_t parts = at_most(divide_up(tile->splits, each / 2), COLUMNS_THREADS / width);
    tile->collectors = (Formation){(uint16_t)width, (uint16_t)parts, reciprocal_of(width)};
    return (uint32_t)divide_up(results, width);
}

void plan_columns(const Call *call, const Circumstances *circumstances, Shape shape, Plan *plan) {
    const Task task = task_of(call, circumstances, shape);
    ColumnsArguments *tile = &plan->arguments.columns;
    *tile = (ColumnsArguments){.many = many_arguments(call, circumstances,
                                                      COLUMNS_BLOCKS_PER_MULTIPROCESSOR,
                                                      shape.outer * shape.inner),
                               .outer = task.shape.outer,
                               .length = task.shape.length,
                               .inner = task.shape.inner};
    const uint64_t slab = shape.length * shape.inner;
    if (slab > 0 && slab <= (shape.inner > task.narrow ? task.wanted : task.most)) {
        take_whole_slabs(&task, tile);
    } else {
        take_parts_of_slabs(&task, tile);
    }
    plan->blocks = tile->worker_blocks + add_collectors(&task, tile);
    plan->block_threads = COLUMNS_THREADS;
}
