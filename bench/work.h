/* One call's arguments, and those who can carry it out. */
#ifndef ICFFI_BENCH_WORK_H
#define ICFFI_BENCH_WORK_H

#include <icffi/icffi.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MAX_PEERS = 2 };

typedef struct {
    uint32_t kernel;
    icffi_launch_params p;
    icffi_value *values;
    icffi_buffer scratch; /* preallocated, for peers */
} Work;

/* `enqueue` returns 0 for success. */
typedef struct {
    const char *name;
    int (*enqueue)(const Work *work);
} Contestant;

/* From peers.cu. Writes at most MAX_PEERS, and returns how many. */
size_t find_peers(const char *operation, Contestant *peers);
const char *peer_versions(void);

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
