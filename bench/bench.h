/* What libbench.so exports. pytorch.py mirrors this file. */
#ifndef ICFFI_BENCH_BENCH_H
#define ICFFI_BENCH_BENCH_H

#include <icffi/icffi.h>

#include <stdbool.h>

/* One buffer argument of all the calls of a batch. */
typedef struct {
    const char *type; /* as in a kernel's name */
    char *first;
    uint64_t bytes;
    uint64_t step; /* from one call's buffer to the next one's, in bytes */
} Series;

/* A peer in another language. Its functions return 0, NOT_OFFERED, or another failure. */
typedef struct {
    const char *name;
    const char *version;
    /* Prepares a batch, untimed. Sets `*comparable` if the outputs will hold what icffi's do. */
    int (*bind)(const char *operation, icffi_stream stream, const Series *buffers,
                uint32_t buffer_count, uint32_t calls, bool *comparable);
    /* Enqueues calls of that batch. Many at once, so that entering the language is not timed. */
    int (*enqueue)(uint32_t first, uint32_t count);
} Guest;

/* Takes a command line, and returns an exit status. `guest` may be NULL. */
__attribute__((visibility("default"))) int run_benchmark(int argc, char **argv, const Guest *guest);

#endif
