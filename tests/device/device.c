#include "device.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void configure(const char *name, unsigned value) {
    char variable[64];
    char text[16];
    snprintf(variable, sizeof variable, "ICFFI_SIMULATOR_%s", name);
    snprintf(text, sizeof text, "%u", value);
    setenv(variable, text, 1);
}

void need_device(void) {
    int32_t count = 0;
    const cudaError_t status = icffi_device_count(&count);
    must_succeed((int)status, "no device; without a GPU, put the simulator on LD_LIBRARY_PATH");
}

void need_gpu(const char *reason) {
    need_device();
    if (on_simulator()) {
        cr_skip_test("needs a GPU: %s", reason);
    }
}

Rig rig_on_new_stream(void) {
    icffi_stream stream = NULL;
    need_device();
    MUST(icffi_stream_create(0, &stream));
    return open_rig(stream);
}

CUcontext enter_primary_context(void) {
    CUcontext context = NULL;
    need_device();
    MUST(CU(cuDevicePrimaryCtxRetain)(&context, 0));
    MUST(CU(cuCtxSetCurrent)(context));
    return context;
}

CUstream new_stream(unsigned flags) {
    CUstream stream = NULL;
    enter_primary_context();
    MUST(CU(cuStreamCreate)(&stream, flags));
    return stream;
}

CUevent new_event(void) {
    CUevent event = NULL;
    MUST(CU(cuEventCreate)(&event, CU_EVENT_DEFAULT));
    return event;
}

int repeats(int on_gpu) {
    return on_simulator() ? on_gpu / 10 : on_gpu;
}

bool takes_case(uint32_t kernel, uint64_t number, uint32_t one_in) {
    static const char *const take_all[] = {
        "sum_f32",          "sum_axis_f32",         "sum_segments_f32",
        "argmax_axis_bf16", "argmax_segments_bf16", "check_offsets_i64"};
    uint64_t among = plans_its_launch(kernel) ? one_in : 1;
    for (size_t i = 0; i < sizeof take_all / sizeof take_all[0]; i++) {
        among = strcmp(kernel_info(kernel)->name, take_all[i]) == 0 ? 1 : among;
    }
    /* Offsets and strides are what the sanitizers are most needed for. */
    return random_bits(kernel, number) % (reduces_parts(kernel) ? among : among * THINNING) == 0;
}

bool finds_extreme(uint32_t kernel) {
    const char *operation = kernel_info(kernel)->operation;
    return strstr(operation, "max") || strstr(operation, "min");
}

void *allocate_or_skip(icffi_stream stream, uint32_t kernel, uint64_t bytes) {
    void *memory = NULL;
    const cudaError_t status = icffi_alloc(stream, bytes, &memory);
    if (status == cudaErrorMemoryAllocation) {
        cr_skip_test("needs 65 GiB of GPU memory; passed up to %s", kernel_info(kernel)->name);
    }
    MUST(status);
    return memory;
}

void expect_status(int expected, int status, const char *call, int line) {
    cr_expect_eq(status, expected, "line %d: %s gave %d, not %d", line, call, status, expected);
}

Spec ordinary_spec(uint32_t kernel) {
    const uint64_t reduced = reduces_parts(kernel) ? 20011 : 40009;
    return (Spec){.kernel = kernel,
                  .len = plans_its_launch(kernel) ? reduced : 300007,
                  .data = DATA_UNIFORM,
                  .seed = kernel,
                  .offsets = {1, 2, 3, 1},
                  .steps = 3};
}

void assert_no_complaint(const char *complaint) {
    cr_assert_null(complaint, "%s", complaint);
}

void assert_right(const Rig *rig, Spec spec) {
    Trial trial;
    open_trial(&trial, rig, spec);
    MUST(launch_trial(&trial));
    assert_no_complaint(verify_trial(&trial));
    close_trial(&trial);
}

const long double *reduce_values(const Rig *rig, uint32_t kernel, const long double *values,
                                 uint64_t len, uint32_t offset) {
    static long double numbers[MOST_NUMBERS];
    const icffi_argument_info *arguments = kernel_info(kernel)->arguments;
    Trial trial;
    open_trial(&trial, rig, (Spec){.kernel = kernel, .len = len, .offsets = {offset}});
    for (uint32_t input = 0; arguments[input].role == ICFFI_ROLE_IN; input++) {
        for (uint64_t i = 0; i < len; i++) {
            set_element(host_input(&trial, input), arguments[input].type, i, values[i]);
        }
    }
    upload_trial(&trial);
    MUST(launch_trial(&trial));
    assert_no_complaint(verify_trial(&trial));
    fetch_result(&trial, numbers);
    close_trial(&trial);
    return numbers;
}

void expect_same(long double got, long double expected, const char *call, int line) {
    cr_expect(is_as_expected(got, (Expected){.value = expected}),
              "line %d: %s is %.20Lg, not %.20Lg", line, call, got, expected);
}

void open_gate(Gate *gate) {
    cr_assert(release_gate(gate), "a call waited for a stream that was blocked");
}

uint32_t *pinned_words(size_t count) {
    void *words = NULL;
    MUST(CU(cuMemAllocHost)(&words, count * sizeof(uint32_t)));
    return memset(words, 0, count * sizeof(uint32_t));
}

const char *built_file(const char *name) {
    static char path[2 * PATH_MAX];
    char program[PATH_MAX];
    MUST(!realpath("/proc/self/exe", program));
    snprintf(path, sizeof path, "%s/../%s", dirname(program), name);
    return path;
}

static CUlibrary load_probes(void) {
    const char *path = built_file(on_simulator() ? "probes/probes.so" : "probes/probes.fatbin");
    CUlibrary library = NULL;
    MUST(CU(cuLibraryLoadFromFile)(&library, path, NULL, NULL, 0, NULL, NULL, 0));
    return library;
}

CUfunction probe_named(const char *name) {
    static CUlibrary library;
    CUkernel kernel = NULL;
    CUfunction function = NULL;
    library = library ? library : load_probes();
    MUST(CU(cuLibraryGetKernel)(&kernel, library, name));
    MUST(CU(cuKernelGetFunction)(&function, kernel));
    return function;
}

CUlaunchConfig line_of_blocks(CUstream stream, unsigned blocks, unsigned block_threads) {
    return (CUlaunchConfig){blocks, 1, 1, block_threads, 1, 1, .hStream = stream};
}

CUresult launch_probe(const char *name, CUlaunchConfig config, void *words, uint32_t number) {
    void *parameters[] = {&(ProbeArguments){words, number}};
    return CU(cuLaunchKernelEx)(&config, probe_named(name), parameters, NULL);
}

CUresult append_digit(CUstream stream, uint32_t *digits, uint32_t digit) {
    return launch_probe("append", line_of_blocks(stream, 1, 1), digits, digit);
}

uint32_t *run_probe(const char *name, unsigned blocks, unsigned threads, uint32_t number) {
    CUstream stream = new_stream(CU_STREAM_NON_BLOCKING);
    uint32_t *words = pinned_words(4UL * blocks * threads);
    MUST(launch_probe(name, line_of_blocks(stream, blocks, threads), words, number));
    MUST(CU(cuStreamSynchronize)(stream));
    return words;
}

void wait_for_stream(CUstream waiting, CUstream awaited, CUevent event) {
    MUST(CU(cuEventRecord)(event, awaited));
    MUST(CU(cuStreamWaitEvent)(waiting, event, 0));
}
