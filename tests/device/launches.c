/* What a kernel call does to its stream. */
#include "device.h"

#include <stdlib.h>
#include <string.h>

Test(launches, a_first_call_returns_while_its_stream_is_blocked) {
    const Rig rig = rig_on_new_stream();
    const Rig onlooker = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        Trial trial;
        Gate gate;
        open_trial(&trial, &rig, ordinary_spec(kernel));
        close_gate(&gate, rig.stream);
        MUST(launch_trial(&trial));
        cr_assert_eq(CU(cuStreamQuery)(rig.stream), CUDA_ERROR_NOT_READY);

        trial.p.stream = onlooker.stream;
        assert_no_complaint(verify_untouched(&trial));
        trial.p.stream = rig.stream;
        open_gate(&gate);
        assert_no_complaint(verify_trial(&trial));
        close_trial(&trial);
    }
}

enum { CHAIN_ROUNDS = 60, CHAIN_RESULTS = 3 };

typedef struct {
    Rig rig;
    uint64_t len;
    float *ones, *x, *y, *tiles, *results;
} Chain;

static float *device_floats(icffi_stream stream, uint64_t len, float value) {
    void *device = NULL;
    MUST(icffi_alloc(stream, len * sizeof value, &device));
    upload_repeated(stream, device, len * sizeof value, &value, sizeof value);
    return device;
}

/* Each call reads what the one before wrote, or overwrites what it read, often from another
 * block. In round r, x is r + 1 everywhere and y is twice that. */
static void enqueue_chain(const Chain *chain) {
    const icffi_launch_params p = {.stream = chain->rig.stream};
    const icffi_launch_params few_blocks = {5, 1, 1, 96, 1, 1, 0, p.stream};
    const icffi_out_u8 ws = {chain->rig.workspace, ICFFI_WORKSPACE_BYTES};
    const uint64_t len = chain->len;
    const icffi_in_f32 x = {chain->x, len};
    const icffi_in_f32 y = {chain->y, len};
    const icffi_in_f32 tiles = {chain->tiles, (len + 511) / 512};
    MUST(icffi_copy(p.stream, chain->x, chain->ones, len * sizeof(float)));
    for (size_t round = 0; round < CHAIN_ROUNDS; round++) {
        float *results = chain->results + (round * CHAIN_RESULTS);
        MUST(icffi_scale_f32(round % 8 ? p : few_blocks, x, (icffi_out_f32){chain->y, len}, 2));
        MUST(icffi_sum_f32(p, y, (icffi_out_f32){&results[0], 1}, ws));
        MUST(icffi_max_f32(p, x, (icffi_out_f32){&results[1], 1}, ws));
        MUST(icffi_saxpy_f32(p, (icffi_in_f32){chain->ones, len}, (icffi_out_f32){chain->x, len},
                             1));
        MUST(icffi_reduce_sum_f32(p, x, (icffi_out_f32){chain->tiles, tiles.len}));
        MUST(icffi_sum_f32(p, tiles, (icffi_out_f32){&results[2], 1}, ws));
    }
}

static void check_chain(const Chain *chain) {
    static const float zeros[CHAIN_ROUNDS][CHAIN_RESULTS];
    float results[CHAIN_ROUNDS][CHAIN_RESULTS];
    MUST(icffi_copy(chain->rig.stream, results, chain->results, sizeof results));
    MUST(icffi_copy(chain->rig.stream, chain->results, zeros, sizeof zeros));
    MUST(icffi_stream_synchronize(chain->rig.stream));
    for (int round = 0; round < CHAIN_ROUNDS; round++) {
        const double len = (double)chain->len;
        const Expected expected[] = {{2 * (round + 1) * len, 0, false},
                                     {round + 1, 0, false},
                                     {(round + 2) * len, 0, false}};
        for (int i = 0; i < CHAIN_RESULTS; i++) {
            cr_assert(is_as_expected(results[round][i], expected[i]),
                      "len %.0f, round %d: %d is %f", len, round, i, results[round][i]);
        }
    }
}

Test(launches, work_runs_in_stream_order_and_in_graph_order) {
    /* Each sum is exact in f32: below 2^24, or of equal multiples of four. */
    static const uint64_t lengths[] = {3, 1000, 16384, 70001, 1U << 20U};
    const Rig rig = rig_on_new_stream();
    for (size_t i = 0; i < sizeof lengths / sizeof lengths[0]; i++) {
        const uint64_t len = lengths[i];
        const Chain chain = {rig,
                             len,
                             device_floats(rig.stream, len, 1),
                             device_floats(rig.stream, len, 0),
                             device_floats(rig.stream, len, 0),
                             device_floats(rig.stream, len, 0),
                             device_floats(rig.stream, (uint64_t)CHAIN_ROUNDS * CHAIN_RESULTS, 0)};
        icffi_graph graph = NULL;
        MUST(icffi_graph_begin(rig.stream));
        enqueue_chain(&chain);
        MUST(icffi_graph_end(rig.stream, &graph));
        for (int repeat = 0; repeat < repeats(10); repeat++) {
            enqueue_chain(&chain);
            check_chain(&chain);
            MUST(icffi_graph_launch(rig.stream, graph));
            check_chain(&chain);
        }
        MUST(icffi_graph_destroy(graph));
    }
}

