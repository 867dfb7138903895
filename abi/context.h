/* Makes a stream's or a device's context current for the length of one call. */
#ifndef ICFFI_ABI_CONTEXT_H
#define ICFFI_ABI_CONTEXT_H

#include "driver.h"

typedef struct {
    CUcontext context;
    bool pushed;
} Scope;

/* Both open the driver. `*scope` starts zeroed, and goes to leave_scope whatever the status. */
cudaError_t enter_stream(icffi_stream stream, Scope *scope, Cause *cause);
cudaError_t enter_device(int32_t ordinal, Scope *scope, Cause *cause);
void leave_scope(const Scope *scope);

/* Opens the driver too. */
cudaError_t find_device(int32_t ordinal, CUdevice *device, Cause *cause);

#endif
