/* An exact sum of data that lies on every GPU of this machine. Each rank computes the partial of
 * its piece, NCCL adds the partials, and each rank rounds the total. All get the same bits, however
 * many they are. With a process for each rank, only the making of the communicators differs. */
#include <icffi/icffi.h>

#include <err.h>
#include <nccl.h>
#include <stdio.h>

enum { MOST_RANKS = 64, TRIPLES = 100000, LEN = 3 * TRIPLES };

typedef struct {
    icffi_launch_params p;
    float *piece, *sum;
    int64_t *partial;
    uint8_t *workspace;
} Rank;

static void check(cudaError_t status) {
    if (status != cudaSuccess) {
        errx(1, "%s", icffi_error_string(status));
    }
}

static void check_nccl(ncclResult_t result) {
    if (result != ncclSuccess) {
        errx(1, "NCCL: %s", ncclGetErrorString(result));
    }
}

static Rank start_rank(int32_t device, const float *values, uint64_t len) {
    Rank rank = {0};
    check(icffi_stream_create(device, &rank.p.stream));
    icffi_stream stream = rank.p.stream;
    check(icffi_alloc(stream, len * sizeof(float), (void **)&rank.piece));
    check(icffi_alloc(stream, sizeof(float), (void **)&rank.sum));
    check(icffi_alloc(stream, ICFFI_EXACT_PARTIAL_LEN * sizeof(int64_t), (void **)&rank.partial));
    check(icffi_alloc(stream, ICFFI_WORKSPACE_BYTES, (void **)&rank.workspace));
    check(icffi_copy(stream, rank.piece, values, len * sizeof(float)));
    check(icffi_sum_exact_partial_f32(rank.p, (icffi_in_f32){rank.piece, len},
                                      (icffi_out_i64){rank.partial, ICFFI_EXACT_PARTIAL_LEN},
                                      (icffi_out_u8){rank.workspace, ICFFI_WORKSPACE_BYTES}));
    return rank;
}

static float finish_rank(const Rank *rank) {
    float sum = 0;
    check(icffi_sum_exact_round_f32(rank->p, (icffi_in_i64){rank->partial, ICFFI_EXACT_PARTIAL_LEN},
                                    (icffi_out_f32){rank->sum, 1}));
    check(icffi_copy(rank->p.stream, &sum, rank->sum, sizeof sum));
    check(icffi_stream_synchronize(rank->p.stream));
    return sum;
}

int main(void) {
    /* Ones between huge terms that cancel. An ordinary sum loses them all. */
    static float values[LEN];
    for (size_t i = 0; i < TRIPLES; i++) {
        values[i] = 1e25F * (float)i;
        values[TRIPLES + i] = 1;
        values[LEN - 1 - i] = -values[i];
    }

    int32_t count = 0;
    check(icffi_device_count(&count));
    count = count < MOST_RANKS ? count : MOST_RANKS;
    ncclComm_t communicators[MOST_RANKS];
    check_nccl(ncclCommInitAll(communicators, count, NULL));

    Rank ranks[MOST_RANKS];
    for (int32_t r = 0; r < count; r++) {
        const int32_t start = LEN * r / count;
        ranks[r] = start_rank(r, values + start, (uint64_t)((LEN * (r + 1) / count) - start));
    }
    check_nccl(ncclGroupStart());
    for (int32_t r = 0; r < count; r++) {
        check_nccl(ncclAllReduce(ranks[r].partial, ranks[r].partial, ICFFI_EXACT_PARTIAL_LEN,
                                 ncclInt64, ncclSum, communicators[r], ranks[r].p.stream));
    }
    check_nccl(ncclGroupEnd());

    int wrong = 0;
    for (int32_t r = 0; r < count; r++) {
        const float sum = finish_rank(&ranks[r]);
        printf("rank %d of %d: %.9g\n", r, count, sum);
        wrong |= sum != (float)TRIPLES;
    }
    for (int32_t r = 0; r < count; r++) {
        check_nccl(ncclCommDestroy(communicators[r]));
    }
    return wrong;
}
