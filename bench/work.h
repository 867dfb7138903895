/* One call's arguments, and the probes. */
#ifndef ICFFI_BENCH_WORK_H
#define ICFFI_BENCH_WORK_H

#include "bench.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    uint32_t kernel;
    icffi_type type; /* that ends the kernel's name */
    icffi_launch_params p;
    icffi_value *values;
    icffi_buffer scratch; /* preallocated, for peers */
    icffi_buffer spare;   /* this call's own, for peers: an int for each element and each offset */
    Axis axis;            /* of a kernel that takes one */
    bool checked;         /* and not timed, so a peer goes on to put its results in icffi's form */
} Work;

/* The status of a peer that lacks this operation or type. */
enum { NOT_OFFERED = -1 };

/* Returns 0 for success. */
typedef int Enqueue(const Work *work);

/* From probes.cu: kernels that do nothing but read, copy, or start. `bytes` is a multiple of 64
 * KiB. `sink` is 4 bytes that keep the loads alive. */
int probe_read(icffi_stream stream, const void *in, uint64_t bytes, void *sink);
int probe_read_through_cache(icffi_stream stream, const void *in, uint64_t bytes, void *sink);
int probe_copy(icffi_stream stream, void *out, const void *in, uint64_t bytes);
int probe_empty(icffi_stream stream);

/* The empty kernel as a CUfunction. It takes one pointer. */
struct CUfunc_st *empty_function(void);

#ifdef __cplusplus
}
#endif

#endif
