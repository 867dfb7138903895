/* Each access of a kernel to global or shared memory. */
#include "allocations.h"
#include "machine.h"
#include "settings.h"
#include "support.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ACCESSES_IN_A_ROW = 256, POLLS_OF_A_WAIT = 32, WINDOWS = 8 };

/* Bytes that the launch may touch, and where the host keeps them. */
typedef struct {
    Range range;
    char *storage;
} Window;

static Window windows[WINDOWS]; /* the latest allocations used */
static uint32_t windows_opened;
static uint32_t accesses_until_preemption;

void begin_accesses(void) {
    memset(windows, 0, sizeof windows);
    windows_opened = 0;
    accesses_until_preemption = 1;
}

/* Any access may let other threads in. A thread found at one address time after time, while nobody
 * writes, is waiting in a loop of its own making. */
static void preempt(uint64_t address, SimulatedSite site) {
    Thread *thread = &machine.warp->threads[machine.lane];
    const uint32_t mark = (uint32_t)(address + (machine.writes * 0x9e3779b1U));
    accesses_until_preemption = 1 + (next_random() % MOST_ACCESSES_IN_A_ROW);
    thread->polls = mark == thread->poll_mark ? thread->polls + 1 : 0;
    thread->poll_mark = mark;
    if (thread->polls >= POLLS_OF_A_WAIT) {
        simulated_sleep(site);
    } else {
        simulated_yield();
    }
}

typedef struct {
    uint64_t address;
    uint32_t bytes;
    SimulatedAccess access;
    SimulatedSite site;
} Request;

static const char *const verbs[] = {
    [SIMULATED_READ] = "reads", [SIMULATED_WRITE] = "writes", [SIMULATED_PREFETCH] = "prefetches"};

__attribute__((noreturn)) static void refuse(const Request *request, CUresult status,
                                             const char *reason) {
    stop_thread(status, request->site, "it %s %u bytes at 0x%" PRIx64 ", %s",
                verbs[request->access], request->bytes, request->address, reason);
}

static void check_within(const Request *request, Range range, const char *what) {
    if (!contains(range, request->address, request->bytes)) {
        stop_thread(CUDA_ERROR_ILLEGAL_ADDRESS, request->site,
                    "it %s %u bytes at offset %" PRId64 " of %s of %" PRIu64 " bytes",
                    verbs[request->access], request->bytes,
                    (int64_t)(request->address - range.start), what, range.bytes);
    }
}

static char *in_shared_memory(const Request *request) {
    for (const SharedArray *array = machine.warp->block->shared; array; array = array->next) {
        const Range range = {(uintptr_t)array->storage, array->bytes};
        if (contains(range, request->address, 0)) {
            check_within(request, range, "a shared array");
            return (char *)request->address;
        }
    }
    return NULL;
}

static char *in_global_memory(const Request *request) {
    const Allocation *allocation = find_allocation(request->address);
    if (!allocation) {
        refuse(request, CUDA_ERROR_ILLEGAL_ADDRESS,
               is_device_address(request->address) ? "which is freed or was never allocated"
                                                   : "which is not memory that a GPU can reach");
    }
    if (!allocation->storage) {
        refuse(request, CUDA_ERROR_ILLEGAL_ADDRESS,
               "which is freed, or whose allocation this stream has not waited for");
    }
    if (allocation->device != PINNED && allocation->device != machine.device) {
        refuse(request, CUDA_ERROR_ILLEGAL_ADDRESS, "which is on another device");
    }
    const Range fence = allocation->fence;
    check_within(request, fence,
                 fence.bytes == allocation->range.bytes ? "an allocation" : "a fenced buffer");
    windows[windows_opened++ % WINDOWS] = (Window){fence, storage_at(allocation, fence.start)};
    return storage_at(allocation, request->address);
}

/* All that the fast path of simulated_access leaves open. */
__attribute__((noinline)) static char *examine(const Request *request, bool aligned,
                                               bool may_access) {
    if (!aligned) {
        refuse(request, CUDA_ERROR_MISALIGNED_ADDRESS, "which is misaligned");
    }
    char *shared = in_shared_memory(request);
    if (shared) {
        return shared;
    }
    if (!may_access) {
        refuse(request, CUDA_ERROR_LAUNCH_FAILED, "before it has waited for the previous launch");
    }
    return in_global_memory(request);
}

void *simulated_access(const void *address, uint32_t bytes, uint32_t alignment,
                       SimulatedAccess access, SimulatedSite site) {
    const uint64_t at = (uintptr_t)address;
    if (--accesses_until_preemption == 0) {
        preempt(at, site);
    }
    machine.writes += access == SIMULATED_WRITE;
    const bool aligned = ((at | bytes) & (alignment - 1)) == 0;
    const bool may_access =
        access == SIMULATED_PREFETCH || (machine.warp->may_access & running_lane());
    if (aligned && may_access) {
        for (const Window *window = windows; window < windows + WINDOWS && window->storage;
             window++) {
            if (contains(window->range, at, bytes)) {
                return window->storage + (at - window->range.start);
            }
        }
    }
    return examine(&(Request){at, bytes, access, site}, aligned, may_access);
}

void simulated_wait_for_previous_launch(void) {
    machine.warp->may_access |= running_lane();
}

void *simulated_shared_array(const void *key, uint32_t bytes, SimulatedSite site) {
    Block *block = machine.warp->block;
    uint64_t total = (uint64_t)machine.launch->shared_bytes + bytes;
    for (const SharedArray *array = block->shared; array; array = array->next) {
        if (array->key == key) {
            return array->storage;
        }
        total += array->bytes;
    }
    if (total > MAX_SHARED_BYTES) {
        stop_thread(CUDA_ERROR_LAUNCH_FAILED, site,
                    "it needs %" PRIu64 " bytes of shared memory; the limit is %d", total,
                    MAX_SHARED_BYTES);
    }
    SharedArray *array = allocate(1, sizeof *array);
    *array = (SharedArray){block->shared, key, bytes, allocate(bytes, 1)};
    fill_with_garbage(array->storage, bytes);
    block->shared = array;
    return array->storage;
}

void free_shared_arrays(Block *block) {
    while (block->shared) {
        SharedArray *array = block->shared;
        block->shared = array->next;
        free(array->storage);
        free(array);
    }
}

void simulated_bad_index(const char *array, uint64_t index, uint64_t count, SimulatedSite site) {
    stop_thread(CUDA_ERROR_ILLEGAL_ADDRESS, site,
                "it uses %s[%" PRIu64 "], of a shared array of %" PRIu64 " elements", array, index,
                count);
}
