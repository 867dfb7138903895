/* The state of the launch that is running, shared by the files of this folder. */
#ifndef ICFFI_SIMULATOR_MACHINE_H
#define ICFFI_SIMULATOR_MACHINE_H

#include "arguments.h"
#include "fibers.h"
#include "launch.h"

typedef uint32_t Lanes; /* a bit for each */

/* A barrier or a shuffle, while threads gather at it. */
typedef struct {
    uint32_t arrived;
    SimulatedSite site;
} Meeting;

typedef struct SharedArray {
    struct SharedArray *next;
    const void *key;
    uint32_t bytes;
    char *storage;
} SharedArray;

typedef struct {
    Fiber *fiber; /* NULL before the thread starts */
    uint32_t poll_mark;
    uint32_t polls; /* preemptions in a row at the same address, with nothing written between */
} Thread;

typedef struct {
    struct Block *block;
    uint32_t first_thread;
    Lanes present;
    Lanes ready;
    Lanes asleep;
    Lanes may_access; /* have waited for the previous launch, or need not */
    bool listed;      /* among the runnable warps */
    Meeting shuffle;
    uint32_t shuffles; /* completed. Two sets of values let a lane start the next one early. */
    SimulatedSite sleep_site;
    Thread threads[WARP_THREADS];
    uint64_t values[2][WARP_THREADS];
} Warp;

typedef struct Block {
    uint32_t index;
    uint32_t unfinished_threads;
    Meeting barrier;
    SharedArray *shared;
    Warp *warps;
} Block;

typedef struct {
    const Launch *launch;
    CUdevice device;
    Warp *warp; /* of the running thread */
    uint32_t lane;
    uint64_t writes; /* so far */
} Machine;

extern Machine machine;

static inline Lanes running_lane(void) {
    return 1U << machine.lane;
}

/* scheduler.c: runs every thread, or as many as run before a stop. */
void run_grid(void);

/* access.c */
void begin_accesses(void);
void free_shared_arrays(Block *block);

/* launch.c: both end the launch. One blames the running thread, and the other a whole block. */
__attribute__((format(printf, 3, 4), noreturn)) void
stop_thread(CUresult status, SimulatedSite site, const char *format, ...);
__attribute__((format(printf, 4, 5), noreturn)) void
stop_block(const Block *block, CUresult status, SimulatedSite site, const char *format, ...);

#endif
