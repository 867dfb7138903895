#include <icffi/icffi.h>
#include <stdio.h>
#include <stdlib.h>

static void check(cudaError_t status) {
    if (status != cudaSuccess) {
        fprintf(stderr, "%s\n", icffi_error_string(status));
        exit(1);
    }
}

int main(void) {
    const float values[] = {1, 2, 3, 4};
    float sum = 0;
    icffi_launch_params p = {0};
    void *in = NULL;
    void *out = NULL;
    void *ws = NULL;
    check(icffi_stream_create(0, &p.stream));
    check(icffi_alloc(p.stream, sizeof values, &in));
    check(icffi_alloc(p.stream, sizeof sum, &out));
    check(icffi_alloc(p.stream, ICFFI_WORKSPACE_BYTES, &ws));

    check(icffi_copy(p.stream, in, values, sizeof values));
    check(icffi_sum_f32(p, (icffi_in_f32){in, 4}, (icffi_out_f32){out, 1},
                        (icffi_out_u8){ws, ICFFI_WORKSPACE_BYTES}));
    check(icffi_copy(p.stream, &sum, out, sizeof sum));
    check(icffi_stream_synchronize(p.stream));
    printf("%g\n", sum);
}
