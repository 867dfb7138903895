/* Libraries, their kernels, and launches. A library here is a shared object of kernels compiled
 * for the CPU. For icffi's fatbins, that is the simulator itself. */
#include "capture.h"
#include "settings.h"
#include "support.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Object object;
    void *code; /* for dlsym */
} Library;

/* A KERNEL, which serves any context, or a FUNCTION, which belongs to one. */
typedef struct {
    Object object;
    const SimulatedKernel *kernel;
} Entry;

static CUresult open_library(CUlibrary *handle, const char *path) {
    void *code = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!code) {
        say("cannot load kernels: %s", dlerror());
        return CUDA_ERROR_NO_BINARY_FOR_GPU;
    }
    Library *library = new_object(LIBRARY, sizeof *library, NULL, NULL);
    library->code = code;
    *handle = library->object.handle;
    return CUDA_SUCCESS;
}

/* The build labels each fatbin. Another version's kernels could take other arguments. */
static bool is_own_fatbin(const void *image) {
    struct {
        uint32_t magic;
        uint16_t version;
        uint16_t header_bytes;
        uint64_t bytes;
    } header;
    memcpy(&header.magic, image, sizeof header.magic);
    if (header.magic != 0xba55ed50) {
        return false;
    }
    memcpy(&header, image, sizeof header);
    return memmem(image, header.header_bytes + header.bytes, KERNELS_LABEL, sizeof KERNELS_LABEL);
}

/* Options tune a compiler that the simulator does not have. */
#define OPTIONS                                                                                    \
    CUjit_option *jit_options UNUSED, void **jit_values UNUSED, unsigned jit_count UNUSED,         \
        CUlibraryOption *options UNUSED, void **values UNUSED, unsigned count UNUSED
#define OPTION_NAMES jit_options, jit_values, jit_count, options, values, count
#define UNUSED __attribute__((unused))

DRIVER_FUNCTION(cuLibraryLoadData, (CUlibrary * handle, const void *image, OPTIONS),
                (handle, image, OPTION_NAMES)) {
    REQUIRE_VALID(handle && image);
    if (!is_own_fatbin(image)) {
        say("this simulator runs the kernels of " KERNELS_LABEL ", and was given others");
        return CUDA_ERROR_NO_BINARY_FOR_GPU;
    }
    Dl_info itself;
    dladdr(&initialized, &itself);
    return open_library(handle, itself.dli_fname);
}

DRIVER_FUNCTION(cuLibraryLoadFromFile, (CUlibrary * handle, const char *path, OPTIONS),
                (handle, path, OPTION_NAMES)) {
    REQUIRE_VALID(handle && path);
    REQUIRE(access(path, R_OK) == 0, CUDA_ERROR_FILE_NOT_FOUND);
    return open_library(handle, path);
}

static void *entry_for(Kind kind, const SimulatedKernel *kernel, Context *context) {
    FOR_EACH(const Entry, entry, kind) {
        if (entry->kernel == kernel && entry->object.context == context) {
            return entry->object.handle;
        }
    }
    Entry *entry = new_object(kind, sizeof *entry, context, NULL);
    entry->kernel = kernel;
    return entry->object.handle;
}

DRIVER_FUNCTION(cuLibraryGetKernel, (CUkernel * handle, CUlibrary library_handle, const char *name),
                (handle, library_handle, name)) {
    const Library *library = find_object(LIBRARY, library_handle);
    char symbol[256];
    REQUIRE_VALID(handle && name);
    REQUIRE(library, CUDA_ERROR_INVALID_HANDLE);
    snprintf(symbol, sizeof symbol, "simulated_kernel_%s", name);
    const SimulatedKernel *kernel = dlsym(library->code, symbol);
    REQUIRE(kernel, CUDA_ERROR_NOT_FOUND);
    *handle = entry_for(KERNEL, kernel, NULL);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuKernelGetFunction, (CUfunction * function, CUkernel handle), (function, handle)) {
    const Entry *entry = find_object(KERNEL, handle);
    Context *context = NULL;
    REQUIRE_VALID(function);
    REQUIRE(entry, CUDA_ERROR_INVALID_HANDLE);
    TRY(current_context(&context));
    *function = entry_for(FUNCTION, entry->kernel, context);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuFuncGetAttribute, (int *value, CUfunction_attribute attribute, CUfunction handle),
                (value, attribute, handle)) {
    REQUIRE_VALID(value);
    REQUIRE(find_object(FUNCTION, handle), CUDA_ERROR_INVALID_HANDLE);
    if (attribute != CU_FUNC_ATTRIBUTE_PTX_VERSION) {
        return not_simulated("this function attribute");
    }
    *value =
        (int)(settings.ptx_version < settings.compute_capability ? settings.ptx_version
                                                                 : settings.compute_capability);
    return CUDA_SUCCESS;
}

