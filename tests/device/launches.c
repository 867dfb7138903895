/* Launches that overlap still take effect in order. icffi-conform checks each kernel by itself. */
#include "device.h"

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
    static const uint64_t lengths[] = {3, 1000, 16384, 70001, (1U << 20U) / THINNING};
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
