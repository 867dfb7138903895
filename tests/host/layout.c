/* Sizes, offsets and the manifest, against figures written out here. */
#include "trial.h"

#include <criterion/criterion.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static void assert_layout(const char *type, const char *field, uint64_t offset, uint64_t size,
                          uint64_t alignment) {
    const icffi_manifest_info *manifest = icffi_manifest();
    char name[64];
    snprintf(name, sizeof name, "%s%s", type, field);
    for (uint32_t i = 0; i < manifest->layout_count; i++) {
        const icffi_layout_info *layout = &manifest->layouts[i];
        if (strcmp(layout->name, name) == 0) {
            cr_assert(layout->offset == offset && layout->size == size &&
                          layout->alignment == alignment,
                      "%s", name);
            return;
        }
    }
    cr_assert_fail("the manifest has no %s", name);
}

Test(layout, of_the_launch_parameters) {
    const char *fields[] = {".grid_x", ".grid_y", ".grid_z", ".block_x", ".block_y", ".block_z"};
    assert_layout("icffi_launch_params", "", 0, 40, 8);
    for (uint64_t i = 0; i < 6; i++) {
        assert_layout("icffi_launch_params", fields[i], 4 * i, 4, 4);
    }
    assert_layout("icffi_launch_params", ".shared_mem_bytes", 24, 8, 8);
    assert_layout("icffi_launch_params", ".stream", 32, 8, 8);
}

Test(layout, of_every_buffer) {
    const char *types[] = {"f16", "bf16", "f32", "f64", "i8",   "u8",
                           "i32", "u32",  "i64", "u64", "stats"};
    for (size_t i = 0; i < 2 * 11UL; i++) {
        char buffer[32];
        snprintf(buffer, sizeof buffer, "icffi_%s_%s", i % 2 ? "in" : "out", types[i / 2]);
        assert_layout(buffer, "", 0, 16, 8);
        assert_layout(buffer, ".ptr", 0, 8, 8);
        assert_layout(buffer, ".len", 8, 8, 8);
    }
    assert_layout("icffi_value", "", 0, 16, 8);
}

Test(layout, of_the_stats) {
    const char *fields[] = {".count", ".sum", ".mean", ".variance", ".min", ".max"};
    assert_layout("icffi_stats", "", 0, 48, 8);
    for (uint64_t i = 0; i < 6; i++) {
        assert_layout("icffi_stats", fields[i], 8 * i, 8, 8);
    }
}

Test(layout, of_the_device_info) {
    assert_layout("icffi_device_info", "", 0, 288, 8);
    assert_layout("icffi_device_info", ".name", 0, 256, 1);
    assert_layout("icffi_device_info", ".memory_bytes", 256, 8, 8);
    assert_layout("icffi_device_info", ".l2_bytes", 264, 8, 8);
    assert_layout("icffi_device_info", ".multiprocessors", 272, 4, 4);
    assert_layout("icffi_device_info", ".compute_major", 276, 4, 4);
    assert_layout("icffi_device_info", ".compute_minor", 280, 4, 4);
}

Test(layout, versions_and_the_workspace) {
    cr_assert_eq(icffi_abi_version(), 1);
    cr_assert_eq(icffi_manifest()->abi_version, 1);
    cr_assert_eq(icffi_workspace_bytes(), 4ULL << 20U);
    cr_assert_str_eq(icffi_version(), PROJECT_VERSION);
}

Test(manifest, describes_each_argument) {
    const icffi_kernel_info *daxpy = kernel_info(kernel_named("daxpy_f64"));
    const icffi_argument_info expected[] = {{"x", ICFFI_ROLE_IN, ICFFI_TYPE_F64, 8},
                                            {"y", ICFFI_ROLE_IN_OUT, ICFFI_TYPE_F64, 8},
                                            {"alpha", ICFFI_ROLE_SCALAR, ICFFI_TYPE_F64, 8}};
    cr_assert_str_eq(daxpy->operation, "daxpy");
    cr_assert(daxpy->type == ICFFI_TYPE_F64 && daxpy->geometry == ICFFI_GEOMETRY_ANY);
    cr_assert_eq(daxpy->argument_count, 3);
    for (uint32_t i = 0; i < 3; i++) {
        const icffi_argument_info *argument = &daxpy->arguments[i];
        cr_assert_str_eq(argument->name, expected[i].name);
        cr_assert(argument->role == expected[i].role && argument->type == expected[i].type);
        cr_assert_eq(argument->element_size, expected[i].element_size);
    }
}

Test(manifest, each_kernel_is_exported_found_by_name_and_has_a_reference) {
    cr_assert_geq(icffi_manifest()->kernel_count, 232);
    FOR_EACH_KERNEL(i) {
        const icffi_kernel_info *kernel = kernel_info(i);
        cr_assert_not_null(dlsym(RTLD_DEFAULT, kernel->symbol), "%s", kernel->name);
        cr_assert_eq(kernel_named(kernel->name), i);
        cr_assert(find_reference(kernel->operation), "%s has no reference", kernel->name);
        /* The overlap check relies on this order: inputs, outputs, workspace, scalars. */
        for (uint32_t j = 1; j < kernel->argument_count; j++) {
            cr_assert_leq(kernel->arguments[j - 1].role, kernel->arguments[j].role);
        }
    }
}

Test(manifest, an_unknown_name_is_refused) {
    uint32_t kernel = 77;
    cr_assert_eq(icffi_find_kernel("sum", &kernel), cudaErrorInvalidValue);
    cr_assert_eq(icffi_find_kernel(NULL, &kernel), cudaErrorInvalidValue);
    cr_assert_eq(icffi_find_kernel("sum_f32", NULL), cudaErrorInvalidValue);
    cr_assert_eq(kernel, 77);
}
