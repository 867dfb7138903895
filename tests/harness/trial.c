#include "trial.h"

#include "binding.h"

#include <err.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void must_succeed(int status, const char *call) {
    if (status != cudaSuccess) {
        errx(1, "%s: %s (status %d)", call, icffi_error_string((cudaError_t)status), status);
    }
}

void *must_allocate(size_t bytes) {
    void *memory = malloc(bytes);
    if (!memory) {
        err(1, "cannot allocate %zu bytes", bytes);
    }
    return memory;
}

uint32_t kernel_named(const char *name) {
    uint32_t kernel = 0;
    must_succeed((int)icffi_find_kernel(name, &kernel), name);
    return kernel;
}

uint32_t kernel_of(const char *operation, icffi_type type) {
    char name[64];
    snprintf(name, sizeof name, "%s_%s", operation, type_name(type));
    return kernel_named(name);
}

void download(icffi_stream stream, void *host, const void *device, uint64_t bytes) {
    MUST(icffi_copy(stream, host, device, bytes));
    MUST(icffi_stream_synchronize(stream));
}

void upload_repeated(icffi_stream stream, char *device, uint64_t bytes, const void *pattern,
                     uint64_t pattern_bytes) {
    MUST(icffi_copy(stream, device, pattern, pattern_bytes));
    for (uint64_t filled = pattern_bytes; filled < bytes; filled *= 2) {
        MUST(icffi_copy(stream, device + filled, device,
                        filled < bytes - filled ? filled : bytes - filled));
    }
    MUST(icffi_stream_synchronize(stream));
}

Rig open_rig(icffi_stream stream) {
    Rig rig = {.stream = stream};
    MUST(icffi_alloc(stream, ICFFI_WORKSPACE_BYTES, &rig.workspace));
    return rig;
}

void close_rig(const Rig *rig) {
    MUST(icffi_free(rig->stream, rig->workspace));
    MUST(icffi_stream_synchronize(rig->stream));
}

static uint64_t shape_scalar(const Spec *spec, const char *name) {
    if (form_of(spec->kernel) == FORM_OFFSETS_CHECK) {
        return offsets_limit(spec);
    }
    const Axis axis = axis_of(spec);
    if (strcmp(name, "length") == 0) {
        return axis.length;
    }
    return strcmp(name, "outer") == 0 ? axis.outer : axis.inner;
}

void shape_call(const Spec *spec, const Rig *rig, icffi_launch_params *p, icffi_value *values) {
    const icffi_kernel_info *kernel = kernel_info(spec->kernel);
    const uint32_t one = spec->grid_x != 0;
    *p = (icffi_launch_params){spec->grid_x,       one,        one, spec->block_x, one, one,
                               spec->shared_bytes, rig->stream};
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const icffi_argument_info *argument = &kernel->arguments[i];
        values[i] = (icffi_value){.buffer.len = is_offsets(argument) ? count_offsets(spec)
                                                                     : count_inputs(spec)};
        if (argument->role == ICFFI_ROLE_OUT) {
            values[i].buffer.len = count_outputs(spec) + spec->spare_outputs;
        } else if (argument->role == ICFFI_ROLE_WORKSPACE) {
            values[i].buffer = (icffi_buffer){rig->workspace, ICFFI_WORKSPACE_BYTES};
        } else if (argument->role == ICFFI_ROLE_SCALAR && argument->type == ICFFI_TYPE_U32) {
            values[i].u32 = spec->steps;
        } else if (argument->role == ICFFI_ROLE_SCALAR && argument->type == ICFFI_TYPE_U64) {
            values[i].u64 = shape_scalar(spec, argument->name);
        } else if (argument->role == ICFFI_ROLE_SCALAR) {
            fill_elements(&values[i], argument->type, 1, DATA_UNIFORM, spec->seed);
        }
    }
}

cudaError_t invoke_on_nothing(Spec spec, icffi_stream stream, char cause[static 200]) {
    const icffi_kernel_info *kernel = kernel_info(spec.kernel);
    icffi_launch_params p;
    icffi_value values[MAX_ARGUMENTS];
    shape_call(&spec, &(Rig){stream, (void *)0x10000}, &p, values);
    for (uint64_t i = 0; i < kernel->argument_count; i++) {
        if (is_data_buffer(&kernel->arguments[i])) {
            values[i].buffer.ptr = (void *)((i + 1) << 56U);
        }
    }
    icffi_explain(spec.kernel, &p, values, kernel->argument_count, cause, 200);
    return icffi_invoke(spec.kernel, &p, values, kernel->argument_count);
}

const char *first_call_not_giving(cudaError_t status, const char *words) {
    FOR_EACH_KERNEL(kernel) {
        for (uint64_t len = 0; len <= 1000; len += 1000) {
            char cause[200];
            if (invoke_on_nothing((Spec){.kernel = kernel, .len = len}, NULL, cause) != status ||
                strstr(cause, words) != cause) {
                return kernel_info(kernel)->name;
            }
        }
    }
    if (icffi_stream_create(0, &(icffi_stream){NULL}) != status) {
        return "icffi_stream_create";
    }
    return icffi_preload(NULL) != status ? "icffi_preload" : NULL;
}

