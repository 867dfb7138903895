/* Each refusal, with its status and its sentence. No address here is ever read. */
#include "device.h"

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
#define AT(address, count) {.buffer = {(void *)(address), (count)}}
#define A(count) AT(0x10000000, count)
#define B(count) AT(0x20000000, count)
#define C(count) AT(0x30000000, count)
#define WS AT(0x40000000, ICFFI_WORKSPACE_BYTES)
#define FAR(number, count) AT((uint64_t)(number) << 56U, count)
#define SHAPE(outer, length, inner) {.u64 = (outer)}, {.u64 = (length)}, {.u64 = (inner)}
#define CHOSEN {0}
#define LINE(grid, block) {grid, 1, 1, block, 1, 1, 0, NULL}
#define SHARED(bytes) {.shared_mem_bytes = (bytes)}

typedef struct {
    const char *kernel;
    icffi_launch_params p;
    icffi_value values[MAX_ARGUMENTS];
    const char *cause;
} Case;

static const Case invalid_values[] = {
    {"sum_f32", CHOSEN, {AT(0, 4), B(1), WS}, "in is NULL but has 4 elements"},
    {"sum_f32", CHOSEN, {A(4), AT(0, 1), WS}, "out is NULL but has 1 element"},
    {"sum_f32", CHOSEN, {AT(0x1002, 4), B(1), WS}, "in at 0x1002 is not aligned to 4 bytes"},
    {"daxpy_f64", CHOSEN, {A(4), AT(0x1004, 4)}, "y at 0x1004 is not aligned to 8 bytes"},
    {"max_f32", CHOSEN, {A(1ULL << 62U), B(1), WS},
     "in has 4611686018427387904 elements, which overflow the address space"},
    {"max_f32", CHOSEN, {AT(UINTPTR_MAX - 15, 5), B(1), WS},
     "in has 5 elements, which overflow the address space"},

    {"vector_add_f32", CHOSEN, {A(4), B(3), C(4)}, "b has length 3 but a has length 4"},
    {"fma_chain_f32", CHOSEN, {A(4), B(5), C(5)}, "b has length 5 but a has length 4"},
    {"saxpy_f32", CHOSEN, {A(4), B(5)}, "y has length 5 but x has length 4"},
    {"saxpy_f32", CHOSEN, {A(0), B(1)}, "y has length 1 but x has length 0"},
    {"vector_add_f32", CHOSEN, {A(4), B(4), C(3)}, "out has 3 elements; 4 are needed"},
    {"scale_f32", CHOSEN, {A(2), B(1)}, "out has 1 element; 2 are needed"},
    {"sum_f32", CHOSEN, {A(0), AT(0, 0), WS}, "out has 0 elements; 1 is needed"},
    {"reduce_sum_f32", CHOSEN, {A(0), B(0)}, "out has 0 elements; 1 is needed"},
    {"reduce_sum_f32", CHOSEN, {A(1025), B(2)}, "out has 2 elements; 3 are needed"},
    {"reduce_max_f32", LINE(9, 256), {A(1025), B(8)}, "out has 8 elements; 9 are needed"},

    {"dot_f16", CHOSEN, {A(4), B(3), C(1), WS}, "b has length 3 but a has length 4"},
    {"dot_f64", CHOSEN, {A(4), B(4), C(0), WS}, "out has 0 elements; 1 is needed"},
    {"argmax_u8", CHOSEN, {A(4), B(0), C(1), WS}, "value has 0 elements; 1 is needed"},
    {"argmin_u8", CHOSEN, {A(4), B(1), C(0), WS}, "index has 0 elements; 1 is needed"},
    {"argmax_i64", CHOSEN, {A(4), B(1), B(1), WS}, "index overlaps value"},
    {"stats_i8", CHOSEN, {A(4), AT(0x1004, 1), WS}, "out at 0x1004 is not aligned to 8 bytes"},
    {"stats_i8", CHOSEN, {A(4), AT(0x0fffffd8, 1), WS}, "out overlaps in"},
    {"sum_exact_bf16", CHOSEN, {A(4), B(0), WS}, "out has 0 elements; 1 is needed"},
    {"sum_exact_partial_f32", CHOSEN, {A(4), B(127), WS}, "partial has 127 elements; 128 are needed"},
    {"sum_exact_round_f32", CHOSEN, {A(127), B(1)}, "partial has length 127; it must be 128"},
    {"sum_exact_round_f64", CHOSEN, {A(256), B(1)}, "partial has length 256; it must be 128"},
    {"sum_exact_round_f64", CHOSEN, {A(128), B(0)}, "out has 0 elements; 1 is needed"},

    {"sum_axis_f32", CHOSEN, {A(23), B(8), WS, SHAPE(2, 3, 4)},
     "in has length 23 but outer * length * inner is 2 * 3 * 4"},
    {"min_axis_u8", CHOSEN, {A(25), B(8), WS, SHAPE(2, 3, 4)},
     "in has length 25 but outer * length * inner is 2 * 3 * 4"},
    {"sum_axis_f32", CHOSEN, {A(1), B(8), WS, SHAPE(0, 3, 4)},
     "in has length 1 but outer * length * inner is 0 * 3 * 4"},
    {"sum_axis_f32", CHOSEN, {A(0), B(8), WS, SHAPE(2, 1ULL << 63U, 1)},
     "outer * length * inner is 2 * 9223372036854775808 * 1, which overflows"},
    {"sum_axis_f32", CHOSEN, {A(0), B(8), WS, SHAPE(1ULL << 32U, 0, 1ULL << 32U)},
     "outer * length * inner is 4294967296 * 0 * 4294967296, which overflows"},
    {"sum_axis_f32", CHOSEN, {A(24), B(7), WS, SHAPE(2, 3, 4)}, "out has 7 elements; 8 are needed"},
    {"stats_axis_f16", CHOSEN, {A(0), B(7), WS, SHAPE(2, 0, 4)}, "out has 7 elements; 8 are needed"},
    {"argmax_axis_f32", CHOSEN, {A(24), B(7), C(8), WS, SHAPE(2, 3, 4)}, "value has 7 elements; 8 are needed"},
    {"argmin_axis_i8", CHOSEN, {A(24), B(8), C(7), WS, SHAPE(2, 3, 4)}, "index has 7 elements; 8 are needed"},
    {"max_axis_f32", CHOSEN, {A(8), A(8), WS, SHAPE(8, 1, 1)}, "out overlaps in"},
    {"max_axis_f32", CHOSEN, {A(8), B(8), C(9), SHAPE(8, 1, 1)}, "ws has 9 bytes; 4194304 are needed"},
    {"max_axis_u8", CHOSEN, {FAR(1, (1ULL << 42U) + 1), B(1), WS, SHAPE(1, (1ULL << 42U) + 1, 1)},
     "in has 4398046511105 bytes; the limit is 4 TiB"},
    {"sum_axis_u8", CHOSEN, {A(0), FAR(2, 1ULL << 40U), WS, SHAPE(1ULL << 40U, 0, 1)},
     "out has 8796093022208 bytes; the limit is 4 TiB"},

    {"sum_segments_f32", CHOSEN, {A(9), AT(0, 4), C(3), WS}, "offsets is NULL but has 4 elements"},
    {"sum_segments_f32", CHOSEN, {A(9), AT(0x1004, 4), C(3), WS}, "offsets at 0x1004 is not aligned to 8 bytes"},
    {"sum_segments_f32", CHOSEN, {A(9), B(4), C(2), WS}, "out has 2 elements; 3 are needed"},
    {"norm2_segments_f64", CHOSEN, {A(0), B(2), C(0), WS}, "out has 0 elements; 1 is needed"},
    {"argmax_segments_u8", CHOSEN, {A(9), B(4), C(2), FAR(1, 3), WS}, "value has 2 elements; 3 are needed"},
    {"argmin_segments_f16", CHOSEN, {A(9), B(4), C(3), FAR(1, 2), WS}, "index has 2 elements; 3 are needed"},
    {"sum_segments_i64", CHOSEN, {A(9), B(4), B(3), WS}, "out overlaps offsets"},
    {"argmax_segments_f32", CHOSEN, {A(9), B(4), C(3), B(3), WS}, "index overlaps offsets"},
    {"sum_segments_f32", CHOSEN, {A(9), AT(0x40000008, 4), C(3), WS}, "ws overlaps offsets"},
    {"sum_segments_f32", CHOSEN, {A(0), B(0), C(0), AT(0, 0)}, "ws has 0 bytes; 4194304 are needed"},
    {"sum_segments_f32", CHOSEN, {FAR(1, (1ULL << 40U) + 1), B(4), C(3), WS},
     "in has 4398046511108 bytes; the limit is 4 TiB"},
    {"max_segments_u8", CHOSEN, {A(9), FAR(1, (1ULL << 39U) + 1), FAR(2, 1ULL << 39U), WS},
     "offsets has 4398046511112 bytes; the limit is 4 TiB"},
    {"check_offsets_i64", CHOSEN, {A(0), B(0), WS}, "first_bad has 0 elements; 1 is needed"},
    {"check_offsets_i64", CHOSEN, {A(4), A(1), WS}, "first_bad overlaps offsets"},
    {"check_offsets_i64", CHOSEN, {A(4), B(1), C(0)}, "ws has 0 bytes; 4194304 are needed"},

    {"sum_f32", CHOSEN, {A(4), B(1), AT(0, 0)}, "ws has 0 bytes; 4194304 are needed"},
    {"sum_f32", CHOSEN, {A(0), B(1), C(4194303)}, "ws has 4194303 bytes; 4194304 are needed"},
    {"sum_f32", CHOSEN, {A(4), B(1), AT(0x1008, 4194304)}, "ws at 0x1008 is not aligned to 16 bytes"},
    {"sum_f32", CHOSEN, {A(4), B(1), AT(0, 4194304)}, "ws is NULL but has 4194304 elements"},

    {"sum_f32", CHOSEN, {A(4), A(1), WS}, "out overlaps in"},
    {"sum_f32", CHOSEN, {AT(0x403ffffc, 4), B(1), WS}, "ws overlaps in"},
    {"sum_f32", CHOSEN, {A(4), AT(0x40000000, 1), WS}, "ws overlaps out"},
    {"reduce_sum_f32", CHOSEN, {A(1024), A(1024)}, "out overlaps in"},
    {"scale_f32", CHOSEN, {A(4), AT(0x1000000c, 4)}, "out overlaps x but starts elsewhere"},
    {"scale_f32", CHOSEN, {A(4), AT(0x0ffffff4, 4)}, "out overlaps x but starts elsewhere"},
    {"vector_add_f32", CHOSEN, {A(4), AT(0x10000004, 4), A(4)}, "out overlaps b but starts elsewhere"},
    {"daxpy_f64", CHOSEN, {A(4), AT(0x10000008, 4)}, "y overlaps x but starts elsewhere"},
};

