/* Which thread runs next. Blocks become resident in index order. Among them a warp is drawn at
 * random and kept for a random number of rounds; in a round, each of its ready lanes runs until it
 * must wait, yields or ends. */
#include "machine.h"
#include "settings.h"
#include "support.h"

#include <stdlib.h>

typedef struct {
    Warp **warps;
    size_t count;
} WarpList;

typedef struct {
    Block *blocks; /* the resident ones. A finished block's place goes to the next. */
    uint32_t block_count;
    uint32_t warps_per_block;
    uint32_t next_block;
    WarpList runnable; /* one whose lanes all wait is dropped when it is drawn */
    WarpList sleepers;
    uint64_t writes_when_woken;
    uint64_t patience; /* a warp keeps its turn after all but one in this many rounds */
    Lanes round;       /* those yet to run */
    uint32_t first_lane;
} Grid;

static Grid grid;

SimulatedPosition simulated_position;

static void make_ready(Warp *warp, Lanes lanes) {
    warp->ready |= lanes;
    if (!warp->listed) {
        warp->listed = true;
        grid.runnable.warps[grid.runnable.count++] = warp;
    }
}

static void start_block(Block *block) {
    const Launch *launch = machine.launch;
    block->index = grid.next_block++;
    block->unfinished_threads = launch->block_threads;
    for (uint32_t i = 0; i < grid.warps_per_block; i++) {
        Warp *warp = &block->warps[i];
        const uint32_t threads_left = launch->block_threads - (i * WARP_THREADS);
        warp->block = block;
        warp->first_thread = i * WARP_THREADS;
        warp->present = threads_left < WARP_THREADS ? (1U << threads_left) - 1 : ~0U;
        warp->may_access = launch->overlaps ? 0 : warp->present;
        make_ready(warp, warp->present);
    }
}

static void wake_sleepers(void) {
    grid.writes_when_woken = machine.writes;
    while (grid.sleepers.count > 0) {
        Warp *warp = grid.sleepers.warps[--grid.sleepers.count];
        make_ready(warp, warp->asleep);
        warp->asleep = 0;
    }
}

static Warp *draw_warp(void) {
    if (machine.writes != grid.writes_when_woken) {
        wake_sleepers();
    }
    while (grid.runnable.count > 0) {
        Warp **drawn = &grid.runnable.warps[next_random() % grid.runnable.count];
        if ((*drawn)->ready) {
            return *drawn;
        }
        (*drawn)->listed = false;
        *drawn = grid.runnable.warps[--grid.runnable.count];
    }
    return NULL;
}

/* A sleeping thread keeps others from their shuffle, and that keeps more from their barrier, so the
 * cause is looked for in this order. */
__attribute__((noreturn)) static void stop_stuck_block(const Block *block) {
    const Warp *end = block->warps + grid.warps_per_block;
    for (const Warp *warp = block->warps; warp < end; warp++) {
        if (warp->asleep) {
            stop_block(block, CUDA_ERROR_LAUNCH_TIMEOUT, warp->sleep_site,
                       "thread %u waits for a write that can never come; %u of %u blocks have "
                       "started",
                       warp->first_thread + (uint32_t)__builtin_ctz(warp->asleep), grid.next_block,
                       machine.launch->blocks);
        }
    }
    for (const Warp *warp = block->warps; warp < end; warp++) {
        if (warp->shuffle.arrived) {
            stop_block(block, CUDA_ERROR_LAUNCH_FAILED, warp->shuffle.site,
                       "only %u of the 32 lanes of warp %u reach this shuffle",
                       warp->shuffle.arrived, warp->first_thread / WARP_THREADS);
        }
    }
    stop_block(block, CUDA_ERROR_LAUNCH_FAILED, block->barrier.site,
               "only %u of its %u threads reach this barrier", block->barrier.arrived,
               machine.launch->block_threads);
}

/* Blocks wait for those of lower index, so the lowest that is stuck is the one to blame. */
static void check_all_finished(void) {
    const Block *stuck = NULL;
    for (const Block *block = grid.blocks; block < grid.blocks + grid.block_count; block++) {
        if (block->unfinished_threads && (!stuck || block->index < stuck->index)) {
            stuck = block;
        }
    }
    if (stuck) {
        stop_stuck_block(stuck);
    }
}

static bool begin_round(void) {
    const uint64_t chance = next_random();
    if (!machine.warp || !machine.warp->ready || (chance & (grid.patience - 1)) == 0) {
        machine.warp = draw_warp();
    }
    if (!machine.warp) {
        check_all_finished();
        return false;
    }
    grid.round = machine.warp->ready;
    grid.first_lane = (chance >> 32U) % WARP_THREADS;
    return true;
}

