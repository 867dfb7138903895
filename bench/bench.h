/* What libbench.so exports. pytorch.py mirrors this file. */
#ifndef ICFFI_BENCH_BENCH_H
#define ICFFI_BENCH_BENCH_H

#include "../tests/harness/form.h"

/* One buffer argument of all the calls of a batch. */
typedef struct {
    const char *type; /* as in a kernel's name */
    char *first;
    uint64_t bytes;
    uint64_t step; /* from one call's buffer to the next one's, in bytes */
} Series;

/* How a guest does the work. It holds a batch for each. The last two are for sums along an axis. */
typedef enum { EAGERLY, IN_OWN_TYPE, COMPILED } Manner;

typedef struct {
    Manner manner;
    const char *operation;
    icffi_stream stream;
    Axis axis; /* of a kernel that takes one */
    const Series *buffers;
    uint32_t buffer_count, calls;
    bool checked; /* as in Work */
} Order;

/* A peer in another language. Its functions return 0, NOT_OFFERED, or another failure. */
typedef struct {
    const char *name;
    const char *version;
    /* Compiles sums ahead, for each of these types in each of these shapes. It uses the GPU. */
    int (*compile)(const char *const *types, uint32_t type_count, const Axis *axes,
                   uint32_t axis_count);
    /* Prepares a batch, untimed. Sets `*comparable` if the outputs will hold what icffi's do. */
    int (*bind)(const Order *order, bool *comparable);
    /* Enqueues calls of that batch. Many at once, so that entering the language is not timed. */
    int (*enqueue)(Manner manner, uint32_t first, uint32_t count);
} Guest;

/* Takes a command line, and returns an exit status. `guest` may be NULL. */
__attribute__((visibility("default"))) int run_benchmark(int argc, char **argv, const Guest *guest);

#endif
