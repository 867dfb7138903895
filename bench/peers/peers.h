/* Each operation as CUB and cuBLAS do it best: 32-bit counts, scratch that is already allocated,
 * no size query, and no profiler ranges. */
#ifndef ICFFI_BENCH_PEERS_H
#define ICFFI_BENCH_PEERS_H

#include "../work.h"

#ifdef __cplusplus
extern "C" {
#endif

Enqueue cub_sum, cub_sum_in_any_order, cub_sum_reproducibly;
Enqueue cub_min, cub_max, cub_argmin, cub_argmax;
Enqueue cub_absmax, cub_norm2, cub_logsumexp, cub_stats, cub_dot;
Enqueue cub_tile_sum, cub_tile_max, cub_add, cub_scale, cub_saxpy, cub_daxpy, cub_fma_chain;
Enqueue cub_row_sum, cub_row_max, cub_row_argmax;
Enqueue cub_segment_sum, cub_segment_max, cub_segment_argmax;
Enqueue cub_sum_by_key, cub_max_by_key, cub_argmax_by_key;
Enqueue cublas_absmax, cublas_norm2, cublas_dot, cublas_saxpy, cublas_daxpy;

/* These fill a call's spare memory beforehand. Keys are made for equal segments only. */
Enqueue cub_shorten_offsets, cub_make_keys;

typedef struct {
    int major, minor;
} Version;

Version cub_version(void);
Version cublas_version(void);

static inline int length(const Work *work) {
    return (int)work->values[0].buffer.len;
}

#ifdef __cplusplus
}
#endif

#endif
