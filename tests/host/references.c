/* The references give worked answers, and their comparison can fail. */
#include "trial.h"

#include <criterion/criterion.h>
#include <math.h>

static bool accepts(const char *kernel, const float *a, const float *b, uint64_t len, float got) {
    const HostCall call = {kernel_info(kernel_named(kernel)), {a, b}, len, {.u32 = 2}, false};
    return first_wrong_output(&call, &got, 1) == 1;
}

Test(references, of_sums) {
    const float terms[] = {1e6F, 1, -1e6F, INFINITY, -INFINITY};
    cr_expect(accepts("sum_f32", terms, NULL, 3, 8));
    cr_expect_not(accepts("sum_f32", terms, NULL, 3, 10));
    cr_expect_not(accepts("sum_f32", terms, NULL, 3, NAN));
    cr_expect(accepts("sum_f32", terms, NULL, 4, INFINITY));
    cr_expect_not(accepts("sum_f32", terms, NULL, 4, 1));
    cr_expect(accepts("reduce_sum_f32", terms, NULL, 5, NAN));
}

Test(references, of_maxima) {
    const float elements[] = {-0.0F, 0.0F, -0.0F, NAN, 3};
    cr_expect(accepts("max_f32", elements, NULL, 0, -INFINITY));
    cr_expect(accepts("max_f32", elements, NULL, 3, 0.0F));
    cr_expect_not(accepts("max_f32", elements, NULL, 3, -0.0F));
    cr_expect(accepts("max_f32", elements, NULL, 5, NAN));
    cr_expect(accepts("reduce_max_f32", elements, NULL, 5, 3));
    cr_expect(accepts("reduce_max_f32", elements + 3, NULL, 1, NAN));
    cr_expect(accepts("reduce_max_f32", elements, NULL, 0, -INFINITY));
}

Test(references, of_elementwise_kernels_allow_no_error) {
    const float a = 2;
    const float b = 5;
    cr_expect(accepts("fma_chain_f32", &a, &b, 1, 62));
    cr_expect(accepts("vector_add_f32", &a, &b, 1, 7));
    cr_expect_not(accepts("vector_add_f32", &a, &b, 1, nextafterf(7, 8)));
}
