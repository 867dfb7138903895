#include "capture.h"
#include "settings.h"

enum { STACK_DEPTH = 64 };

static _Thread_local Context *stack[STACK_DEPTH];
static _Thread_local size_t depth;

static CUresult faults[MAX_DEVICES];

CUresult check_device(CUdevice device) {
    return device >= 0 && device < (int)settings.devices ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
}

void record_fault(const Context *context, CUresult status) {
    faults[context->device] = status;
}

CUresult fault_of(const Context *context) {
    return faults[context->device];
}

static Context *top_of_stack(void) {
    return depth ? stack[depth - 1] : NULL;
}

static CUresult check_alive(const Context *context) {
    REQUIRE(context, CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(context->id, CUDA_ERROR_CONTEXT_IS_DESTROYED);
    return CUDA_SUCCESS;
}

CUresult current_context(Context **context) {
    *context = top_of_stack();
    TRY(check_alive(*context));
    return fault_of(*context);
}

static CUresult push(Context *context) {
    REQUIRE(context, CUDA_ERROR_INVALID_CONTEXT);
    if (depth == STACK_DEPTH) {
        return not_simulated("a deeper stack of contexts");
    }
    stack[depth++] = context;
    return CUDA_SUCCESS;
}

/* The device's primary context, or else the place for one more of the other kind. */
static Context *context_for(CUdevice device, bool primary) {
    FOR_EACH(Context, context, CONTEXT) {
        if (context->device == device && context->primary == primary && (primary || !context->id)) {
            return context;
        }
    }
    Context *context = new_object(CONTEXT, sizeof *context, NULL, NULL);
    context->device = device;
    context->primary = primary;
    return context;
}

static CUresult retain(Context *context, CUcontext *handle) {
    static uint64_t last_id;
    if (!context->id) {
        TRY(fault_of(context));
        context->id = ++last_id;
    }
    context->references++;
    *handle = context->object.handle;
    return CUDA_SUCCESS;
}

static void tear_down(Context *context) {
    finish_work(work_of_context(context));
    destroy_objects_of(context);
    context->id = 0;
}

DRIVER_FUNCTION(cuDevicePrimaryCtxRetain, (CUcontext * handle, CUdevice device), (handle, device)) {
    REQUIRE_VALID(handle);
    TRY(check_device(device));
    return retain(context_for(device, true), handle);
}

DRIVER_FUNCTION(cuDevicePrimaryCtxRelease, (CUdevice device), (device)) {
    TRY(check_device(device));
    Context *context = context_for(device, true);
    REQUIRE(context->references, CUDA_ERROR_INVALID_CONTEXT);
    if (--context->references == 0) {
        tear_down(context);
    }
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuDevicePrimaryCtxReset, (CUdevice device), (device)) {
    TRY(check_device(device));
    tear_down(context_for(device, true));
    return CUDA_SUCCESS;
}

/* The four-argument form, which cuda.h calls cuCtxCreate only from CUDA 13 on. */
DEFINE_DRIVER_FUNCTION(cuCtxCreate_v4, "cuCtxCreate", create_context, true,
                       (CUcontext * handle, CUctxCreateParams *parameters, unsigned flags,
                        CUdevice device),
                       (handle, parameters, flags, device)) {
    REQUIRE_VALID(handle && (flags & ~(unsigned)CU_CTX_FLAGS_MASK) == 0);
    TRY(check_device(device));
    if (parameters) {
        return not_simulated("a context with parameters");
    }
    Context *context = context_for(device, false);
    TRY(fault_of(context));
    TRY(push(context));
    return retain(context, handle);
}

DRIVER_FUNCTION(cuCtxDestroy, (CUcontext handle), (handle)) {
    REQUIRE_VALID(handle);
    Context *context = find_object(CONTEXT, handle);
    TRY(check_alive(context));
    REQUIRE(!context->primary, CUDA_ERROR_INVALID_CONTEXT);
    tear_down(context);
    context->references = 0;
    depth -= top_of_stack() == context;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuCtxPushCurrent, (CUcontext handle), (handle)) {
    REQUIRE_VALID(handle);
    return push(find_object(CONTEXT, handle));
}

DRIVER_FUNCTION(cuCtxPopCurrent, (CUcontext * handle), (handle)) {
    REQUIRE(depth, CUDA_ERROR_INVALID_CONTEXT);
    depth--;
    if (handle) {
        *handle = stack[depth]->object.handle;
    }
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuCtxSetCurrent, (CUcontext handle), (handle)) {
    Context *context = find_object(CONTEXT, handle);
    REQUIRE(context || !handle, CUDA_ERROR_INVALID_CONTEXT);
    depth -= depth > 0;
    return context ? push(context) : CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuCtxGetCurrent, (CUcontext * handle), (handle)) {
    REQUIRE_VALID(handle);
    *handle = depth ? top_of_stack()->object.handle : NULL;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuCtxGetDevice, (CUdevice * device), (device)) {
    REQUIRE_VALID(device);
    REQUIRE(depth, CUDA_ERROR_INVALID_CONTEXT);
    *device = top_of_stack()->device;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuCtxGetId, (CUcontext handle, unsigned long long *id), (handle, id)) {
    REQUIRE_VALID(id);
    const Context *context = handle ? find_object(CONTEXT, handle) : top_of_stack();
    TRY(check_alive(context));
    *id = context->id;
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuCtxSynchronize, (void), ()) {
    Context *context = NULL;
    TRY(current_context(&context));
    TRY(forbid_during_captures_in(context));
    return finish_work(work_of_context(context));
}