static const Case invalid_configurations[] = {
    {"scale_f32", {1, 0, 0, 256, 0, 0, 0, NULL}, {A(4), B(4)},
     "grid (1, 0, 0) and block (256, 0, 0) are partly zero; set all six or none"},
    {"scale_f32", LINE(0, 256), {A(0), B(0)},
     "grid (0, 1, 1) and block (256, 1, 1) are partly zero; set all six or none"},
    {"scale_f32", {.block_z = 1}, {A(4), B(4)},
     "grid (0, 0, 0) and block (0, 0, 1) are partly zero; set all six or none"},
    {"scale_f32", {1, 2, 1, 32, 1, 1, 0, NULL}, {A(4), B(4)},
     "grid (1, 2, 1) and block (32, 1, 1) are not one-dimensional; y and z must be 1"},
    {"reduce_sum_f32", {1, 1, 1, 256, 1, 3, 0, NULL}, {A(4), B(4)},
     "grid (1, 1, 1) and block (256, 1, 3) are not one-dimensional; y and z must be 1"},
    {"scale_f32", LINE(1, 1025), {A(4), B(4)}, "block_x is 1025; the limit is 1024"},
    {"scale_f32", LINE(1U << 31U, 32), {A(4), B(4)}, "grid_x is 2147483648; the limit is 2147483647"},
    {"scale_f32", SHARED(49153), {A(4), B(4)}, "shared_mem_bytes is 49153; the limit is 49152"},
    {"reduce_sum_f32", LINE(1, 128), {A(4), B(1)}, "block_x is 128; it must be 256"},
    {"reduce_max_f32", LINE(2, 256), {A(1025), B(3)}, "grid_x is 2; 1025 elements need at least 3"},
    {"sum_f32", LINE(1, 256), {A(4), B(1), WS},
     "this kernel plans its own launch; grid, block and shared_mem_bytes must be 0"},
    {"sum_axis_f32", LINE(1, 256), {A(4), B(2), WS, SHAPE(2, 2, 1)},
     "this kernel plans its own launch; grid, block and shared_mem_bytes must be 0"},
    {"sum_segments_f32", SHARED(4), {A(4), B(0), C(0), WS},
     "this kernel plans its own launch; grid, block and shared_mem_bytes must be 0"},
    {"check_offsets_i64", LINE(1, 32), {A(4), B(1), WS},
     "this kernel plans its own launch; grid, block and shared_mem_bytes must be 0"},
    {"max_f32", SHARED(4), {A(4), B(1), WS},
     "this kernel plans its own launch; grid, block and shared_mem_bytes must be 0"},
};

