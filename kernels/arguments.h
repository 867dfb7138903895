/* What the host's plans and the device code agree on. Each kernel takes one of these structs.
 * Beyond 48 bytes, a launch costs the host about 0.05 µs more. */
#ifndef ICFFI_KERNELS_ARGUMENTS_H
#define ICFFI_KERNELS_ARGUMENTS_H

#include <stdint.h>

enum {
    WARP_THREADS = 32,
    MAX_BLOCK_THREADS = 1024,
    PACK_BYTES = 16,
    LINE_BYTES = 128,
    TILE_ELEMENTS = 512,
    TILE_BLOCK_THREADS = 256,
    /* A slot has a memory sector to itself, so that polling one does not hold up its neighbour. */
    SLOT_BYTES = 32
};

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
    void *slots;
    uint64_t len;
    uint64_t tag; /* marks the slots that this call has filled */
    uint32_t prefetch_blocks;
    uint16_t prefetch_loads;
    uint16_t share_packs; /* what a worker reads in one round */
} WholeArguments;

#endif
