#include "fibers.h"

#include "support.h"

#include <sys/mman.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

/* Boost.Context's switch. It has C linkage, but only C++ can read its header. */
typedef struct {
    void *context;
    void *data;
} Transfer;
Transfer jump_fcontext(void *to, void *data);
void *make_fcontext(void *stack_top, size_t bytes, void (*start)(Transfer));

struct Fiber {
    void *context;
    const void *stack;
    size_t stack_bytes;
    void (*body)(void);
    Fiber *next_retired;
};

/* Only the pages that a thread touches cost memory. Linux allows too few mappings for a guard page
 * on each stack, so the build bounds the kernels' frames instead. The odd size spreads the stacks'
 * tops over the cache's sets. */
enum { SLOT_BYTES = (128 * 1024) + (9 * 64), SLOTS_PER_MAPPING = 256 };

static Fiber host;
static Fiber *running = &host;
static Fiber *retired;

Fiber *host_fiber(void) {
    return &host;
}

Fiber *running_fiber(void) {
    return running;
}

static void arrive(Transfer transfer, void *sanitizer_state) {
    Fiber *left = transfer.data;
    left->context = transfer.context;
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_finish_switch_fiber(sanitizer_state, &left->stack, &left->stack_bytes);
#else
    (void)sanitizer_state;
#endif
}

void switch_to(Fiber *fiber) {
    Fiber *left = running;
    void *sanitizer_state = NULL;
    running = fiber;
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_start_switch_fiber(&sanitizer_state, fiber->stack, fiber->stack_bytes);
#endif
    const Transfer transfer = jump_fcontext(fiber->context, left);
    arrive(transfer, sanitizer_state);
}

static void start(Transfer transfer) {
    arrive(transfer, NULL);
    running->body();
}

static char *take_slot(void) {
    static char *mapping;
    static size_t slots_left;
    if (slots_left == 0) {
        const size_t bytes = (size_t)SLOT_BYTES * SLOTS_PER_MAPPING;
        void *mapped = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        mapping = granted(mapped == MAP_FAILED ? NULL : mapped);
        madvise(mapping, bytes, MADV_NOHUGEPAGE);
        slots_left = SLOTS_PER_MAPPING;
    }
    return mapping + (--slots_left * SLOT_BYTES);
}

Fiber *take_fiber(void (*body)(void)) {
    Fiber *fiber = retired;
    if (fiber) {
        retired = fiber->next_retired;
        return fiber;
    }
    char *stack = take_slot();
    const size_t stack_bytes = SLOT_BYTES - sizeof *fiber;
    fiber = (Fiber *)(stack + stack_bytes);
    *fiber = (Fiber){make_fcontext(fiber, stack_bytes, start), stack, stack_bytes, body, NULL};
    return fiber;
}

void retire_fiber(void) {
    running->next_retired = retired;
    retired = running;
}