/* The other side of each limit. */
static const Case accepted[] = {
    {"sum_f32", CHOSEN, {AT(0, 0), B(1), WS}, NULL},
    {"sum_f32", SHARED(1ULL << 32U), {AT(0x1004, 4), B(9), C(5000000)}, NULL},
    {"sum_f32", CHOSEN, {A(4), AT(0x10000010, 1), WS}, NULL},
    {"sum_f32", CHOSEN, {AT(0x40400000, 4), AT(0x3ffffffc, 1), WS}, NULL},
    {"sum_f32", CHOSEN, {AT(0x40000010, 0), B(1), WS}, NULL},
    {"dot_f32", CHOSEN, {A(4), A(4), B(1), WS}, NULL},
    {"stats_u8", CHOSEN, {AT(0x1001, 4), AT(0x2008, 1), WS}, NULL},
    {"sum_exact_partial_f16", CHOSEN, {A(4), B(129), WS}, NULL},
    {"sum_axis_f32", CHOSEN, {A(24), B(9), WS, SHAPE(2, 3, 4)}, NULL},
    {"sum_axis_f32", CHOSEN, {AT(0, 0), AT(0, 0), WS, SHAPE(0, UINT64_MAX, UINT64_MAX)}, NULL},
    {"sum_axis_f32", CHOSEN, {AT(0, 0), AT(0, 0), WS, SHAPE(UINT64_MAX, UINT64_MAX, 0)}, NULL},
    {"max_axis_u8", CHOSEN, {FAR(1, 1ULL << 42U), FAR(2, 1ULL << 42U), WS, SHAPE(1ULL << 42U, 1, 1)}, NULL},
    {"sum_segments_f32", CHOSEN, {AT(0, 0), AT(0, 0), AT(0, 0), WS}, NULL},
    {"sum_segments_f32", CHOSEN, {A(9), B(1), AT(0, 0), WS}, NULL},
    {"sum_segments_i64", CHOSEN, {A(9), A(9), B(8), WS}, NULL},
    {"max_segments_u8", CHOSEN, {FAR(1, 1ULL << 42U), FAR(2, 1ULL << 39U), FAR(3, 1ULL << 39U), WS}, NULL},
    {"check_offsets_i64", CHOSEN, {AT(0, 0), B(1), WS, {.u64 = UINT64_MAX}}, NULL},
    {"vector_add_f32", CHOSEN, {AT(0, 0), AT(0, 0), AT(0, 0)}, NULL},
    {"vector_add_f32", CHOSEN, {A(4), A(4), A(4)}, NULL},
    {"vector_add_f32", CHOSEN, {A(4), AT(0x10000004, 4), C(9)}, NULL},
    {"saxpy_f32", LINE(INT32_MAX, 1024), {A(4), A(4)}, NULL},
    {"scale_f32", SHARED(49152 + (7ULL << 32U)), {A(4), A(5)}, NULL},
    {"reduce_sum_f32", LINE(2, 256), {A(1024), B(2)}, NULL},
    {"reduce_max_f32", LINE(1, 256), {AT(0, 0), B(1)}, NULL},
};
// clang-format on