static void add_buffer(Trial *trial, uint32_t index) {
    const icffi_argument_info *argument = &trial->on_host.kernel->arguments[index];
    Guarded *buffer = &trial->buffers[index];
    void *device = NULL;
    const uint64_t shift = argument->type == ICFFI_TYPE_STATS ? trial->spec.stats_shift : 0;
    const uint64_t bytes = trial->values[index].buffer.len * argument->element_size;
    const bool guarded = !trial->spec.unguarded || bytes == 0;
    buffer->start =
        guarded ? GUARD_BYTES + (trial->spec.offsets[index] * argument->element_size) + shift : 0;
    buffer->bytes = buffer->start + bytes + (guarded ? GUARD_BYTES : 0);
    buffer->before = must_allocate(buffer->bytes);
    memset(buffer->before, GUARD_BYTE, buffer->bytes);
    MUST(icffi_alloc(trial->p.stream, buffer->bytes, &device));
    buffer->device = device;
    trial->values[index].buffer.ptr = buffer->device + buffer->start;
    /* A guard band shows a stray read only where it changes a result. A fence shows every one. */
    if (on_simulator()) {
        const uint64_t used =
            argument->role == ICFFI_ROLE_OUT ? trial->outputs : trial->values[index].buffer.len;
        MUST(CU(icffi_simulator_fence)(buffer->device + buffer->start,
                                       used * argument->element_size));
    }
    if (argument->role != ICFFI_ROLE_OUT) {
        trial->on_host.inputs[index] = host_input(trial, index);
    }
}

void open_trial(Trial *trial, const Rig *rig, Spec spec) {
    const icffi_kernel_info *kernel = kernel_info(spec.kernel);
    *trial = (Trial){.spec = spec,
                     .on_host = {.kernel = kernel,
                                 .len = count_inputs(&spec),
                                 .sums_are_exact = spec.data == DATA_INTEGERS,
                                 .axis = axis_of(&spec)},
                     .outputs = count_outputs(&spec)};
    shape_call(&spec, rig, &trial->p, trial->values);
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const icffi_argument_info *argument = &kernel->arguments[i];
        const bool written = argument->role != ICFFI_ROLE_IN;
        if (argument->role == ICFFI_ROLE_SCALAR) {
            trial->on_host.scalar = trial->values[i];
        } else if (is_data_buffer(argument) && written && spec.written) {
            trial->values[i] = trial->values[trial->result];
            if (argument->role == ICFFI_ROLE_IN_OUT) {
                trial->on_host.inputs[i] = trial->on_host.inputs[trial->result];
            }
        } else if (is_data_buffer(argument)) {
            add_buffer(trial, i);
            if (written || (spec.written && strcmp(spec.written, argument->name) == 0)) {
                trial->result = i;
            }
        }
    }
    refill_trial(trial, spec.seed);
}

void refill_trial(Trial *trial, uint64_t seed) {
    const icffi_kernel_info *kernel = trial->on_host.kernel;
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        if (!trial->buffers[i].before || kernel->arguments[i].role == ICFFI_ROLE_OUT) {
            continue;
        }
        if (is_partial(&kernel->arguments[i])) {
            fill_partial(host_input(trial, i), seed);
        } else if (is_offsets(&kernel->arguments[i])) {
            fill_offsets(host_input(trial, i), &trial->spec);
        } else {
            fill_elements(host_input(trial, i), kernel->arguments[i].type, trial->on_host.len,
                          trial->spec.data, random_bits(seed, i));
        }
    }
    upload_trial(trial);
}

void *host_input(const Trial *trial, uint32_t index) {
    return trial->buffers[index].before + trial->buffers[index].start;
}

void upload_trial(const Trial *trial) {
    for (const Guarded *buffer = trial->buffers; buffer < trial->buffers + MAX_ARGUMENTS;
         buffer++) {
        MUST(icffi_copy(trial->p.stream, buffer->device, buffer->before, buffer->bytes));
    }
    MUST(icffi_stream_synchronize(trial->p.stream));
}

cudaError_t launch_trial(const Trial *trial) {
    return icffi_invoke(trial->spec.kernel, &trial->p, trial->values,
                        trial->on_host.kernel->argument_count);
}

static void describe_shape(const Spec *spec, char words[static WORDS_BYTES]) {
    const Axis axis = axis_of(spec);
    const Segmenting *segments = &spec->segments;
    switch (form_of(spec->kernel)) {
    case FORM_AXIS:
        snprintf(words, WORDS_BYTES, "shape %" PRIu64 " x %" PRIu64 " x %" PRIu64, axis.outer,
                 axis.length, axis.inner);
        break;
    case FORM_SEGMENTS:
        snprintf(words, WORDS_BYTES,
                 "%" PRIu64 " segments of kind %d, length %" PRIu64 ", margin %" PRIu64,
                 count_outputs(spec), segments->kind, segments->length, segments->margin);
        break;
    default:
        snprintf(words, WORDS_BYTES, "grid %u, block %u, in place: %s", spec->grid_x, spec->block_x,
                 spec->written ? spec->written : "no");
    }
}

