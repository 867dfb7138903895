#include "contestants.h"

#include "peers/peers.h"

#include <err.h>
#include <string.h>

/* Enough for many blocks, and a whole number of tiles. */
enum { PEER_CHECK_LEN = 1 << 16 };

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
#define PEER(name, enqueue)       {name, enqueue, NULL, false}
#define COMPARISON(name, enqueue) {name, enqueue, NULL, true}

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
    must_succeed((int)launch_trial(&trial), kernel_info(spec.kernel)->name);
    const char *complaint = verify_trial(&trial);
    if (complaint) {
        warnx("icffi is wrong: %s", complaint);
        faults = true;
    }
    close_trial(&trial);
}

int bind_guest(const Guest *guest, const Work *first, uint32_t calls, bool *comparable) {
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
    return guest->bind(kernel->operation, first->p.stream, buffers, count, calls, comparable);
}

static int call_once(const Peer *peer, const Work *work, bool *comparable) {
    const Guest *guest = peer->contestant.guest;
    if (guest) {
        const int status = bind_guest(guest, work, 1, comparable);
        return status != 0 ? status : guest->enqueue(0, 1);
    }
    const bool half = element_size(work->type) == 2;
    *comparable = peer->answer != AS_INDEX && !(peer->answer == AS_ICFFI_UNLESS_HALF && half);
    return peer->contestant.enqueue(work);
}

static void try_out(const Rig *rig, uint32_t kernel, const Peer *peer, Lineup *lineup) {
    const icffi_kernel_info *info = kernel_info(kernel);
    const Spec spec = {.kernel = peer->answer == AS_SUM ? kernel_of("sum", info->type) : kernel,
                       .len = PEER_CHECK_LEN,
                       .seed = 1,
                       .steps = FMA_STEPS};
    Trial trial;
    open_trial(&trial, rig, spec);
    const Work work = {
        spec.kernel, info->type, trial.p, trial.values, {rig->workspace, ICFFI_WORKSPACE_BYTES}};
    bool comparable = false;
    const int status = call_once(peer, &work, &comparable);
    if (status == 0) {
        const char *complaint = comparable ? verify_trial(&trial) : NULL;
        if (complaint) {
            warnx("%s misses the reference: %s", peer->contestant.name, complaint);
        }
        lineup->all[lineup->count++] = peer->contestant;
    } else if (status != NOT_OFFERED) {
        warnx("%s fails at %s, with status %d", peer->contestant.name, info->name, status);
        faults = true;
    }
    must_succeed((int)icffi_stream_synchronize(rig->stream), peer->contestant.name);
    close_trial(&trial);
}

Lineup find_lineup(const Rig *rig, uint32_t kernel, const Guest *guest) {
    const icffi_kernel_info *info = kernel_info(kernel);
    Lineup lineup = icffi_alone();
    for (size_t i = 0; i < sizeof peers / sizeof peers[0]; i++) {
        if (strcmp(peers[i].operation, info->operation) == 0) {
            try_out(rig, kernel, &peers[i], &lineup);
        }
    }
    if (guest && info->geometry == ICFFI_GEOMETRY_NONE) {
        try_out(rig, kernel, &(Peer){.contestant = {.name = guest->name, .guest = guest}}, &lineup);
    }
    return lineup;
}
