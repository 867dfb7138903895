/* Every figure that affects speed alone, measured on an H100. Those of the whole-array walk also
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
    WHOLE_ALIGNMENT = 256              /* bytes; a start on an odd cache line loses up to 2% */
};

#endif
