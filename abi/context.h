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

/* Enters only a default stream, which means nothing without a context. For calls that need no
 * context, and those that end a broken capture, during which the driver will not tell it. */
cudaError_t reach_stream(icffi_stream stream, Scope *scope, Cause *cause);

/* Returns `status`, or the failure to leave where that is success. Leaving twice does no harm. */
cudaError_t leave_scope(Scope *scope, cudaError_t status, Cause *cause);

/* Opens the driver too. */
cudaError_t find_device(int32_t ordinal, CUdevice *device, Cause *cause);

#endif
