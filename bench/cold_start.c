/* The time from dlopen to a first sum on the host, in processes that have only a context.
 * Usage: cold_start LIBRARY */
#include "samples.h"

#include <icffi/icffi.h>

#include <cuda.h>
#include <dlfcn.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PROCESSES = 9 };
enum { OPEN, STREAM, MEMORY, SUM, TOTAL, STEPS };

static void *must_find(void *found) {
    if (!found) {
        errx(1, "%s", dlerror());
    }
    return found;
}

/* The harness would link libicffi, which must not be loaded yet. */
#define CALL(library, name, ...)                                                                   \
    if ((__extension__(__typeof__(name) *) must_find(dlsym(library, #name)))(__VA_ARGS__) != 0) {  \
        errx(1, #name " failed");                                                                  \
    }

static void make_context(void) {
    void *driver = must_find(dlopen("libcuda.so.1", RTLD_NOW));
    CUcontext context = NULL;
    CALL(driver, cuInit, 0)
    CALL(driver, cuDevicePrimaryCtxRetain, &context, 0)
    CALL(driver, cuCtxSetCurrent, context)
}

static void time_first_sum(const char *path, double (*steps)[PROCESSES], int process) {
    const float values[] = {1, 2, 3, 4};
    float sum = 0;
    icffi_launch_params p = {0};
    float *x = NULL;
    void *ws = NULL;
    double marks[STEPS] = {microseconds()};
    void *library = must_find(dlopen(path, RTLD_NOW));
    marks[OPEN + 1] = microseconds();
    CALL(library, icffi_stream_create, 0, &p.stream)
    marks[STREAM + 1] = microseconds();
    CALL(library, icffi_alloc, p.stream, sizeof values + sizeof sum, (void **)&x)
    CALL(library, icffi_alloc, p.stream, ICFFI_WORKSPACE_BYTES, &ws)
    marks[MEMORY + 1] = microseconds();
    CALL(library, icffi_copy, p.stream, x, values, sizeof values)
    CALL(library, icffi_sum_f32, p, (icffi_in_f32){x, 4}, (icffi_out_f32){x + 4, 1},
         (icffi_out_u8){ws, ICFFI_WORKSPACE_BYTES})
    CALL(library, icffi_copy, p.stream, &sum, x + 4, sizeof sum)
    CALL(library, icffi_stream_synchronize, p.stream)
    marks[SUM + 1] = microseconds();
    if (sum != 10) {
        errx(1, "the sum is %g", sum);
    }
    for (int step = OPEN; step < TOTAL; step++) {
        steps[step][process] = marks[step + 1] - marks[step];
    }
    steps[TOTAL][process] = marks[SUM + 1] - marks[0];
}

int main(int argc, char **argv) {
    static const char *const names[STEPS] = {
        "`dlopen`", "`icffi_stream_create`, which loads the kernels", "Two allocations",
        "Copy in, sum, copy out and wait", "In all"};
    double (*steps)[PROCESSES] = mmap(NULL, sizeof(double[STEPS][PROCESSES]),
                                      PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (argc != 2 || steps == MAP_FAILED) {
        errx(2, "usage: cold_start LIBRARY");
    }
    for (int process = 0; process < PROCESSES; process++) {
        int status = -1;
        if (fork() == 0) {
            make_context();
            time_first_sum(argv[1], steps, process);
            exit(0);
        }
        if (wait(&status) < 0 || status != 0) {
            return 1;
        }
    }
    puts("\n### From `dlopen` to the first result\n\n| Step | Median, ms | Slowest "
         "|\n|---|--:|--:|");
    for (int step = OPEN; step < STEPS; step++) {
        const double middle = median(steps[step], PROCESSES);
        printf("| %s | %.2f | %.2f |\n", names[step], middle / 1e3,
               steps[step][PROCESSES - 1] / 1e3);
    }
}