Test(launches, a_graph_replays_on_new_data) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        Trial trial;
        icffi_graph graph = NULL;
        open_trial(&trial, &rig, ordinary_spec(kernel));
        MUST(icffi_graph_begin(rig.stream));
        MUST(launch_trial(&trial));
        MUST(icffi_graph_end(rig.stream, &graph));
        assert_no_complaint(verify_untouched(&trial));
        for (uint64_t replay = 0; replay < 20; replay++) {
            refill_trial(&trial, replay);
            MUST(icffi_graph_launch(rig.stream, graph));
            assert_no_complaint(verify_trial(&trial));
        }
        MUST(icffi_graph_destroy(graph));
        close_trial(&trial);
    }
}

Test(launches, the_workspace_may_hold_anything_and_is_not_left) {
    enum { BYTES = ICFFI_WORKSPACE_BYTES + (2 * GUARD_BYTES) + 16, START = GUARD_BYTES + 16 };
    Rig rig = rig_on_new_stream();
    char *before = must_allocate(BYTES);
    char *after = must_allocate(BYTES);
    char *device = NULL;
    MUST(icffi_alloc(rig.stream, BYTES, (void **)&device));
    rig.workspace = device + START;
    for (int dirt = 0; dirt < 3; dirt++) {
        memset(before, dirt ? 0xff : 0, BYTES);
        if (dirt == 2) {
            fill_elements(before, ICFFI_TYPE_F64, BYTES / sizeof(double), DATA_WIDE, 0);
        }
        FOR_EACH_KERNEL(kernel) {
            if (kernel_info(kernel)->geometry != ICFFI_GEOMETRY_NONE) {
                continue;
            }
            MUST(icffi_copy(rig.stream, device, before, BYTES));
            assert_right(&rig, ordinary_spec(kernel));
            assert_right(&rig, (Spec){.kernel = kernel, .len = 20000003, .data = DATA_INTEGERS});
            assert_right(&rig, ordinary_spec(kernel));
            download(rig.stream, after, device, BYTES);
            cr_assert_arr_eq(after, before, START);
            cr_assert_arr_eq(after + BYTES - GUARD_BYTES, before + BYTES - GUARD_BYTES,
                             GUARD_BYTES);
        }
    }
    free(before);
    free(after);
}

Test(launches, a_refused_call_writes_nothing_and_leaves_no_error_behind) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        Trial trial;
        open_trial(&trial, &rig, ordinary_spec(kernel));
        trial.values[trial.result].buffer.len--;
        cr_assert_eq(launch_trial(&trial), cudaErrorInvalidValue);
        trial.values[trial.result].buffer.len++;
        trial.p.block_x = 256;
        cr_assert_eq(launch_trial(&trial), cudaErrorInvalidConfiguration);
        assert_no_complaint(verify_untouched(&trial));
        trial.p.block_x = 0;
        cr_assert_eq(launch_trial(&trial), cudaSuccess);
        assert_no_complaint(verify_trial(&trial));
        close_trial(&trial);
    }
}

Test(launches, null_is_an_empty_buffer) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        Trial trial;
        open_trial(&trial, &rig, (Spec){.kernel = kernel});
        for (uint32_t i = 0; i <= trial.result; i++) {
            if (trial.values[i].buffer.len == 0) {
                trial.values[i].buffer.ptr = NULL;
            }
        }
        MUST(launch_trial(&trial));
        assert_no_complaint(verify_trial(&trial));
        close_trial(&trial);
    }
}

/* Seen as the driver sees it: no allocation, copy or memset is captured beside the kernel. */
Test(launches, a_call_is_one_kernel_node) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL(kernel) {
        Trial trial;
        CUgraph graph = NULL;
        CUgraphNode nodes[2];
        size_t count = 2;
        CUgraphNodeType type = CU_GRAPH_NODE_TYPE_EMPTY;
        open_trial(&trial, &rig, ordinary_spec(kernel));
        MUST(CU(cuStreamBeginCapture)(rig.stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
        MUST(launch_trial(&trial));
        MUST(CU(cuStreamEndCapture)(rig.stream, &graph));
        MUST(CU(cuGraphGetNodes)(graph, nodes, &count));
        cr_assert_eq(count, 1);
        MUST(CU(cuGraphNodeGetType)(nodes[0], &type));
        cr_assert_eq(type, CU_GRAPH_NODE_TYPE_KERNEL);
        close_trial(&trial);
    }
}