#define FOR_EACH_CASE(cases)                                                                       \
    for (const Case *c = (cases); c < (cases) + (sizeof(cases) / sizeof(Case)); c++)

static cudaError_t explain(const Case *c, char *cause, uint64_t capacity) {
    const uint32_t kernel = kernel_named(c->kernel);
    return icffi_explain(kernel, &c->p, c->values, kernel_info(kernel)->argument_count, cause,
                         capacity);
}

static cudaError_t invoke(const Case *c) {
    const uint32_t kernel = kernel_named(c->kernel);
    return icffi_invoke(kernel, &c->p, c->values, kernel_info(kernel)->argument_count);
}

static void expect_refusal(const Case *c, cudaError_t status) {
    char cause[200];
    cr_assert_eq(explain(c, cause, sizeof cause), status, "%s", c->cause);
    cr_expect_str_eq(cause, c->cause);
    cr_expect_eq(invoke(c), status, "%s", c->cause);
}

Test(refusals, of_values) {
    FOR_EACH_CASE(invalid_values) {
        expect_refusal(c, cudaErrorInvalidValue);
    }
}

Test(refusals, of_geometry) {
    FOR_EACH_CASE(invalid_configurations) {
        expect_refusal(c, cudaErrorInvalidConfiguration);
    }
}

