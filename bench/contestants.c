#include "contestants.h"

#include "peers/peers.h"

#include <cuda_runtime_api.h>
#include <err.h>
#include <string.h>

/* Enough for many blocks, and a whole number of tiles. */
enum { PEER_CHECK_LEN = 1 << 16 };

/* Short enough that a sum of small integers is exact even as a bf16. */
enum { PEER_CHECK_PART = 80 };

typedef enum {
    AS_ICFFI,
    AS_ICFFI_UNLESS_HALF, /* it rounds to the input's type */
    AS_SUM,               /* in place of an exact sum */
    AS_INDEX              /* of the result, which is left unchecked */
} Answer;

typedef struct {
    const char *operation;
    Contestant contestant;
    Answer answer;
} Peer;

// clang-format off
#define PEER(who, call)       {.name = (who), .enqueue = (call)}
#define COMPARISON(who, call) {.name = (who), .enqueue = (call), .for_comparison = true}
#define WITH_OFFSETS(call)    {.name = "CUB", .enqueue = (call), .prepare = cub_shorten_offsets}
#define WITH_KEYS(call)       {.name = "ReduceByKey", .enqueue = (call), .prepare = cub_make_keys}

static const Peer peers[] = {
    {"sum",               PEER("CUB", cub_sum),                          AS_ICFFI},
    {"sum",               PEER("CUB atomics", cub_sum_in_any_order),     AS_ICFFI},
    {"min",               PEER("CUB", cub_min),                          AS_ICFFI},
    {"max",               PEER("CUB", cub_max),                          AS_ICFFI},
    {"argmin",            PEER("CUB", cub_argmin),                       AS_ICFFI},
    {"argmax",            PEER("CUB", cub_argmax),                       AS_ICFFI},
    {"absmax",            PEER("CUB", cub_absmax),                       AS_ICFFI},
    {"absmax",            PEER("cuBLAS", cublas_absmax),                 AS_INDEX},
    {"norm2",             PEER("CUB", cub_norm2),                        AS_ICFFI},
    {"norm2",             PEER("cuBLAS", cublas_norm2),                  AS_ICFFI_UNLESS_HALF},
    {"logsumexp",         PEER("CUB", cub_logsumexp),                    AS_ICFFI},
    {"stats",             PEER("CUB", cub_stats),                        AS_ICFFI},
    {"dot",               PEER("CUB", cub_dot),                          AS_ICFFI},
    {"dot",               PEER("cuBLAS", cublas_dot),                    AS_ICFFI_UNLESS_HALF},
    {"sum_exact",         PEER("CUB gpu_to_gpu", cub_sum_reproducibly),  AS_SUM},
    {"sum_exact",         COMPARISON("CUB's ordinary sum", cub_sum),     AS_SUM},
    {"sum_exact_partial", PEER("CUB gpu_to_gpu", cub_sum_reproducibly),  AS_SUM},
    {"sum_axis",          PEER("CUB", cub_row_sum),                      AS_ICFFI},
    {"max_axis",          PEER("CUB", cub_row_max),                      AS_ICFFI},
    {"argmax_axis",       PEER("CUB", cub_row_argmax),                   AS_ICFFI},
    {"sum_segments",      WITH_OFFSETS(cub_segment_sum),                 AS_ICFFI},
    {"sum_segments",      WITH_KEYS(cub_sum_by_key),                     AS_ICFFI},
    {"max_segments",      WITH_OFFSETS(cub_segment_max),                 AS_ICFFI},
    {"max_segments",      WITH_KEYS(cub_max_by_key),                     AS_ICFFI},
    {"argmax_segments",   WITH_OFFSETS(cub_segment_argmax),              AS_ICFFI},
    {"argmax_segments",   WITH_KEYS(cub_argmax_by_key),                  AS_ICFFI},
    {"reduce_sum",        PEER("CUB", cub_tile_sum),                     AS_ICFFI},
    {"reduce_max",        PEER("CUB", cub_tile_max),                     AS_ICFFI},
    {"vector_add",        PEER("CUB", cub_add),                          AS_ICFFI},
    {"scale",             PEER("CUB", cub_scale),                        AS_ICFFI},
    {"saxpy",             PEER("CUB", cub_saxpy),                        AS_ICFFI},
    {"saxpy",             PEER("cuBLAS", cublas_saxpy),                  AS_ICFFI},
    {"daxpy",             PEER("CUB", cub_daxpy),                        AS_ICFFI},
    {"daxpy",             PEER("cuBLAS", cublas_daxpy),                  AS_ICFFI},
    {"fma_chain",         PEER("CUB", cub_fma_chain),                    AS_ICFFI},
};
// clang-format on

static bool faults;

bool had_faults(void) {
    return faults;
}

void report_failure(const char *contestant, uint32_t kernel, int status) {
    warnx("%s fails at %s, with status %d", contestant, kernel_info(kernel)->name, status);
    faults = true;
    /* CUB leaves its error behind, for the next launch to find. */
    (void)cudaGetLastError();
}

static int enqueue_icffi(const Work *work) {
    return (int)icffi_invoke(work->kernel, &work->p, work->values,
                             kernel_info(work->kernel)->argument_count);
}

Lineup icffi_alone(void) {
    return (Lineup){{PEER("icffi", enqueue_icffi)}, 1};
}

void check_icffi(const Rig *rig, Spec spec) {
    Trial trial;
    open_trial(&trial, rig, spec);
    const int status = (int)launch_trial(&trial);
    const char *complaint = status == 0 ? verify_trial(&trial) : NULL;
    if (status != 0) {
        report_failure("icffi", spec.kernel, status);
    } else if (complaint) {
        warnx("icffi is wrong: %s", complaint);
        faults = true;
    }
    close_trial(&trial);
}