static CUresult check_geometry(const CUlaunchConfig *config, const SimulatedKernel *kernel) {
    const uint64_t plane = (uint64_t)config->blockDimX * config->blockDimY;
    REQUIRE_VALID(config->gridDimX && config->gridDimY && config->gridDimZ);
    REQUIRE_VALID(config->gridDimX <= INT32_MAX && config->gridDimY <= UINT16_MAX &&
                  config->gridDimZ <= UINT16_MAX);
    REQUIRE_VALID(plane && config->blockDimZ && config->blockDimZ <= 64);
    REQUIRE_VALID(plane <= kernel->max_threads / config->blockDimZ);
    REQUIRE_VALID(config->sharedMemBytes <= MAX_SHARED_BYTES);
    if (config->gridDimY > 1 || config->gridDimZ > 1 || config->blockDimY > 1 ||
        config->blockDimZ > 1) {
        return not_simulated("a launch of more than one dimension");
    }
    return CUDA_SUCCESS;
}

static CUresult read_attributes(const CUlaunchConfig *config, Launch *launch) {
    REQUIRE_VALID(config->attrs || config->numAttrs == 0);
    for (unsigned i = 0; i < config->numAttrs; i++) {
        if (config->attrs[i].id != CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION) {
            return not_simulated("this launch attribute");
        }
        launch->overlaps = config->attrs[i].value.programmaticStreamSerializationAllowed;
    }
    return CUDA_SUCCESS;
}

static CUresult describe_launch(const CUlaunchConfig *config, const Context *context,
                                CUfunction handle, void **parameters, Launch *launch) {
    const Entry *entry = find_object(FUNCTION, handle);
    entry = entry ? entry : find_object(KERNEL, handle);
    REQUIRE(entry && (!entry->object.context || entry->object.context == context),
            CUDA_ERROR_INVALID_HANDLE);
    *launch = (Launch){.kernel = entry->kernel,
                       .blocks = config->gridDimX,
                       .block_threads = config->blockDimX,
                       .shared_bytes = config->sharedMemBytes};
    TRY(read_attributes(config, launch));
    this_call.kernel = entry->kernel->name;
    this_call.grid_x = launch->blocks;
    this_call.block_x = launch->block_threads;
    this_call.shared_mem_bytes = launch->shared_bytes;
    this_call.overlaps = launch->overlaps;
    TRY(check_geometry(config, entry->kernel));
    REQUIRE_VALID(parameters && parameters[0]);
    memcpy(launch->arguments, parameters[0], entry->kernel->argument_bytes);
    return CUDA_SUCCESS;
}

static CUresult run_kernel(const Operation *operation, const Work *itself) {
    return run_launch(&operation->launch, itself->origin.context->device);
}

DRIVER_FUNCTION(cuLaunchKernelEx,
                (const CUlaunchConfig *config, CUfunction handle, void **parameters, void **extra),
                (config, handle, parameters, extra)) {
    Stream *stream = NULL;
    Operation operation = {.type = CU_GRAPH_NODE_TYPE_KERNEL, .run = run_kernel};
    REQUIRE_VALID(config);
    TRY(find_stream(config->hStream, &stream));
    const CUresult refusal = extra ? not_simulated("a launch with extra options")
                                   : describe_launch(config, stream->object.context, handle,
                                                     parameters, &operation.launch);
    if (refusal) {
        invalidate(stream->capture, refusal);
        return refusal;
    }
    return submit(stream, &operation);
}
