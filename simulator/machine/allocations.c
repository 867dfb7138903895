#include "allocations.h"

#include "settings.h"
#include "support.h"

#include <search.h>
#include <stdlib.h>
#include <unistd.h>

/* Above all that Linux maps unasked, and still exact in a double. */
static const Range device_addresses = {1ULL << 52U, 1ULL << 52U};

/* CUDA promises 256 bytes of alignment, so an allocation gets that and no more. The margin on each
 * side is nobody's. */
enum { ALIGNMENT = 256, MARGIN = 1 << 20 };

static void *tree;
static uint64_t owned_count;
static uint64_t owned_bytes;

static int compare(const void *left, const void *right) {
    const Range *a = left;
    const Range *b = right;
    const uint64_t margin = is_device_address(a->start) && is_device_address(b->start) ? MARGIN : 0;
    if (a->start < b->start) {
        return b->start - a->start >= a->bytes + margin ? -1 : 0;
    }
    return a->start - b->start >= b->bytes + margin ? 1 : 0;
}

uint64_t memory_capacity(void) {
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

static bool has_room(uint64_t bytes) {
    return contains((Range){0, memory_capacity()}, owned_bytes, bytes);
}

static Allocation *add_allocation(Range range, CUdevice device) {
    Allocation *allocation = allocate(1, sizeof *allocation);
    *allocation = (Allocation){.range = range, .fence = range, .device = device, .references = 1};
    granted(tsearch(allocation, &tree, compare));
    return allocation;
}

static char *new_storage(uint64_t bytes) {
    void *storage = NULL;
    granted(posix_memalign(&storage, ALIGNMENT, bytes) == 0 ? storage : NULL);
    fill_with_garbage(storage, bytes);
    return storage;
}

Allocation *new_device_allocation(CUdevice device, uint64_t bytes) {
    static uint64_t used;
    const uint64_t start = device_addresses.start + used + MARGIN + ALIGNMENT;
    if (!has_room(bytes) || !contains(device_addresses, start, bytes + MARGIN)) {
        return NULL;
    }
    used += ((bytes / MARGIN) + 4) * MARGIN;
    return add_allocation((Range){start, bytes}, device);
}

Allocation *new_pinned_allocation(uint64_t bytes) {
    if (!has_room(bytes)) {
        return NULL;
    }
    char *storage = new_storage(bytes);
    Allocation *allocation = add_allocation((Range){(uintptr_t)storage, bytes}, PINNED);
    allocation->storage = storage;
    return allocation;
}

void set_owned(Allocation *allocation, bool owned) {
    allocation->owned = owned;
    if (owned) {
        owned_count++;
        owned_bytes += allocation->range.bytes;
        allocation->references++;
    } else {
        owned_count--;
        owned_bytes -= allocation->range.bytes;
        release_allocation(allocation);
    }
}

void release_allocation(Allocation *allocation) {
    if (--allocation->references == 0) {
        tdelete(allocation, &tree, compare);
        take_storage(allocation);
        free(allocation);
    }
}

void give_storage(Allocation *allocation) {
    take_storage(allocation);
    allocation->storage = new_storage(allocation->range.bytes);
}

void take_storage(Allocation *allocation) {
    free(allocation->storage);
    allocation->storage = NULL;
}

Allocation *find_allocation(uint64_t address) {
    Allocation *const *found = (Allocation *const *)tfind(&(Range){address, 1}, &tree, compare);
    return found ? *found : NULL;
}

bool is_device_address(uint64_t address) {
    return contains(device_addresses, address, 1);
}

uint64_t count_owned_allocations(void) {
    return owned_count;
}
