/* Every figure that affects speed alone, measured on an H100. Those of the whole-array walk also
 * fix the order of a float sum, and so its last bits. */
#ifndef ICFFI_KERNELS_TUNING_H
#define ICFFI_KERNELS_TUNING_H

enum {
    /* Only blocks that start while the launch before is running gain from a prefetch. */
    TILE_PREFETCH_BLOCKS_PER_MULTIPROCESSOR = 2,

    ELEMENTWISE_PREFETCH_THREADS_PER_MULTIPROCESSOR = 1024,
    ELEMENTWISE_SMALL_BLOCK = 256,
    ELEMENTWISE_LARGE_BLOCK = 1024,
    ELEMENTWISE_LARGE_FROM_PACKS_PER_MULTIPROCESSOR = 16384,

    WHOLE_LOADS = 8, /* packs that a thread has in flight */
    WHOLE_SMALL_BLOCK = 256,
    WHOLE_LARGE_BLOCK = 512,
    WHOLE_BLOCKS_PER_MULTIPROCESSOR = 2, /* resident at once, at the large size */
    WHOLE_WAVES = 4,                     /* the later ones even out slow multiprocessors */
    WHOLE_MIN_WORKERS = 32,              /* one warp's worth of slots */
    WHOLE_PREFETCH_LOADS = 4             /* beyond the fewest workers; more slows the launch before */
};

#endif