static const char *complain(Trial *trial, const char *buffer, const char *fault) {
    const Spec *spec = &trial->spec;
    char shape[WORDS_BYTES];
    describe_shape(spec, shape);
    snprintf(trial->complaint, sizeof trial->complaint,
             "%s: %s%s (len %" PRIu64 ", data %d, seed %" PRIu64 ", offsets %u %u %u %u, %s)",
             trial->on_host.kernel->name, buffer, fault, spec->len, spec->data, spec->seed,
             spec->offsets[0], spec->offsets[1], spec->offsets[2], spec->offsets[3], shape);
    return trial->complaint;
}

static bool is_written(const Trial *trial, uint32_t index) {
    return index == trial->result || trial->on_host.kernel->arguments[index].role == ICFFI_ROLE_OUT;
}

/* The host's copy of each buffer after the call. An output in place has that of its input. */
typedef struct {
    char *whole[MAX_ARGUMENTS];
    const void *elements[MAX_ARGUMENTS];
} After;

static After download_buffers(const Trial *trial) {
    After after = {0};
    for (uint32_t i = 0; i < MAX_ARGUMENTS; i++) {
        const Guarded *buffer = &trial->buffers[i];
        after.elements[i] = after.elements[trial->result];
        if (buffer->before) {
            after.whole[i] = must_allocate(buffer->bytes);
            after.elements[i] = after.whole[i] + buffer->start;
            download(trial->p.stream, after.whole[i], buffer->device, buffer->bytes);
        }
    }
    return after;
}

static void free_buffers(const After *after) {
    for (uint32_t i = 0; i < MAX_ARGUMENTS; i++) {
        free(after->whole[i]);
    }
}

static const char *judge(Trial *trial, const After *after, uint64_t outputs, uint64_t specified) {
    const icffi_kernel_info *kernel = trial->on_host.kernel;
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const Guarded *buffer = &trial->buffers[i];
        const uint64_t results = is_written(trial, i) ? outputs : 0;
        const uint64_t end = buffer->start + (results * kernel->arguments[i].element_size);
        if (after->whole[i] &&
            (memcmp(after->whole[i], buffer->before, buffer->start) != 0 ||
             memcmp(after->whole[i] + end, buffer->before + end, buffer->bytes - end) != 0)) {
            return complain(trial, kernel->arguments[i].name,
                            " or its guard band changed where no result goes");
        }
    }
    char words[WORDS_BYTES];
    return are_right(&trial->on_host, after->elements, specified, words)
               ? NULL
               : complain(trial, "", words);
}

/* So many `outputs` may have changed, and of those the `specified` have a reference. */
static const char *verify(Trial *trial, uint64_t outputs, uint64_t specified) {
    const cudaError_t status = icffi_stream_synchronize(trial->p.stream);
    if (status != cudaSuccess) {
        return complain(trial, "", icffi_error_string(status));
    }
    const After after = download_buffers(trial);
    const char *complaint = judge(trial, &after, outputs, specified);
    free_buffers(&after);
    return complaint;
}

uint32_t fetch_result(const Trial *trial, long double numbers[static MOST_NUMBERS]) {
    const After after = download_buffers(trial);
    const uint32_t count = read_result(trial->on_host.kernel, after.elements, 0, numbers);
    free_buffers(&after);
    return count;
}

uint64_t digest_results(const Trial *trial) {
    const icffi_kernel_info *kernel = trial->on_host.kernel;
    const After after = download_buffers(trial);
    uint64_t digest = 0;
    for (uint64_t result = 0; result < trial->outputs / elements_in_result(kernel); result++) {
        long double numbers[MOST_NUMBERS];
        const uint32_t count = read_result(kernel, after.elements, result, numbers);
        for (uint32_t n = 0; n < count; n++) {
            /* Two doubles hold any integer of 64 bits. */
            const icffi_value high = {.f64 = isnan(numbers[n]) ? NAN : (double)numbers[n]};
            const icffi_value low = {.f64 =
                                         isfinite(high.f64) ? (double)(numbers[n] - high.f64) : 0};
            digest = random_bits(random_bits(digest, high.u64), low.u64);
        }
    }
    free_buffers(&after);
    return digest;
}

const char *verify_trial(Trial *trial) {
    return verify(trial, trial->outputs, trial->outputs);
}

const char *verify_bounds(Trial *trial) {
    return verify(trial, trial->outputs, 0);
}

const char *verify_untouched(Trial *trial) {
    return verify(trial, 0, 0);
}

void close_trial(const Trial *trial) {
    for (const Guarded *buffer = trial->buffers; buffer < trial->buffers + MAX_ARGUMENTS;
         buffer++) {
        MUST(icffi_free(trial->p.stream, buffer->device));
        free(buffer->before);
    }
}
