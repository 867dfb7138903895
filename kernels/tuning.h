/* Every figure that affects speed alone, measured on an H100. Those of the reductions also
 * fix the order of a float sum, and so its last bits.
 *
 * Only blocks that start while the previous launch still runs gain from a prefetch, so each family
 * limits it to its first blocks. */
#ifndef ICFFI_KERNELS_TUNING_H
#define ICFFI_KERNELS_TUNING_H

enum {
    ELEMENTWISE_SMALL_BLOCK = 256,
    ELEMENTWISE_LARGE_BLOCK = 1024,
    ELEMENTWISE_LARGE_FROM_PACKS_PER_MULTIPROCESSOR = 16384,
    ELEMENTWISE_PREFETCH_THREADS_PER_MULTIPROCESSOR = 1024,

    TILE_BLOCKS_PER_MULTIPROCESSOR = 6,
    TILE_PREFETCH_BLOCKS_PER_MULTIPROCESSOR = 1,

    WHOLE_THREADS = 512,
    WHOLE_LOADS = 8, /* packs that a thread has in flight */
    WHOLE_BLOCKS_PER_MULTIPROCESSOR = 2,
    /* A worker's rounds in a long array. With more, blocks drift apart and no longer sweep memory
     * in order, and sums drift too. With fewer, merging a block's values takes a large part. */
    WHOLE_ROUNDS = 8,
    WHOLE_MIN_WORKERS = 32,            /* one warp's worth of slots */
    WHOLE_MOST_ELEMENTS_ALONE = 16384, /* for one block, which needs no collector */
    WHOLE_GROUP_SLOTS = 16,            /* that a thread of the collector adds one after another */
    WHOLE_ALIGNMENT = 256,             /* bytes; a start on an odd cache line loses up to 2% */

    LONG_CHAIN_BATCHES = 64, /* that a thread adds one after another in f64 */
    /* Up to here, results and workspace are better kept in L2 than the input. */
    AXIS_FEW_WRITES_PERCENT = 1,
    SEGMENTS_FEW_WRITES_PERCENT = 12,

    RUNS_THREADS = 128,
    RUNS_BLOCKS_PER_MULTIPROCESSOR = 8,
    RUNS_WINDOW_BYTES = 6144, /* a warp's elements and offsets */
    RUNS_PREFETCH_BYTES = 1536,
    /* Shares of a small, a middling and a large input. Small shares keep the GPU sweeping memory in
     * order and even out uneven work, but each has a fixed cost, and for segments a search. */
    RUNS_LEAST_SHARE_BYTES = 1024,
    RUNS_FEW_WORKERS_PER_MULTIPROCESSOR = 16,
    RUNS_MIDDLE_SHARE_BYTES = 5120,
    RUNS_ROW_SHARE_BYTES = 12288,
    RUNS_SEGMENT_SHARE_BYTES = 20000,
    RUNS_SEGMENT_WEIGHT_BYTES = 16,
    /* Runs that one lane reads by single elements. Lanes that start a multiple of a pack apart meet
     * in the banks of shared memory, so such regular runs must be shorter. */
    RUNS_LONGEST_FOR_A_LANE = 12,
    RUNS_LONGEST_REGULAR_FOR_A_LANE = 8,
    RUNS_LONGEST_REGULAR_BYTES_FOR_A_LANE = 24,
    RUNS_TEAM_LANE_BYTES_LOG2 = 8,

    COLUMNS_THREADS_LOG2 = 8,
    COLUMNS_THREADS = 1 << COLUMNS_THREADS_LOG2,
    COLUMNS_BLOCKS_PER_MULTIPROCESSOR = 4,
    /* For tiles and their gaps. With less, a fifth block would fit, and the next launch would start
     * unevenly over the multiprocessors. */
    COLUMNS_ROOM_BYTES = 49152,
    COLUMNS_TILE_BYTES = 32768,
    COLUMNS_PAIRED_TILE_BYTES = 16384, /* where a strip takes several */
    COLUMNS_LEAST_TILE_BYTES = 8192,
    COLUMNS_PREFETCH_PERCENT = 50, /* of the first tile */
    COLUMNS_STRIP_BYTES = 256,
    COLUMNS_STRIP_WIDTH = 128,
    COLUMNS_LONGEST_ROW = 100, /* a longer one is a run */
    COLUMNS_LEAST_PART_ROWS = 8,
    COLUMNS_COLLECTED_SLOTS = 4, /* by one thread */
    COLUMNS_FULL_PERCENT = 80,   /* of whole waves, that blocks should fill */
    COLUMNS_MOST_WAVES = 4       /* beyond which the last one matters little */
};

#endif
