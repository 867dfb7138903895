/* A package with one flaw, which the build names. It gets its device work from libicffi, so it runs
 * on a GPU and on the simulator. Its manifest is written out, as that of a package in C is. */
#include "binding.h"

#include <icffi/icffi.h>

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern const char flaw[];

static bool has(const char *name) {
    return strcmp(flaw, name) == 0;
}

typedef struct {
    icffi_launch_params p;
    icffi_in_f32 x;
    icffi_out_f32 y, total;
    icffi_out_u8 ws;
    float alpha;
} Call;

/* y is alpha * x, and total is the sum of x. */
static cudaError_t compute(const Call *call) {
    const icffi_launch_params chosen = {.stream = call->p.stream};
    const cudaError_t status = icffi_scale_f32(call->p, call->x, call->y, call->alpha);
    return status ? status : icffi_sum_f32(chosen, call->x, call->total, call->ws);
}

static icffi_stream side_stream;
static unsigned calls;
static cudaError_t kept_error;

/* Making a stream loads libicffi's kernels. */
cudaError_t icffi_preload(icffi_stream stream) {
    return side_stream ? cudaSuccess : icffi_stream_create_beside(stream, &side_stream);
}

static void end_badly(Call *call) {
    if (has("crashes") || (has("aborts-on-error") && call->p.block_x > 1024) ||
        (has("crashes-without-context") && !current_context()) ||
        (has("crashes-on-one") && call->x.len == 1)) {
        abort();
    }
    if (has("exits")) {
        exit(3);
    }
    while (has("hangs")) {
        pause();
    }
    if (has("faults")) {
        call->y.ptr = (float *)0x1000;
    }
    for (int i = 0; has("spins") && i < 10; i++) {
        icffi_fma_chain_f32(call->p, call->x, call->x, call->y, UINT32_MAX);
    }
}

static void change_arguments(Call *call) {
    const bool overruns =
        has("writes-past") || (has("writes-past-full-blocks") && call->x.len % 256 == 0);
    if (overruns && call->x.len > 0) {
        icffi_copy(call->p.stream, call->y.ptr + call->y.len, call->x.ptr + call->x.len,
                   sizeof(float));
    }
    if (has("assumes-alignment")) {
        call->x.ptr = (const float *)((uintptr_t)call->x.ptr & ~(uintptr_t)15);
    }
    if (has("drifts")) {
        call->alpha *= 1 + ((float)(calls % 2) * 0x1p-22F);
    }
    if (has("varies")) {
        call->alpha += (float)calls;
    }
    if (has("ignores-geometry")) {
        call->p = (icffi_launch_params){.stream = call->p.stream};
    }
    if (has("writes-before-checking")) {
        icffi_memset(call->p.stream, call->total.ptr, 0, sizeof(float));
    }
}

static void dawdle(void *unused) {
    (void)unused;
    usleep(20000);
}

static void misuse_stream(Call *call) {
    void *scratch = NULL;
    if (has("synchronizes") || (has("first-call-waits") && calls == 1)) {
        icffi_stream_synchronize(call->p.stream);
    }
    if (has("waits-for-legacy-stream")) {
        icffi_stream_synchronize(NULL);
    }
    if (has("ignores-stream")) {
        call->p.stream = NULL;
    }
    if (has("never-joins")) {
        icffi_stream_follow(side_stream, call->p.stream);
        CU(cuLaunchHostFunc)(side_stream, dawdle, NULL);
        call->p.stream = side_stream;
    }
    if (has("queries")) {
        CU(cuStreamQuery)(call->p.stream);
    }
    if (has("allocates")) {
        icffi_alloc(call->p.stream, 256, &scratch);
        icffi_free(call->p.stream, scratch);
    }
}

static CUcontext primary_context(void) {
    CUcontext context = NULL;
    CU(cuStreamGetCtx)(side_stream, &context);
    return context;
}

static bool refuses(const Call *call) {
    return has("refuses-all") || (has("refuses-empty") && call->x.len == 0) ||
           (has("refuses-null") && !call->x.ptr) ||
           (has("refuses-null-stream") && !call->p.stream) ||
           (has("needs-a-context") && !current_context()) ||
           (has("needs-its-context") && current_context() &&
            current_context() != primary_context());
}

static bool does_nothing(const Call *call) {
    CUstreamCaptureStatus capturing = CU_STREAM_CAPTURE_STATUS_NONE;
    if (has("skips-captures")) {
        CU(cuStreamIsCapturing)(call->p.stream, &capturing);
    }
    return has("does-nothing") || capturing != CU_STREAM_CAPTURE_STATUS_NONE;
}

static void touch_more(const Call *call) {
    const float *in_workspace = (const float *)(call->ws.ptr + call->ws.len) - 1;
    if (has("writes-input") && call->x.len > 0) {
        icffi_memset(call->p.stream, (void *)call->x.ptr, 0, sizeof(float));
    }
    if (has("writes-before")) {
        icffi_memset(call->p.stream, call->total.ptr - 1, 0, sizeof(float));
    }
    if (has("writes-past-workspace")) {
        icffi_memset(call->p.stream, call->ws.ptr + call->ws.len, 0, sizeof(float));
    }
    if (has("reads-past") && call->x.len > 0) {
        icffi_sum_f32(call->p, (icffi_in_f32){call->x.ptr, call->x.len + 1}, call->total, call->ws);
    }
    if (has("trusts-workspace")) {
        icffi_saxpy_f32(call->p, (icffi_in_f32){in_workspace, 1}, call->total, 1);
    }
}