Test(refusals, stop_at_the_limits) {
    FOR_EACH_CASE(accepted) {
        char cause[200];
        cr_expect_eq(explain(c, cause, sizeof cause), icffi_preload(NULL), "%s", cause);
    }
}

Test(refusals, of_invoke_itself) {
    const Case *c = &accepted[0];
    const uint32_t sum = kernel_named("sum_f32");
    char cause[200];
    cr_expect_eq(icffi_explain(UINT32_MAX, &c->p, c->values, 3, cause, sizeof cause), 1);
    cr_expect_not_null(strstr(cause, "there is no kernel 4294967295; the count is "));
    cr_expect_eq(icffi_invoke(icffi_manifest()->kernel_count, &c->p, c->values, 3), 1);
    cr_expect_eq(icffi_explain(sum, &c->p, c->values, 2, cause, sizeof cause), 1);
    cr_expect_str_eq(cause, "sum_f32 takes 3 values, not 2");
    cr_expect_eq(icffi_explain(sum, NULL, c->values, 3, cause, sizeof cause), 1);
    cr_expect_str_eq(cause, "p is NULL");
    cr_expect_eq(icffi_explain(sum, &c->p, NULL, 3, cause, sizeof cause), 1);
    cr_expect_str_eq(cause, "values is NULL");
}

Test(refusals, a_cause_is_cut_to_the_callers_buffer) {
    char cause[8] = "1234567";
    cr_expect_eq(explain(&invalid_values[0], cause, 0), cudaErrorInvalidValue);
    cr_expect_str_eq(cause, "1234567");
    cr_expect_eq(explain(&invalid_values[0], cause, 6), cudaErrorInvalidValue);
    cr_expect_arr_eq(cause, "in is\0007", 8);
    cr_expect_eq(explain(&invalid_values[0], NULL, 0), cudaErrorInvalidValue);
}

