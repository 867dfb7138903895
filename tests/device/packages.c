/* Finding and calling the kernels of other packages. */
#include "device.h"

#include <string.h>

static const icffi_kernel_info *find(const char *file, const char *name) {
    const icffi_kernel_info *kernel = NULL;
    char cause[8] = "stale";
    MUST(icffi_package_find(built_file(file), name, &kernel, cause, sizeof cause));
    cr_assert_str_empty(cause);
    return kernel;
}

static void assert_not_found(const char *path, const char *name, const char *words) {
    const icffi_kernel_info *kernel = kernel_info(0);
    char cause[8192];
    char cut[4];
    EXPECT_STATUS(cudaErrorInvalidValue,
                  icffi_package_find(path, name, &kernel, cause, sizeof cause));
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_package_find(path, name, &kernel, cut, sizeof cut));
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_package_find(path, name, &kernel, NULL, 9));
    cr_expect_not_null(strstr(cause, words), "%s", cause);
    cr_expect(strlen(cut) == 3 && strncmp(cut, cause, 3) == 0);
    cr_expect_eq(kernel, kernel_info(0));
}

Test(packages, a_kernel_that_is_not_found_has_its_cause) {
    assert_not_found("/no/such.so", "k", "/no/such.so: cannot open shared object file");
    assert_not_found("libm.so.6", "k", "libm.so.6 has no icffi_package_manifest");
    assert_not_found(built_file("conform/libother-version.so"), "sound_f32",
                     "libother-version.so has ABI version 2; this library needs 1");
    /* It is linked to libicffi, which has this one. */
    assert_not_found(built_file("conform/libauthored.so"), "sum_f32",
                     "libauthored.so has no kernel sum_f32");
    assert_not_found("", "k", "the path is empty");
    assert_not_found(NULL, "k", "an argument is NULL");
    assert_not_found("libm.so.6", NULL, "an argument is NULL");
    EXPECT_STATUS(cudaErrorInvalidValue,
                  icffi_package_find(built_file("conform/libauthored.so"), "picky", NULL, NULL, 0));
}

static void assert_arguments(const icffi_kernel_info *kernel, const icffi_argument_info *expected,
                             uint32_t count) {
    cr_assert_eq(kernel->argument_count, count);
    for (uint32_t i = 0; i < count; i++) {
        const icffi_argument_info *found = &kernel->arguments[i];
        cr_expect_str_eq(found->name, expected[i].name);
        cr_expect(found->role == expected[i].role && found->type == expected[i].type &&
                      found->element_size == expected[i].element_size,
                  "%s", found->name);
    }
}

Test(packages, the_authors_header_deduces_roles_and_types) {
    const icffi_kernel_info *tally = find("conform/libauthored.so", "tally_f32");
    const icffi_kernel_info *picky = find("conform/libauthored.so", "picky");
    cr_expect_str_eq(tally->symbol, "icffi_tally_f32");
    cr_expect_str_eq(tally->sample, "total=2");
    cr_expect(tally->geometry == ICFFI_GEOMETRY_NONE && picky->geometry == ICFFI_GEOMETRY_GIVEN);
    assert_arguments(
        tally,
        (const icffi_argument_info[]){{"x", ICFFI_ROLE_IN, ICFFI_TYPE_F32, 4},
                                      {"total", ICFFI_ROLE_IN_OUT, ICFFI_TYPE_F32, 4},
                                      {"ws", ICFFI_ROLE_WORKSPACE, ICFFI_TYPE_U8, 1},
                                      {"weight", ICFFI_ROLE_SCALAR, ICFFI_TYPE_F32, 4}},
        4);
    assert_arguments(picky,
                     (const icffi_argument_info[]){{"halves", ICFFI_ROLE_IN, ICFFI_TYPE_F16, 2},
                                                   {"brains", ICFFI_ROLE_IN, ICFFI_TYPE_BF16, 2},
                                                   {"out", ICFFI_ROLE_OUT, ICFFI_TYPE_I64, 8},
                                                   {"i8", ICFFI_ROLE_SCALAR, ICFFI_TYPE_I8, 1},
                                                   {"u8", ICFFI_ROLE_SCALAR, ICFFI_TYPE_U8, 1},
                                                   {"i32", ICFFI_ROLE_SCALAR, ICFFI_TYPE_I32, 4},
                                                   {"u32", ICFFI_ROLE_SCALAR, ICFFI_TYPE_U32, 4},
                                                   {"i64", ICFFI_ROLE_SCALAR, ICFFI_TYPE_I64, 8},
                                                   {"u64", ICFFI_ROLE_SCALAR, ICFFI_TYPE_U64, 8},
                                                   {"f32", ICFFI_ROLE_SCALAR, ICFFI_TYPE_F32, 4},
                                                   {"f64", ICFFI_ROLE_SCALAR, ICFFI_TYPE_F64, 8}},
                     11);
}

static CUcontext seen;

static cudaError_t note_context(const icffi_launch_params *p, const icffi_value *values) {
    seen = current_context();
    return (cudaError_t)(p->grid_x + values[0].u32);
}

Test(packages, a_call_has_its_streams_context_and_leaves_the_threads) {
    const icffi_kernel_info kernel = {
        .name = "k", .symbol = "icffi_k", .argument_count = 1, .invoke = note_context};
    const icffi_launch_params p = {.grid_x = 2, .stream = new_stream(CU_STREAM_NON_BLOCKING)};
    const icffi_value value = {.u32 = 40};
    CUcontext primary = current_context();
    CUcontext others[] = {create_context(), NULL};
    MUST(CU(cuCtxPopCurrent)(&others[0]));
    for (size_t i = 0; i < 2; i++) {
        MUST(CU(cuCtxSetCurrent)(others[i]));
        EXPECT_STATUS(42, icffi_package_invoke(&kernel, &p, &value, 1));
        cr_expect(seen == primary && current_context() == others[i]);
        seen = NULL;
    }
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_package_invoke(&kernel, &p, &value, 2));
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_package_invoke(&kernel, &p, NULL, 1));
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_package_invoke(&kernel, NULL, &value, 1));
    EXPECT_STATUS(cudaErrorInvalidValue, icffi_package_invoke(NULL, &p, &value, 1));
    cr_expect_null(seen);
}

Test(packages, the_example_computes_in_a_context_that_is_not_current) {
    need_gpu("the example uses cudart");
    struct {
        float bias[2], rows[4];
    } host = {{1, -2}, {-1, 0.5F, 0, 3}}, *on = NULL;
    icffi_launch_params p = {1, 1, 1, 32, 1, 1, 0, NULL};
    CUcontext context = create_context();
    MUST(icffi_stream_create_beside(NULL, &p.stream));
    MUST(CU(cuCtxPopCurrent)(&context));
    MUST(icffi_alloc(p.stream, sizeof host, (void **)&on));
    MUST(icffi_copy(p.stream, on, &host, sizeof host));
    const icffi_value rows = {.buffer = {on->rows, 4}};
    MUST(icffi_package_invoke(find("../examples/libclamp.so", "add_bias_f32"), &p,
                              (icffi_value[]){{.buffer = {on->bias, 2}}, rows, {.f32 = 0.125F}},
                              3));
    MUST(icffi_package_invoke(find("../examples/libclamp.so", "clamp_f32"), &p,
                              (icffi_value[]){rows, rows}, 2));
    download(p.stream, &host, on, sizeof host);
    cr_expect_arr_eq(host.rows, ((float[]){0, 0.25F, 0.125F, 1}), sizeof host.rows);
    cr_expect_null(current_context());
}
