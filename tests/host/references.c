/* The references give worked answers, and their comparison can fail. */
#include "trial.h"

#include <criterion/criterion.h>
#include <math.h>

static bool accepts(const char *kernel, const float *a, const float *b, uint64_t len, float got) {
    const HostCall call = {.kernel = kernel_info(kernel_named(kernel)), {a, b}, len, {.u32 = 2}};
    char words[WORDS_BYTES];
    return are_right(&call, (const void *[]){&got, &got, &got}, 1, words);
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

Test(references, of_norms_exponentials_products_and_exact_sums) {
    const float terms[] = {3, -4, 1e30F, -1e30F};
    cr_expect(accepts("norm2_f32", terms, NULL, 2, 5));
    cr_expect_not(accepts("norm2_f32", terms, NULL, 2, 5.0001F));
    cr_expect(accepts("logsumexp_f32", terms, NULL, 2, 3.0009115F));
    cr_expect_not(accepts("logsumexp_f32", terms, NULL, 2, 3.001F));
    cr_expect(accepts("dot_f32", terms, terms + 1, 1, -12));
    cr_expect_not(accepts("dot_f32", terms, terms + 1, 1, -12.001F));
    cr_expect(accepts("sum_exact_f32", terms, NULL, 4, -1));
    cr_expect_not(accepts("sum_exact_f32", terms, NULL, 4, nextafterf(-1, 0)));
}

Test(references, hold_each_number_of_a_result) {
    const float elements[] = {1, 3, NAN, 3};
    HostCall call = {.kernel = kernel_info(kernel_named("stats_f32")), {elements}, 4};
    char words[WORDS_BYTES];
    for (size_t wrong = 0; wrong <= STATS_FIELDS; wrong++) {
        icffi_stats got = {3 + (wrong == 0), 7, 7.0 / 3, 8.0 / 9, 1, 3};
        double *const fields[] = {&got.sum, &got.mean, &got.variance, &got.min, &got.max};
        if (wrong > 0 && wrong < STATS_FIELDS) {
            *fields[wrong - 1] *= 1.00002;
        }
        cr_expect_eq(are_right(&call, (const void *[]){NULL, &got}, 1, words),
                     wrong == STATS_FIELDS);
    }
    call.kernel = kernel_info(kernel_named("argmax_f32"));
    cr_expect(are_right(&call, (const void *[]){NULL, &elements[2], &(int64_t){2}}, 1, words));
    cr_expect_not(are_right(&call, (const void *[]){NULL, &elements[2], &(int64_t){1}}, 1, words));
    cr_expect_str_eq(words, "number 1 of result 0 is 1, not 2");
}

Test(references, of_rows_columns_and_segments_take_each_as_a_whole_array) {
    const float elements[] = {1, 2, 4, 8, 16, 32, 64, 128};
    char words[WORDS_BYTES];
    HostCall call = {
        .kernel = kernel_info(kernel_named("sum_axis_f32")), {elements}, 8, .axis = {2, 2, 2}};
    cr_expect(are_right(&call, (const void *[]){NULL, (float[]){5, 10, 80, 160}}, 4, words));
    cr_expect_not(are_right(&call, (const void *[]){NULL, (float[]){5, 10, 80, 192}}, 4, words));
    cr_expect_str_eq(words, "number 0 of result 3 is 192, not 160");

    call.kernel = kernel_info(kernel_named("argmax_segments_f32"));
    call.inputs[1] = (const int64_t[]){1, 4, 4, 6};
    const float largest[] = {8, -INFINITY, 32};
    cr_expect(
        are_right(&call, (const void *[]){NULL, NULL, largest, (int64_t[]){2, -1, 1}}, 3, words));
    cr_expect_not(
        are_right(&call, (const void *[]){NULL, NULL, largest, (int64_t[]){2, -1, 5}}, 3, words));
}

Test(references, each_half_is_written_as_it_is_read) {
    for (uint32_t bits = 0; bits < 2 * 65536; bits++) {
        const icffi_type type = bits / 65536;
        const long double value = number_at(&(uint16_t){(uint16_t)bits}, type, 0);
        uint16_t written = 0;
        set_element(&written, type, 0, value);
        cr_assert(isnan(value) ? isnan(number_at(&written, type, 0)) : written == (uint16_t)bits);
    }
}