static void make_bad_calls(void) {
    char bytes[8];
    icffi_event event = (icffi_event)bytes;
    const icffi_launch_params p = {0};
    cr_redirect_stderr();
    EXPECT_STATUS(1, icffi_scale_f32(p, (icffi_in_f32){NULL, 2}, (icffi_out_f32){NULL, 0}, 1));
    EXPECT_STATUS(1, explain(&invalid_values[0], NULL, 0));
    EXPECT_STATUS(1, icffi_device_count(NULL));
    EXPECT_STATUS(1, icffi_device_properties(0, NULL));
    EXPECT_STATUS(1, icffi_stream_create(0, NULL));
    EXPECT_STATUS(1, icffi_stream_create_beside(NULL, NULL));
    EXPECT_STATUS(1, icffi_stream_device(NULL, NULL));
    EXPECT_STATUS(1, icffi_stream_wait(NULL, NULL));
    EXPECT_STATUS(1, icffi_alloc(NULL, 1, NULL));
    EXPECT_STATUS(1, icffi_pinned_alloc(NULL, 1, NULL));
    EXPECT_STATUS(1, icffi_mailbox_acquire(NULL, NULL));
    EXPECT_STATUS(1, icffi_mailbox_release(&(char){0}));
    EXPECT_STATUS(1, icffi_copy(NULL, NULL, bytes, 1));
    EXPECT_STATUS(1, icffi_copy(NULL, bytes, NULL, 1));
    EXPECT_STATUS(1, icffi_copy(NULL, bytes, bytes + 3, 4));
    EXPECT_STATUS(1, icffi_copy(NULL, bytes, bytes + 4, UINT64_MAX));
    EXPECT_STATUS(1, icffi_memset(NULL, NULL, 0, 1));
    EXPECT_STATUS(1, icffi_memset(NULL, bytes, 0, UINT64_MAX));
    EXPECT_STATUS(1, icffi_event_create(NULL, NULL));
    EXPECT_STATUS(1, icffi_event_record(NULL, NULL));
    EXPECT_STATUS(1, icffi_event_query(NULL, &(uint32_t){0}));
    EXPECT_STATUS(1, icffi_event_query(event, NULL));
    EXPECT_STATUS(1, icffi_event_synchronize(NULL));
    EXPECT_STATUS(1, icffi_event_elapsed(NULL, event, &(float){0}));
    EXPECT_STATUS(1, icffi_event_elapsed(event, NULL, &(float){0}));
    EXPECT_STATUS(1, icffi_event_elapsed(event, event, NULL));
    EXPECT_STATUS(1, icffi_graph_end(NULL, NULL));
    EXPECT_STATUS(1, icffi_graph_launch(NULL, NULL));
    fclose(stderr);
}

Test(refusals, are_silent_by_default) {
    unsetenv("ICFFI_DEBUG");
    make_bad_calls();
    cr_assert_eq(fgetc(cr_get_redirected_stderr()), EOF);
}

Test(refusals, are_printed_under_icffi_debug) {
    char printed[2000] = "";
    setenv("ICFFI_DEBUG", "1", 1);
    make_bad_calls();
    cr_assert_gt(fread(printed, 1, sizeof printed - 1, cr_get_redirected_stderr()), 0);
    cr_assert_str_eq(printed, "icffi_scale_f32: x is NULL but has 2 elements\n"
                              "icffi_device_count: count is NULL\n"
                              "icffi_device_properties: info is NULL\n"
                              "icffi_stream_create: stream is NULL\n"
                              "icffi_stream_create_beside: stream is NULL\n"
                              "icffi_stream_device: device is NULL\n"
                              "icffi_stream_wait: event is NULL\n"
                              "icffi_alloc: ptr is NULL\n"
                              "icffi_pinned_alloc: ptr is NULL\n"
                              "icffi_mailbox_acquire: ptr is NULL\n"
                              "icffi_mailbox_release: ptr is not an acquired mailbox\n"
                              "icffi_copy: dst is NULL\n"
                              "icffi_copy: src is NULL\n"
                              "icffi_copy: dst overlaps src\n"
                              "icffi_copy: bytes overflows the address space\n"
                              "icffi_memset: dst is NULL\n"
                              "icffi_memset: bytes overflows the address space\n"
                              "icffi_event_create: event is NULL\n"
                              "icffi_event_record: event is NULL\n"
                              "icffi_event_query: event is NULL\n"
                              "icffi_event_query: done is NULL\n"
                              "icffi_event_synchronize: event is NULL\n"
                              "icffi_event_elapsed: start is NULL\n"
                              "icffi_event_elapsed: end is NULL\n"
                              "icffi_event_elapsed: milliseconds is NULL\n"
                              "icffi_graph_end: graph is NULL\n"
                              "icffi_graph_launch: graph is NULL\n");
}
