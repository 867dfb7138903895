/* The frame of a runtime call. Each has a body that may return early, and an exported line that
 * then restores the thread's context and reports. A body that makes something restores the context
 * itself, so that it can undo its work where that fails. */
#ifndef ICFFI_ABI_ERRAND_H
#define ICFFI_ABI_ERRAND_H

#include "context.h"

#include <icffi/runtime.h>

typedef struct {
    Scope scope;
    Cause cause;
} Errand;

static inline cudaError_t finish(const char *name, cudaError_t status, Errand *errand) {
    return report(name, leave_scope(&errand->scope, status, &errand->cause), &errand->cause);
}

#define RETURN_ERRAND(body, ...)                                                                   \
    Errand errand = {0};                                                                           \
    return finish(__func__, body(__VA_ARGS__, &errand.scope, &errand.cause), &errand)

#endif
