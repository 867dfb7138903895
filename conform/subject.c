#include "subject.h"

#include "gate.h"

#include <ffi.h>

Device device;

Outcome open_device(const Job *job) {
    char name[256];
    load_package(job->package);
    OR_GIVE_UP(cuInit, 0);
    OR_GIVE_UP(cuDeviceGetName, name, sizeof name, 0);
    OR_GIVE_UP(cuDevicePrimaryCtxRetain, &device.context, 0);
    OR_GIVE_UP(cuCtxSetCurrent, device.context);
    OR_GIVE_UP(cuStreamCreate, &device.stream, CU_STREAM_NON_BLOCKING);
    OR_GIVE_UP(cuStreamCreate, &device.onlooker, CU_STREAM_NON_BLOCKING);
    OR_GIVE_UP(cuStreamCreate, &device.blocking, CU_STREAM_DEFAULT);
    return outcome_of(PASSED, "%s", name);
}

static icffi_launch_params sample_launch(const Signature *signature, uint64_t n) {
    uint32_t at[GEOMETRY_FIELDS];
    for (size_t i = 0; i < GEOMETRY_FIELDS; i++) {
        at[i] = (uint32_t)amount_at(signature->geometry[i], n);
    }
    if (!signature->geometry[GRID_X].times && at[GRID_X] == 0) {
        return (icffi_launch_params){.stream = device.stream};
    }
    /* No caller would launch an empty grid. */
    return (icffi_launch_params){
        at[0] ? at[0] : 1, at[1] ? at[1] : 1, at[2] ? at[2] : 1, at[3], at[4], at[5], at[6],
        device.stream};
}

static icffi_value scalar_value(icffi_type type, long double number) {
    if (is_float(type)) {
        return type == ICFFI_TYPE_F32 ? (icffi_value){.f32 = (float)number}
                                      : (icffi_value){.f64 = (double)number};
    }
    return (icffi_value){.u64 = number < 0 ? (uint64_t)(int64_t)number : (uint64_t)number};
}

void aim(Subject *subject) {
    const Signature *signature = subject->job->kernel;
    for (uint32_t i = 0; i < signature->argument_count; i++) {
        const Argument *argument = &signature->arguments[i];
        subject->values[i] = scalar_value(argument->type, amount_at(argument->amount, subject->n));
    }
    FOR_EACH_BUFFER(buffer, &subject->buffers) {
        subject->values[buffer->place].buffer =
            (icffi_buffer){(void *)address_of(&subject->buffers, buffer), buffer->len};
    }
}

int call(Subject *subject) {
    ffi_type *const u32 = &ffi_type_uint32;
    ffi_type *const scalars[TYPE_COUNT] = {
        [ICFFI_TYPE_F32] = &ffi_type_float,  [ICFFI_TYPE_F64] = &ffi_type_double,
        [ICFFI_TYPE_I8] = &ffi_type_sint8,   [ICFFI_TYPE_U8] = &ffi_type_uint8,
        [ICFFI_TYPE_I32] = &ffi_type_sint32, [ICFFI_TYPE_U32] = u32,
        [ICFFI_TYPE_I64] = &ffi_type_sint64, [ICFFI_TYPE_U64] = &ffi_type_uint64};
    ffi_type launch = {.type = FFI_TYPE_STRUCT,
                       .elements = (ffi_type *[]){u32, u32, u32, u32, u32, u32, &ffi_type_uint64,
                                                  &ffi_type_pointer, NULL}};
    ffi_type buffer = {.type = FFI_TYPE_STRUCT,
                       .elements = (ffi_type *[]){&ffi_type_pointer, &ffi_type_uint64, NULL}};
    const Signature *signature = subject->job->kernel;
    ffi_type *types[1 + MOST_ARGUMENTS] = {&launch};
    void *values[1 + MOST_ARGUMENTS] = {&subject->p};
    for (uint32_t i = 0; i < signature->argument_count; i++) {
        const Argument *argument = &signature->arguments[i];
        types[1 + i] = argument->role == ICFFI_ROLE_SCALAR ? scalars[argument->type] : &buffer;
        values[1 + i] = &subject->values[i];
    }
    ffi_cif interface;
    ffi_sarg status = 0;
    if (ffi_prep_cif(&interface, FFI_DEFAULT_ABI, 1 + signature->argument_count, &ffi_type_sint32,
                     types) != FFI_OK) {
        give_up("libffi cannot make this call");
    }
    ffi_call(&interface, subject->function, &status, values);
    return (int)status;
}

void fill_workspace(const Subject *subject, unsigned char byte) {
    FOR_EACH_BUFFER(buffer, &subject->buffers) {
        if (is_workspace(buffer)) {
            OR_FAIL(cuMemsetD8Async, address_of(&subject->buffers, buffer), byte, buffer->bytes,
                    device.stream);
        }
    }
}

void begin(const Subject *subject, Image data) {
    upload(&subject->buffers, data, device.stream);
    if (!(subject->job->upheld & RULE(DIRTY_WORKSPACE))) {
        fill_workspace(subject, 0);
    }
    OR_FAIL(cuStreamSynchronize, device.stream);
}

