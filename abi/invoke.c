/* The path of every kernel call: check, find the context, plan, launch. */
#include "check.h"
#include "context.h"
#include "loader.h"
#include "pointers.h"

#include <stdio.h>

static cudaError_t launch(const Call *call, uint32_t kernel, Loaded *loaded, Cause *cause) {
    const Circumstances circumstances = {loaded->multiprocessors, next_tag(loaded)};
    const Route *route = &kernel_routes[kernel];
    Plan plan;
    plan.walk = 0;
    route->family->plan(call, &circumstances, &plan);
    if (plan.blocks == 0) {
        return cudaSuccess;
    }
    CUlaunchAttribute overlap = {.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                                 .value.programmaticStreamSerializationAllowed = 1};
    const CUlaunchConfig config = {.gridDimX = plan.blocks,
                                   .gridDimY = 1,
                                   .gridDimZ = 1,
                                   .blockDimX = plan.block_threads,
                                   .blockDimY = 1,
                                   .blockDimZ = 1,
                                   .sharedMemBytes = shared_bytes(call->p),
                                   .hStream = call->p->stream,
                                   .attrs = &overlap,
                                   .numAttrs = loaded->overlaps_launches ? 1 : 0};
    void *parameters[] = {&plan.arguments};
    return DRIVER(cause, cuLaunchKernelEx, &config, loaded->functions[route->functions[plan.walk]],
                  parameters, NULL);
}

static cudaError_t find_call(uint32_t kernel, const icffi_launch_params *p,
                             const icffi_value *values, uint32_t value_count, Call *call,
                             Cause *cause) {
    if (kernel >= KERNEL_COUNT) {
        return REFUSE(cause, cudaErrorInvalidValue, "there is no kernel %u; the count is %u",
                      kernel, KERNEL_COUNT);
    }
    *call = (Call){&kernel_infos[kernel], p, values, kernel_routes[kernel].variant};
    return check_complete(call, value_count, cause);
}

typedef struct {
    Call call;
    Scope scope;
    Loaded *loaded;
} Prepared;

/* Everything that can refuse a call. The driver comes last, so that refusals don't depend on it. */
static cudaError_t prepare(uint32_t kernel, const icffi_launch_params *p, const icffi_value *values,
                           uint32_t value_count, Prepared *prepared, Cause *cause) {
    TRY(find_call(kernel, p, values, value_count, &prepared->call, cause));
    TRY(check_call(&prepared->call, kernel_routes[kernel].family, cause));
    TRY(enter_stream(p->stream, &prepared->scope, cause));
    TRY(load_kernels(prepared->scope.context, &prepared->loaded, cause));
    if (prepared->loaded->checks_pointers) {
        TRY(check_buffers_reachable(&prepared->call, prepared->loaded->reaches_pageable_memory,
                                    cause));
    }
    return cudaSuccess;
}

cudaError_t icffi_invoke(uint32_t kernel, const icffi_launch_params *p, const icffi_value *values,
                         uint32_t value_count) {
    Cause cause;
    Prepared prepared = {0};
    cudaError_t status = prepare(kernel, p, values, value_count, &prepared, &cause);
    if (status == cudaSuccess) {
        status = launch(&prepared.call, kernel, prepared.loaded, &cause);
    }
    status = leave_scope(&prepared.scope, status, &cause);
    return report(prepared.call.kernel ? prepared.call.kernel->symbol : __func__, status, &cause);
}

cudaError_t icffi_explain(uint32_t kernel, const icffi_launch_params *p, const icffi_value *values,
                          uint32_t value_count, char *cause, uint64_t capacity) {
    Cause found = {""};
    Prepared prepared = {0};
    cudaError_t status = prepare(kernel, p, values, value_count, &prepared, &found);
    status = leave_scope(&prepared.scope, status, &found);
    if (cause) {
        snprintf(cause, at_most(capacity, sizeof found.text), "%s", found.text);
    }
    return status;
}
