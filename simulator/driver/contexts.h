/* Contexts, and each thread's stack of them. */
#ifndef ICFFI_SIMULATOR_CONTEXTS_H
#define ICFFI_SIMULATOR_CONTEXTS_H

#include "calls.h"
#include "objects.h"

/* As in the driver, a destroyed context's handle comes back for a later one, and its id does not.
 */
struct Context {
    Object object;
    CUdevice device;
    bool primary;
    uint64_t id; /* 0 while it is destroyed */
    uint64_t references;
};

CUresult check_device(CUdevice device);

/* The status of a fault lasts, for its device, as long as the process. */
void record_fault(const Context *context, CUresult status);
CUresult fault_of(const Context *context);

/* The calling thread's context, if it is fit for work. */
CUresult current_context(Context **context);

#endif
