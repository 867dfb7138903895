/* Devices, streams, memory and graphs, so that a caller needs no other CUDA binding. Streams and
 * memory from cudart, the driver API or PyTorch work just as well. Each function may be called from
 * any thread, and leaves that thread's current context as it was. */
#ifndef ICFFI_RUNTIME_H
#define ICFFI_RUNTIME_H

#include "layout.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A cudaGraphExec_t or a CUgraphExec. */
typedef struct CUgraphExec_st *icffi_graph;

/* These four need no driver. The strings are static. */
uint32_t icffi_abi_version(void);
uint64_t icffi_workspace_bytes(void);
const char *icffi_version(void);
const char *icffi_error_string(cudaError_t status);

/* `*count` is 0 where the status says that there is no driver or no GPU. */
cudaError_t icffi_device_count(int32_t *count);

/* Writes the name, cut to `capacity` bytes with its terminating zero. */
cudaError_t icffi_device_name(int32_t device, char *name, uint64_t capacity);

/* Loads the kernels into the stream's context, which the first kernel call would do otherwise.
 * That happens once for each context, and may wait for running GPU work. */
cudaError_t icffi_preload(icffi_stream stream);

/* Makes a stream in the device's primary context, and preloads. It waits for no other stream, the
 * default one included. */
cudaError_t icffi_stream_create(int32_t device, icffi_stream *stream);
cudaError_t icffi_stream_synchronize(icffi_stream stream);

/* Work already on the stream still runs. NULL is ignored. */
cudaError_t icffi_stream_destroy(icffi_stream stream);

/* Device memory for work enqueued on `stream` from now on. 0 bytes give NULL. */
cudaError_t icffi_alloc(icffi_stream stream, uint64_t bytes, void **ptr);

/* Frees after the work already on the stream. NULL is ignored. */
cudaError_t icffi_free(icffi_stream stream, void *ptr);

/* Copies in any direction, in stream order. The ranges may not overlap, and host memory must stay
 * valid until the stream has done the copy. A copy of pageable memory may block. During capture it
 * is refused with cudaErrorStreamCaptureUnsupported, and the capture goes on. */
cudaError_t icffi_copy(icffi_stream stream, void *dst, const void *src, uint64_t bytes);

/* Between these two, work on the stream is recorded and not run. They may be called on different
 * threads. A call that a capture forbids, such as a wait for the stream, breaks it;
 * icffi_graph_end then ends it with status 901 and no graph, and the stream works again. */
cudaError_t icffi_graph_begin(icffi_stream stream);
cudaError_t icffi_graph_end(icffi_stream stream, icffi_graph *graph);

cudaError_t icffi_graph_launch(icffi_stream stream, icffi_graph graph);

/* A launch that is under way still finishes. NULL is ignored. */
cudaError_t icffi_graph_destroy(icffi_graph graph);

#ifdef __cplusplus
}
#endif

#endif
