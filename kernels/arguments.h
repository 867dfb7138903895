/* What the host's plans and the device code agree on. Each kernel takes one of these structs.
 * Beyond 48 bytes, a launch costs the host about 0.05 µs more. */
#ifndef ICFFI_KERNELS_ARGUMENTS_H
#define ICFFI_KERNELS_ARGUMENTS_H

#include <icffi/layout.h>

enum {
    WARP_THREADS_LOG2 = 5,
    WARP_THREADS = 32,
    MAX_BLOCK_THREADS = 1024,
    PACK_BYTES = 16,
    LINE_BYTES = 128,
    TILE_ELEMENTS = 512,
    TILE_BLOCK_THREADS = 256,
    MAX_SLOT_BYTES = 96,    /* a value's part of the workspace */
    NARROW_SLOT_BYTES = 48, /* the same, where the result is no icffi_stats */
    MOST_SLOTS = ICFFI_WORKSPACE_BYTES / MAX_SLOT_BYTES,
    PARTIAL_ENTRIES = ICFFI_EXACT_PARTIAL_LEN,
    /* The exact sum's counters hold a count of workers, and the sum of 37 bits from each. */
    EXACT_COUNT_BITS = 13
};

/* The walks among which a reduction along an axis chooses. No family has more. */
enum { AXIS_BY_COLUMNS, AXIS_BY_RUNS, AXIS_AS_WHOLE, MOST_WALKS };

/* Operations that differ little share their device code. These bits tell it which is meant. */
typedef enum {
    VARIANT_SIGNED = 1, /* integers */
    VARIANT_SMALLEST = 2,
    VARIANT_MAGNITUDE = 4,
    VARIANT_PARTIAL = 8,
    VARIANT_ROUND = 16
} Variant;

typedef struct {
    const void *inputs[2];
    void *out;
    uint64_t len;
    uint64_t scalar_bits;
    uint32_t prefetch_blocks;
} ElementwiseArguments;

typedef struct {
    const void *in;
    void *out;
    uint64_t len;
    uint64_t tiles; /* to write, those past the data included */
    uint32_t prefetch_blocks;
} TileArguments;

typedef struct {
    const void *in;
    void *out;
    void *workspace;
    uint64_t len;
    uint64_t tag;         /* marks what this call has put in the workspace */
    uint16_t share_packs; /* what a worker reads in one round */
    uint16_t prefetch_blocks;
    uint8_t prefetch_loads;
    uint8_t variant;
} WholeArguments;

typedef struct {
    WholeArguments whole;
    void *second; /* input or output */
} WholePairArguments;

typedef struct {
    WholeArguments whole;   /* of all offsets but the first */
    const int64_t *offsets; /* NULL if there are none */
    uint64_t length;        /* at most INT64_MAX */
} OffsetsArguments;

/* What the walks with many results have in common. */
typedef struct {
    const void *in;
    uint64_t len;
    void *out;
    void *indices; /* of argmin and argmax */
    void *workspace;
    uint64_t tag;
    uint32_t prefetch_blocks;
    uint16_t variant;
    uint16_t reads_once; /* L2 should give up the input first, and keep what is written */
} ManyArguments;

/* A run is a segment or a row. Work is measured in elements. */
typedef struct {
    ManyArguments many;
    const int64_t *offsets; /* NULL for rows */
    uint64_t runs;
    uint64_t row_length; /* this and the next only for rows */
    uint32_t row_share;  /* a worker's work */
    uint32_t weight;     /* the work of a run, besides its elements; at least 1 */
    uint32_t prefetch_bytes;
    double per_worker; /* its part of all work */
} RunsArguments;

/* 2^31 over a divisor, rounded up. It divides any number whose product with the divisor is less. */
typedef struct {
    uint32_t bits;
} Reciprocal;

/* How a block's threads stand: `parts` of them, `width` apart, share each column. */
typedef struct {
    uint16_t width, parts;
    Reciprocal per_width;
} Formation;

/* A slab is the [length][inner] elements of one outer index. A tile has up to `slabs` slabs, `rows`
 * rows and `workers.width` columns. With several slabs, they are whole. */
typedef struct {
    ManyArguments many;
    uint64_t outer, length, inner;
    uint32_t strips;        /* tiles across a slab */
    uint32_t splits;        /* blocks that take turns down a strip */
    uint32_t worker_blocks; /* the others are collectors */
    Formation workers, collectors;
    Reciprocal per_parts; /* of the workers */
    uint16_t slabs, rows;
    uint16_t slab_pitch, row_pitch; /* bytes, in shared memory */
    uint8_t has_gaps;               /* between its rows or slabs, which are then copied as pieces */
    uint8_t piece_lanes_log2;       /* the threads that copy one */
} ColumnsArguments;

#endif
