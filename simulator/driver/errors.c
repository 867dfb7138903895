/* Words for each status that the simulator gives of itself. */
#include "calls.h"

static const struct {
    CUresult status;
    const char *words;
} errors[] = {
    {CUDA_SUCCESS, "no error"},
    {CUDA_ERROR_INVALID_VALUE, "an invalid argument"},
    {CUDA_ERROR_OUT_OF_MEMORY, "out of memory"},
    {CUDA_ERROR_NOT_INITIALIZED, "the driver is not initialized"},
    {CUDA_ERROR_NO_DEVICE, "no CUDA device"},
    {CUDA_ERROR_INVALID_DEVICE, "no such device"},
    {CUDA_ERROR_INVALID_CONTEXT, "no valid context"},
    {CUDA_ERROR_NO_BINARY_FOR_GPU, "the simulator has no code for these kernels"},
    {CUDA_ERROR_FILE_NOT_FOUND, "no such file"},
    {CUDA_ERROR_INVALID_HANDLE, "an invalid handle"},
    {CUDA_ERROR_ILLEGAL_STATE, "not possible in the present state"},
    {CUDA_ERROR_NOT_FOUND, "no such kernel"},
    {CUDA_ERROR_NOT_READY, "the work has not finished"},
    {CUDA_ERROR_ILLEGAL_ADDRESS, "a kernel or a copy used an illegal address"},
    {CUDA_ERROR_LAUNCH_TIMEOUT, "a kernel would never end"},
    {CUDA_ERROR_CONTEXT_IS_DESTROYED, "the context is destroyed"},
    {CUDA_ERROR_MISALIGNED_ADDRESS, "a kernel used a misaligned address"},
    {CUDA_ERROR_LAUNCH_FAILED, "a kernel failed"},
    {CUDA_ERROR_NOT_PERMITTED, "not permitted in a host function"},
    {CUDA_ERROR_NOT_SUPPORTED, "not supported by the simulator"},
    {CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, "not permitted during a capture"},
    {CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, "an earlier error has invalidated the capture"},
    {CUDA_ERROR_STREAM_CAPTURE_MERGE, "this would merge two captures"},
    {CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, "the capture began on another stream"},
    {CUDA_ERROR_STREAM_CAPTURE_UNJOINED, "the capture has a branch that was never joined"},
    {CUDA_ERROR_STREAM_CAPTURE_ISOLATION, "a capture cannot wait for work outside it"},
    {CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, "the legacy stream would depend on a capture"},
    {CUDA_ERROR_CAPTURED_EVENT, "the event was recorded in a capture"},
    {CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, "the capture began on another thread"},
};

EARLY_DRIVER_FUNCTION(cuGetErrorString, (CUresult status, const char **words), (status, words)) {
    REQUIRE_VALID(words);
    *words = NULL;
    for (size_t i = 0; i < sizeof errors / sizeof errors[0]; i++) {
        if (errors[i].status == status) {
            *words = errors[i].words;
        }
    }
    REQUIRE_VALID(*words);
    return CUDA_SUCCESS;
}