void end(const Subject *subject, Image image) {
    OR_FAIL(cuCtxSetCurrent, device.context);
    const CUresult fault = CU(cuCtxSynchronize)();
    if (fault) {
        fail("its work on the device ended with %s", status_words((int)fault));
    }
    download_to(&subject->buffers, image, device.stream);
    OR_FAIL(cuStreamSynchronize, device.stream);
}

void expect_upheld(const Subject *subject, Image data, const char *when) {
    const RuleSet upheld = subject->job->upheld;
    const char *place = difference(&subject->buffers, INPUTS, SEEN, data);
    if (place && upheld & RULE(INPUTS_UNCHANGED)) {
        fail("%s, it wrote to an input: %s", when, place);
    }
    place = difference(&subject->buffers, BANDS, SEEN, data);
    if (place && upheld & RULE(GUARD_BANDS)) {
        fail("%s, it wrote outside a buffer: %s", when, place);
    }
}

void expect_results(const Subject *subject, Image data, const char *when) {
    const bool wrote = difference(&subject->buffers, OUTPUTS, SEEN, data);
    const char *place = difference(&subject->buffers, OUTPUTS_ROUGHLY, SEEN, results_of(data));
    if (place && !wrote) {
        fail("%s, no output was written", when);
    }
    if (place && !subject->varies) {
        fail("%s, its results are not those of a plain call: %s", when, place);
    }
}

void expect_success(int status, const char *when) {
    if (status != cudaSuccess) {
        fail("%s, it gave %s", when, status_words(status));
    }
}

void conclude(const Subject *subject, int status, Image data, const char *when) {
    expect_success(status, when);
    end(subject, SEEN);
    expect_upheld(subject, data, when);
    expect_results(subject, data, when);
}

void run(Subject *subject, Image data, const char *when) {
    begin(subject, data);
    conclude(subject, call(subject), data, when);
}

static void open_subject(Subject *subject, const Job *job, uint64_t n) {
    subject->job = job;
    subject->function = function_of(job->package, job->kernel->name);
    subject->n = n;
    subject->p = sample_launch(job->kernel, n);
    prepare_buffers(&subject->buffers, job->kernel, n, device.stream);
    aim(subject);
}

Subject *resized(const Subject *subject, uint64_t n) {
    static Subject smaller;
    open_subject(&smaller, subject->job, n);
    return &smaller;
}

static void expect_accepted(const Subject *subject, int status) {
    const Signature *signature = subject->job->kernel;
    if (status == cudaSuccess) {
        return;
    }
    if (status == cudaErrorCallRequiresNewerDriver && on_simulator()) {
        give_up("it needs a GPU: cudart cannot run on the simulator");
    }
    Outcome sample =
        outcome_of(PASSED, "grid_x=%u block_x=%u", subject->p.grid_x, subject->p.block_x);
    for (uint32_t i = 0; i < signature->argument_count; i++) {
        sample = outcome_of(PASSED, "%s %s=%.20Lg", sample.text, signature->arguments[i].name,
                            amount_at(signature->arguments[i].amount, subject->n));
    }
    give_up("it gave %s for the sample %s", status_words(status), sample.text);
}

/* Whether a kernel's first call waits can only be seen here. */
static int first_call(Subject *subject) {
    Function *preload = function_of(subject->job->package, "preload");
    Gate gate;
    if (!preload) {
        return call(subject);
    }
    expect_success(((int (*)(CUstream))preload)(device.stream), "in icffi_preload");
    close_gate(&gate, device.stream);
    const int status = call(subject);
    subject->first_call_waited = !release_gate(&gate);
    OR_FAIL(cuStreamSynchronize, device.stream);
    return status;
}

static void call_plainly(Subject *subject, int (*caller)(Subject *), Image data, Image results) {
    fill_workspace(subject, 0);
    begin(subject, data);
    expect_accepted(subject, caller(subject));
    end(subject, results);
}

static void find_results(Subject *subject) {
    const Buffers *buffers = &subject->buffers;
    for (Image data = FIRST_DATA; data <= ROUGH_DATA; data++) {
        call_plainly(subject, data == FIRST_DATA ? first_call : call, data, results_of(data));
    }
    if (!difference(buffers, OUTPUTS, FIRST_RESULTS, FIRST_DATA) &&
        !difference(buffers, OUTPUTS, SECOND_RESULTS, SECOND_DATA)) {
        give_up("it gave no error and changed no output, so nothing shows that it ran");
    }
    subject->varies = false;
    for (Image data = FIRST_DATA; data <= SECOND_DATA; data++) {
        call_plainly(subject, call, data, SEEN);
        subject->varies |= difference(buffers, OUTPUTS_ROUGHLY, SEEN, results_of(data)) != NULL;
    }
}

Subject *subject_of(const Job *job) {
    static Subject subject;
    static const Signature *known;
    if (!known || known != job->kernel) {
        known = job->kernel;
        open_subject(&subject, job, (uint64_t)known->n.plus);
        find_results(&subject);
    }
    subject.job = job;
    subject.p = sample_launch(known, subject.n);
    return &subject;
}
