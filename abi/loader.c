#include "loader.h"

#include "devices.h"
#include "family.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/random.h>

/* The driver reuses a destroyed context's handle but never its id. An entry is then filled again,
 * which is safe, since nobody may still be using that context. */
typedef struct Entry {
    struct Entry *next;
    CUcontext context;
    atomic_ullong id;
    Loaded loaded;
} Entry;

static const unsigned long long no_id = ~0ULL;
static _Atomic(Entry *) entries;

static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;

static cudaError_t inspect_device(Loaded *loaded, Cause *cause) {
    CUdevice device = 0;
    icffi_device_info info;
    int pageable = 0;
    TRY(DRIVER(cause, cuCtxGetDevice, &device));
    TRY(describe_device(device, &info, cause));
    if (info.compute_major < 8) {
        return REFUSE(cause, cudaErrorNoKernelImageForDevice,
                      "the GPU has compute capability %u.%u; 8.0 is needed", info.compute_major,
                      info.compute_minor);
    }
    TRY(DRIVER(cause, cuDeviceGetAttribute, &pageable, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS,
               device));
    loaded->multiprocessors = info.multiprocessors;
    loaded->reaches_pageable_memory = pageable;
    return cudaSuccess;
}

/* All at once: under lazy loading, each kernel's first launch would wait for running work. */
static cudaError_t load_functions(CUfunction *functions, Cause *cause) {
    static CUlibrary libraries[IMAGE_COUNT]; /* for all contexts */
    for (uint32_t i = 0; i < FUNCTION_COUNT; i++) {
        const uint32_t image = device_functions[i].image;
        if (!libraries[image]) {
            CUlibrary library = NULL;
            TRY(DRIVER(cause, cuLibraryLoadData, &library, device_images[image], NULL, NULL, 0,
                       NULL, NULL, 0));
            libraries[image] = library;
        }
        CUkernel kernel = NULL;
        TRY(DRIVER(cause, cuLibraryGetKernel, &kernel, libraries[image], device_functions[i].name));
        TRY(DRIVER(cause, cuKernelGetFunction, &functions[i], kernel));
    }
    return cudaSuccess;
}

static cudaError_t fill(Loaded *loaded, Cause *cause) {
    TRY(inspect_device(loaded, cause));
    TRY(load_functions(loaded->functions, cause));
    /* Ask the code, not the GPU: compute_80 PTX runs on an H100 too, and has no wait in it. */
    int compiled_for = 0;
    TRY(DRIVER(cause, cuFuncGetAttribute, &compiled_for, CU_FUNC_ATTRIBUTE_PTX_VERSION,
               loaded->functions[0]));
    loaded->overlaps_launches = compiled_for >= 90;
    loaded->checks_pointers = debugging();
    /* A random start keeps tags apart from whatever else has been in a workspace. */
    unsigned long long first_tag = (uintptr_t)loaded; /* stays if getrandom fails */
    (void)!getrandom(&first_tag, sizeof first_tag, 0);
    atomic_store(&loaded->tag, first_tag);
    return cudaSuccess;
}

static Entry *find_entry(CUcontext context) {
    Entry *entry = atomic_load(&entries);
    while (entry && entry->context != context) {
        entry = entry->next;
    }
    return entry;
}

__attribute__((cold)) static cudaError_t load_under_lock(CUcontext context, unsigned long long id,
                                                         Cause *cause) {
    Entry *entry = find_entry(context);
    if (!entry) {
        entry = calloc(1, sizeof *entry);
        if (!entry) {
            return REFUSE(cause, cudaErrorMemoryAllocation, "the host is out of memory");
        }
        entry->next = atomic_load(&entries);
        entry->context = context;
        atomic_init(&entry->id, no_id);
        atomic_store(&entries, entry);
    }
    if (atomic_load(&entry->id) != id) {
        TRY(fill(&entry->loaded, cause));
        atomic_store(&entry->id, id);
    }
    return cudaSuccess;
}

cudaError_t load_kernels(CUcontext context, Loaded **loaded, Cause *cause) {
    unsigned long long id = 0;
    TRY(DRIVER(cause, cuCtxGetId, context, &id));
    Entry *entry = find_entry(context);
    if (!entry || atomic_load(&entry->id) != id) {
        pthread_mutex_lock(&loading);
        const cudaError_t status = load_under_lock(context, id, cause);
        pthread_mutex_unlock(&loading);
        TRY(status);
        entry = find_entry(context);
    }
    *loaded = &entry->loaded;
    return cudaSuccess;
}
