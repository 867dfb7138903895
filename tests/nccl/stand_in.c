/* As much of NCCL as examples/ranks.c uses, for the simulator's devices. It adds on the host. */
#include "trial.h"

#include <nccl.h>

enum { MOST_RANKS = 16 };

struct ncclComm {
    const void *sent;
    void *received;
    cudaStream_t stream;
};

static struct ncclComm ranks[MOST_RANKS];
static int rank_count;

ncclResult_t ncclCommInitAll(ncclComm_t *comm, int ndev, const int *devlist) {
    if (devlist || ndev > MOST_RANKS) {
        return ncclInvalidArgument;
    }
    for (rank_count = 0; rank_count < ndev; rank_count++) {
        comm[rank_count] = &ranks[rank_count];
    }
    return ncclSuccess;
}

ncclResult_t ncclGroupStart(void) {
    return ncclSuccess;
}

ncclResult_t ncclAllReduce(const void *sendbuff, void *recvbuff, size_t count,
                           ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm,
                           cudaStream_t stream) {
    *comm = (struct ncclComm){sendbuff, recvbuff, stream};
    return count == ICFFI_EXACT_PARTIAL_LEN && datatype == ncclInt64 && op == ncclSum
               ? ncclSuccess
               : ncclInvalidArgument;
}

ncclResult_t ncclGroupEnd(void) {
    static int64_t total[ICFFI_EXACT_PARTIAL_LEN];
    for (ncclComm_t rank = ranks; rank < ranks + rank_count; rank++) {
        int64_t own[ICFFI_EXACT_PARTIAL_LEN];
        download(rank->stream, own, rank->sent, sizeof own);
        for (size_t i = 0; i < ICFFI_EXACT_PARTIAL_LEN; i++) {
            total[i] += own[i];
        }
    }
    for (ncclComm_t rank = ranks; rank < ranks + rank_count; rank++) {
        MUST(icffi_copy(rank->stream, rank->received, total, sizeof total));
    }
    return ncclSuccess;
}

ncclResult_t ncclCommDestroy(ncclComm_t comm) {
    return comm ? ncclSuccess : ncclInvalidArgument;
}

const char *ncclGetErrorString(ncclResult_t result) {
    return result == ncclSuccess ? "no error" : "the stand-in cannot do this";
}
