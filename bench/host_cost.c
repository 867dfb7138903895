#include "host_cost.h"

#include <cudaTypedefs.h>
#include <stdio.h>

/* Few enough calls that the driver's queue never fills. */
enum { CALLS = 100, ROUNDS = 501, LEN = 1024 };

typedef enum { BARE, SUM, INVOKE, TILE, ADD, NULL_STREAM_BARE, NULL_STREAM_SUM, WAYS } Way;

static const char *const way_names[WAYS] = {
    [BARE] = "`cuLaunchKernelEx` of an empty kernel",
    [SUM] = "`icffi_sum_f32`",
    [INVOKE] = "the same through `icffi_invoke`",
    [TILE] = "`icffi_reduce_sum_f32`",
    [ADD] = "`icffi_vector_add_f32`",
    [NULL_STREAM_BARE] = "`cuLaunchKernelEx` on the NULL stream",
    [NULL_STREAM_SUM] = "`icffi_sum_f32` on the NULL stream",
};

typedef struct {
    PFN_cuLaunchKernelEx_v11060 launch;
    CUfunction empty;
    uint32_t sum;
    float *data;
    const Rig *rig;
} Props;

static int call_once(const Props *props, Way way) {
    const icffi_launch_params p = {.stream = way >= NULL_STREAM_BARE ? NULL : props->rig->stream};
    const icffi_in_f32 in = {props->data, LEN};
    const icffi_out_f32 out = {props->data + LEN, LEN};
    const icffi_out_u8 ws = {props->rig->workspace, ICFFI_WORKSPACE_BYTES};
    switch (way) {
    case SUM:
    case NULL_STREAM_SUM:
        return (int)icffi_sum_f32(p, in, out, ws);
    case INVOKE: {
        const icffi_value values[] = {{{props->data, LEN}}, {{out.ptr, LEN}}, {{ws.ptr, ws.len}}};
        return (int)icffi_invoke(props->sum, &p, values, 3);
    }
    case TILE:
        return (int)icffi_reduce_sum_f32(p, in, out);
    case ADD:
        return (int)icffi_vector_add_f32(p, in, in, out);
    default: {
        /* With this attribute, the driver's launch is at its cheapest. */
        CUlaunchAttribute overlap = {.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                                     .value.programmaticStreamSerializationAllowed = 1};
        const CUlaunchConfig config = {1, 1, 1, 256, 1, 1, 0, p.stream, &overlap, 1};
        void *parameters[] = {(void *)&props->data};
        return (int)props->launch(&config, props->empty, parameters, NULL);
    }
    }
}

void print_host_costs(const Stage *stage) {
    Props props = {NULL, empty_function(), kernel_named("sum_f32"), (float *)stage->pools,
                   &stage->rig};
    MUST(cudaGetDriverEntryPointByVersion("cuLaunchKernelEx", (void **)&props.launch, CUDA_VERSION,
                                          cudaEnableLegacyStream, NULL));
    static double samples[WAYS][ROUNDS];
    for (int turn = 0; turn < ROUNDS * WAYS; turn++) {
        const Way way = (Way)(turn % WAYS);
        MUST(cudaDeviceSynchronize());
        const double start = microseconds();
        for (int call = 0; call < CALLS; call++) {
            MUST(call_once(&props, way));
        }
        samples[way][turn / WAYS] = (microseconds() - start) / (double)CALLS;
    }
    MUST(cudaDeviceSynchronize());

    puts("\n### The host's cost of a call\n\n| Call | µs | Above the bare launch |\n|---|--:|--:|");
    for (Way way = BARE; way < WAYS; way++) {
        /* Round by round, since the host's speed wanders by more than the difference. */
        const Way bare = way < NULL_STREAM_BARE ? BARE : NULL_STREAM_BARE;
        double costs[ROUNDS];
        double excesses[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            costs[round] = samples[way][round];
            excesses[round] = samples[way][round] - samples[bare][round];
        }
        printf("| %s | %.2f | %.2f |\n", way_names[way], median(costs, ROUNDS),
               median(excesses, ROUNDS));
    }
}
