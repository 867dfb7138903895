/* The sum and maximum of a file of raw f32 values, or of generated ones, on the GPU and the CPU.
 * Exits 0 where they agree, 1 where they don't or there is no GPU, and 2 for bad input. */
#include <icffi/icffi.h>

#include <err.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    float *data;
    size_t count;
} Values;

typedef struct {
    float sum;
    float max;
} Answer;

static void *reallocate(void *memory, size_t bytes) {
    void *larger = realloc(memory, bytes);
    if (!larger) {
        err(2, "cannot hold %zu bytes", bytes);
    }
    return larger;
}

/* Reads to the end without asking for a size, so that a pipe works too. */
static Values read_values(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        err(2, "cannot open %s", path);
    }
    char *data = NULL;
    size_t bytes = 0;
    for (size_t capacity = 1U << 20U; !feof(file); capacity *= 2) {
        data = reallocate(data, capacity);
        bytes += fread(data + bytes, 1, capacity - bytes, file);
        if (ferror(file)) {
            err(2, "cannot read %s", path);
        }
    }
    fclose(file);
    if (bytes % sizeof(float) != 0) {
        errx(2, "%s has %zu bytes, which is not a whole number of 4-byte f32 values", path, bytes);
    }
    return (Values){(float *)data, bytes / sizeof(float)};
}

static Values generate_values(void) {
    const size_t count = 1000003;
    const Values values = {reallocate(NULL, count * sizeof(float)), count};
    for (size_t i = 0; i < count; i++) {
        values.data[i] = (float)(0.25 + sin((double)i));
    }
    return values;
}

static Answer on_cpu(Values values, double *magnitudes) {
    long double sum = 0;
    float max = -INFINITY;
    for (size_t i = 0; i < values.count; i++) {
        const float value = values.data[i];
        sum += value;
        *magnitudes += fabsf(value);
        if (isnan(value) || value > max || (value == max && !signbit(value))) {
            max = value;
        }
    }
    return (Answer){(float)sum, max};
}

static void check(cudaError_t status) {
    if (status != cudaSuccess) {
        errx(1, "no answer from the GPU: %s (status %d)", icffi_error_string(status), (int)status);
    }
}

static Answer on_gpu(Values values) {
    const uint64_t bytes = values.count * sizeof(float);
    icffi_launch_params p = {0};
    void *data = NULL;
    void *results = NULL;
    void *scratch = NULL;
    check(icffi_stream_create(0, &p.stream));
    check(icffi_alloc(p.stream, bytes, &data));
    check(icffi_alloc(p.stream, sizeof(Answer), &results));
    check(icffi_alloc(p.stream, ICFFI_WORKSPACE_BYTES, &scratch));

    Answer answer;
    Answer *on_device = results;
    const icffi_in_f32 in = {data, values.count};
    const icffi_out_u8 ws = {scratch, ICFFI_WORKSPACE_BYTES};
    check(icffi_copy(p.stream, data, values.data, bytes));
    check(icffi_sum_f32(p, in, (icffi_out_f32){&on_device->sum, 1}, ws));
    check(icffi_max_f32(p, in, (icffi_out_f32){&on_device->max, 1}, ws));
    check(icffi_copy(p.stream, &answer, results, sizeof answer));

    check(icffi_free(p.stream, data));
    check(icffi_free(p.stream, results));
    check(icffi_free(p.stream, scratch));
    check(icffi_stream_synchronize(p.stream));
    check(icffi_stream_destroy(p.stream));
    return answer;
}

static bool within(float a, float b, double tolerance) {
    if (!isfinite(a) || !isfinite(b)) {
        return a == b || (isnan(a) && isnan(b));
    }
    return fabs((double)a - b) <= tolerance;
}

static void print_answer(Answer answer, const char *source) {
    printf("%-17.9g %-17.9g %s\n", answer.sum, answer.max, source);
    fflush(stdout);
}

int main(int argc, char **argv) {
    if (argc > 2) {
        errx(2, "give one file of raw f32 values, or none");
    }
    const Values values = argc == 2 ? read_values(argv[1]) : generate_values();
    printf("%zu %svalues\n%-17s %-17s %s\n", values.count, argc == 2 ? "" : "generated ", "sum",
           "maximum", "computed on");
    double magnitudes = 0;
    const Answer cpu = on_cpu(values, &magnitudes);
    print_answer(cpu, "the CPU");

    icffi_device_info device;
    check(icffi_device_properties(0, &device));
    const Answer gpu = on_gpu(values);
    print_answer(gpu, device.name);
    free(values.data);

    if (!within(gpu.max, cpu.max, 0) || !within(gpu.sum, cpu.sum, 4e-6 * magnitudes)) {
        errx(1, "the answers differ%s",
             magnitudes > FLT_MAX ? "; these values can overflow a partial f32 sum" : "");
    }
    puts("They agree: the maxima exactly, the sums within 4e-6 of the sum of the magnitudes.");
}
