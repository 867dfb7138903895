/* What the host's plans and the device code agree on. Each kernel takes one of these structs.
 * Beyond 48 bytes, a launch costs the host about 0.05 µs more. */
#ifndef ICFFI_KERNELS_ARGUMENTS_H
#define ICFFI_KERNELS_ARGUMENTS_H

#include <icffi/layout.h>

enum {
    WARP_THREADS = 32,
    MAX_BLOCK_THREADS = 1024,
    PACK_BYTES = 16,
    LINE_BYTES = 128,
    TILE_ELEMENTS = 512,
    TILE_BLOCK_THREADS = 256,
    MAX_SLOT_BYTES = 96, /* a worker's part of the workspace */
    PARTIAL_ENTRIES = ICFFI_EXACT_PARTIAL_LEN,
    /* The exact sum's counters hold a count of workers, and the sum of 37 bits from each. */
    EXACT_COUNT_BITS = 13
};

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

#endif