static int bind_guest(const Contestant *contestant, const Work *first, uint32_t calls,
                      bool *comparable) {
    const icffi_kernel_info *kernel = kernel_info(first->kernel);
    Series buffers[MAX_ARGUMENTS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < kernel->argument_count; i++) {
        const icffi_argument_info *argument = &kernel->arguments[i];
        if (is_data_buffer(argument) && argument->type != ICFFI_TYPE_STATS) {
            char *start = first->values[i].buffer.ptr;
            const uint64_t bytes = first->values[i].buffer.len * argument->element_size;
            const char *next =
                calls > 1 ? first->values[MAX_ARGUMENTS + i].buffer.ptr : start + bytes;
            buffers[count++] =
                (Series){type_name(argument->type), start, bytes, (uint64_t)(next - start)};
        }
    }
    const Order order = {
        contestant->manner, kernel->operation, first->p.stream, first->axis, buffers, count, calls,
        first->checked};
    return contestant->guest->bind(&order, comparable);
}

static int call_each(Enqueue *enqueue, const Work *first, uint32_t start, uint32_t count) {
    Work work = *first;
    int status = 0;
    for (size_t call = start; call < start + count && status == 0; call++) {
        work.values = first->values + (call * MAX_ARGUMENTS);
        work.spare.ptr = (char *)first->spare.ptr + (call * first->spare.len);
        status = enqueue(&work);
    }
    return status;
}

int prepare_calls(const Contestant *contestant, const Work *first, uint32_t calls,
                  bool *comparable) {
    if (contestant->guest) {
        return bind_guest(contestant, first, calls, comparable);
    }
    return contestant->prepare ? call_each(contestant->prepare, first, 0, calls) : 0;
}

int enqueue_calls(const Contestant *contestant, const Work *first, uint32_t start, uint32_t count) {
    return contestant->guest ? contestant->guest->enqueue(contestant->manner, start, count)
                             : call_each(contestant->enqueue, first, start, count);
}

static Spec sample_for(const Peer *peer, const Spec *like) {
    const icffi_type type = kernel_info(like->kernel)->type;
    Spec spec = {.kernel = peer->answer == AS_SUM ? kernel_of("sum", type) : like->kernel,
                 .len = PEER_CHECK_LEN,
                 .data = peer->contestant.manner == IN_OWN_TYPE ? DATA_INTEGERS : DATA_UNIFORM,
                 .seed = 1,
                 .steps = FMA_STEPS,
                 .segments = {.kind = SEGMENTS_EQUAL, .length = PEER_CHECK_PART}};
    if (form_of(like->kernel) == FORM_AXIS) {
        spec.inner = axis_of(like).inner == 1 ? 1 : 3;
        spec.outer = PEER_CHECK_LEN / PEER_CHECK_PART / spec.inner;
    }
    return spec;
}

static void try_out(const Rig *rig, const PeerMemory *memory, const Spec *like, const Peer *peer,
                    Lineup *lineup) {
    const Contestant *contestant = &peer->contestant;
    const Spec spec = sample_for(peer, like);
    Trial trial;
    open_trial(&trial, rig, spec);
    const Work work = {.kernel = spec.kernel,
                       .type = kernel_info(spec.kernel)->type,
                       .p = trial.p,
                       .values = trial.values,
                       .scratch = memory->scratch,
                       .spare.ptr = memory->spare,
                       .axis = axis_of(&spec),
                       .checked = true};
    const bool half = element_size(work.type) == 2;
    bool comparable = peer->answer != AS_INDEX && !(peer->answer == AS_ICFFI_UNLESS_HALF && half);
    int status = prepare_calls(contestant, &work, 1, &comparable);
    status = status != 0 ? status : enqueue_calls(contestant, &work, 0, 1);
    if (status == 0) {
        const char *complaint = comparable ? verify_trial(&trial) : NULL;
        if (complaint) {
            warnx("%s misses the reference: %s", contestant->name, complaint);
        }
        lineup->all[lineup->count++] = *contestant;
    } else if (status != NOT_OFFERED) {
        report_failure(contestant->name, like->kernel, status);
    }
    must_succeed((int)icffi_stream_synchronize(rig->stream), contestant->name);
    close_trial(&trial);
}

Lineup find_lineup(const Rig *rig, const PeerMemory *memory, const Spec *like, const Guest *guest,
                   Extra extra) {
    const icffi_kernel_info *info = kernel_info(like->kernel);
    Lineup lineup = icffi_alone();
    for (const Peer *peer = peers; peer < peers + (sizeof peers / sizeof peers[0]); peer++) {
        if (strcmp(peer->operation, info->operation) == 0 &&
            (peer->contestant.prepare != cub_make_keys || extra == BY_KEY)) {
            try_out(rig, memory, like, peer, &lineup);
        }
    }
    if (!guest || !(is_whole(like->kernel) || form_of(like->kernel) == FORM_AXIS)) {
        return lineup;
    }
    Peer peer = {.contestant = {.name = guest->name, .guest = guest}};
    try_out(rig, memory, like, &peer, &lineup);
    const bool sums_an_axis = strcmp(info->operation, "sum_axis") == 0;
    if (sums_an_axis && element_size(info->type) == 2) {
        peer.contestant.manner = IN_OWN_TYPE;
        try_out(rig, memory, like, &peer, &lineup);
    }
    /* A sample would cost one more compilation, so the guest checks it at full size. */
    if (sums_an_axis && extra == BY_COMPILER) {
        lineup.all[lineup.count++] =
            (Contestant){.name = "torch.compile", .guest = guest, .manner = COMPILED};
    }
    return lineup;
}