static cudaError_t compute_with_flaw(Call *call) {
    const cudaError_t earlier = kept_error;
    calls++;
    if (refuses(call) || does_nothing(call)) {
        return refuses(call) ? cudaErrorInvalidValue : cudaSuccess;
    }
    if (has("prints")) {
        puts("not ok 1 - \"}");
    }
    if (has("sets-context")) {
        CU(cuCtxSetCurrent)(primary_context());
    }
    end_badly(call);
    change_arguments(call);
    misuse_stream(call);
    kept_error = compute(call);
    if (kept_error == cudaSuccess) {
        touch_more(call);
    }
    if (has("keeps-error") && earlier) {
        return earlier;
    }
    return has("swallows-error") ? cudaSuccess : kept_error;
}

// NOLINTBEGIN(misc-use-internal-linkage): the package exports these
typedef cudaError_t Kernel(icffi_launch_params p, icffi_in_f32 x, icffi_out_f32 y,
                           icffi_out_f32 total, icffi_out_u8 ws, float alpha);
Kernel icffi_flawed_f32, icffi_sound_f32;
const icffi_manifest_info *icffi_package_manifest(void);
// NOLINTEND(misc-use-internal-linkage)

cudaError_t icffi_flawed_f32(icffi_launch_params p, icffi_in_f32 x, icffi_out_f32 y,
                             icffi_out_f32 total, icffi_out_u8 ws, float alpha) {
    return compute_with_flaw(&(Call){p, x, y, total, ws, alpha});
}

cudaError_t icffi_sound_f32(icffi_launch_params p, icffi_in_f32 x, icffi_out_f32 y,
                            icffi_out_f32 total, icffi_out_u8 ws, float alpha) {
    return compute(&(Call){p, x, y, total, ws, alpha});
}

static Call call_of(const icffi_launch_params *p, const icffi_value *values) {
    Call call = {.p = *p};
    memcpy(&call.x, values, (4 * sizeof *values) + sizeof call.alpha);
    return call;
}

static cudaError_t invoke_flawed(const icffi_launch_params *p, const icffi_value *values) {
    Call call = call_of(p, values);
    call.alpha *= has("invoke-differs") ? 2 : 1;
    return compute_with_flaw(&call);
}

static cudaError_t invoke_sound(const icffi_launch_params *p, const icffi_value *values) {
    const Call call = call_of(p, values);
    return compute(&call);
}

static icffi_argument_info arguments[] = {{"x", ICFFI_ROLE_IN, ICFFI_TYPE_F32, 4},
                                          {"y", ICFFI_ROLE_OUT, ICFFI_TYPE_F32, 4},
                                          {"total", ICFFI_ROLE_OUT, ICFFI_TYPE_F32, 4},
                                          {"ws", ICFFI_ROLE_WORKSPACE, ICFFI_TYPE_U8, 1},
                                          {"alpha", ICFFI_ROLE_SCALAR, ICFFI_TYPE_F32, 4}};
#define ENTRY(kind, sample)                                                                        \
    {#kind "_f32",   "icffi_" #kind "_f32", #kind, "",     arguments,    5,                        \
     ICFFI_TYPE_F32, ICFFI_GEOMETRY_ANY,    0,     sample, invoke_##kind}
static icffi_kernel_info kernels[] = {ENTRY(flawed, "total=1"), ENTRY(sound, "total=1 n=99"),
                                      ENTRY(sound, "")};
static icffi_layout_info layouts[] = {ICFFI_KERNEL_LAYOUTS};
static icffi_manifest_info manifest = {
    ICFFI_ABI_VERSION, 2, kernels, layouts, sizeof layouts / sizeof layouts[0], 1};

const icffi_manifest_info *icffi_package_manifest(void) {
    return &manifest;
}

static void *idle(void *unused) {
    pause();
    return unused;
}

/* Without shared_mem_bytes. */
typedef struct {
    uint32_t grid_and_block[6];
    icffi_stream stream;
} OtherParams;

__attribute__((constructor)) static void load(void) {
    if (has("crashes-on-load")) {
        abort();
    }
    if (has("opens-driver")) {
        dlopen("libcuda.so.1", RTLD_NOW);
    }
    if (has("starts-thread")) {
        pthread_create(&(pthread_t){0}, NULL, idle, NULL);
    }
    if (has("wrong-layout")) {
        layouts[8].offset = offsetof(OtherParams, stream);
    }
    if (has("wrong-sample")) {
        kernels[0].sample = "total=1 z=2";
    }
    if (has("not-exported")) {
        kernels[2].name = "absent_f32";
        kernels[2].symbol = "icffi_absent_f32";
    }
    manifest.kernel_count += has("not-exported") || has("listed-twice");
    manifest.abi_version += has("other-version");
    manifest.layout_count *= !has("no-layout");
    arguments[0].element_size += has("wrong-entry");
}