/* Makes the next thread the running one, and returns it. NULL when all have finished. */
static Thread *choose_thread(void) {
    if (!grid.round && !begin_round()) {
        return NULL;
    }
    const Lanes from_first = grid.round >> grid.first_lane << grid.first_lane;
    machine.lane = (uint32_t)__builtin_ctz(from_first ? from_first : grid.round);
    grid.round &= ~running_lane();
    machine.warp->ready &= ~running_lane();
    simulated_position.thread = machine.warp->first_thread + machine.lane;
    simulated_position.block = machine.warp->block->index;
    return &machine.warp->threads[machine.lane];
}

static void finish_thread(void) {
    Block *block = machine.warp->block;
    machine.warp->threads[machine.lane] = (Thread){0};
    if (--block->unfinished_threads == 0) {
        free_shared_arrays(block);
        if (grid.next_block < machine.launch->blocks) {
            start_block(block);
        }
    }
}

/* A fiber goes straight on to a thread that has not started, so a kernel that never waits needs
 * hardly a switch. */
static void run_threads(void) {
    for (;;) {
        machine.launch->kernel->run(machine.launch->arguments);
        finish_thread();
        Thread *next = choose_thread();
        if (next && !next->fiber) {
            next->fiber = running_fiber();
        } else {
            retire_fiber();
            switch_to(next ? next->fiber : host_fiber());
        }
    }
}

/* Returns when the calling thread has been made ready and chosen; to the host, after the launch. */
static void run_others(void) {
    Thread *next = choose_thread();
    if (!next->fiber) { // NOLINT(clang-analyzer-core.NullDereference): not all have finished
        next->fiber = take_fiber(run_threads);
    }
    if (next->fiber != running_fiber()) {
        switch_to(next->fiber);
    }
}

void run_grid(void) {
    const Launch *launch = machine.launch;
    const uint32_t room = settings.multiprocessors * launch->kernel->resident_blocks;
    grid = (Grid){
        .block_count = launch->blocks < room ? launch->blocks : room,
        .warps_per_block = (launch->block_threads + WARP_THREADS - 1) / WARP_THREADS,
        .patience = 2U << (next_random() % 6),
    };
    const size_t warp_count = (size_t)grid.block_count * grid.warps_per_block;
    Warp *warps = allocate(warp_count, sizeof *warps);
    grid.blocks = allocate(grid.block_count, sizeof *grid.blocks);
    grid.runnable.warps = (Warp **)allocate(warp_count, sizeof(Warp *));
    grid.sleepers.warps = (Warp **)allocate(warp_count, sizeof(Warp *));
    for (size_t i = 0; i < grid.block_count; i++) {
        grid.blocks[i].warps = warps + (i * grid.warps_per_block);
        start_block(&grid.blocks[i]);
    }
    simulated_position.block_threads = launch->block_threads;
    simulated_position.grid_blocks = launch->blocks;

    run_others();

    for (size_t i = 0; i < grid.block_count; i++) {
        free_shared_arrays(&grid.blocks[i]);
    }
    free((void *)grid.sleepers.warps);
    free((void *)grid.runnable.warps);
    free(grid.blocks);
    free(warps);
}

/* Whether the running thread is the last of `expected`. If so, the meeting is over. */
static bool completes(Meeting *meeting, uint32_t expected, const char *kind, SimulatedSite site) {
    if (meeting->arrived == 0) {
        meeting->site = site;
    } else if (site.line != meeting->site.line || site.file != meeting->site.file) {
        stop_thread(CUDA_ERROR_LAUNCH_FAILED, site,
                    "it comes to this %s while others wait at the one in line %u", kind,
                    meeting->site.line);
    }
    if (++meeting->arrived < expected) {
        return false;
    }
    meeting->arrived = 0;
    return true;
}

void simulated_barrier(SimulatedSite site) {
    Block *block = machine.warp->block;
    if (completes(&block->barrier, machine.launch->block_threads, "barrier", site)) {
        for (Warp *warp = block->warps; warp < block->warps + grid.warps_per_block; warp++) {
            make_ready(warp, warp->present);
        }
    }
    run_others();
}

const uint64_t *simulated_exchange(uint64_t value, SimulatedSite site) {
    Warp *warp = machine.warp;
    uint64_t *values = warp->values[warp->shuffles % 2];
    values[machine.lane] = value;
    if (completes(&warp->shuffle, WARP_THREADS, "shuffle", site)) {
        warp->shuffles++;
        make_ready(warp, warp->present);
    }
    run_others();
    return values;
}

void simulated_yield(void) {
    make_ready(machine.warp, running_lane());
    run_others();
}

void simulated_sleep(SimulatedSite site) {
    Warp *warp = machine.warp;
    if (!warp->asleep) {
        grid.sleepers.warps[grid.sleepers.count++] = warp;
    }
    warp->asleep |= running_lane();
    warp->sleep_site = site;
    run_others();
}
