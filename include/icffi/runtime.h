/* Devices, streams, memory, events and graphs, so that a caller needs no other CUDA binding.
 * Streams and memory from cudart, the driver API or PyTorch work just as well. Each function may be
 * called from any thread, and leaves that thread's current context as it was. */
#ifndef ICFFI_RUNTIME_H
#define ICFFI_RUNTIME_H

#include "layout.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A cudaGraphExec_t or a CUgraphExec. */
typedef struct CUgraphExec_st *icffi_graph;

/* A cudaEvent_t or a CUevent. */
typedef struct CUevent_st *icffi_event;

typedef struct icffi_device_info {
    char name[256]; /* ended by a zero */
    uint64_t memory_bytes;
    uint64_t l2_bytes;
    uint32_t multiprocessors;
    uint32_t compute_major, compute_minor; /* 9 and 0 for an H100 */
} icffi_device_info;

/* These four need no driver. The strings are static. */
uint32_t icffi_abi_version(void);
uint64_t icffi_workspace_bytes(void);
const char *icffi_version(void);
const char *icffi_error_string(cudaError_t status);

/* `*count` is 0 where the status says that there is no driver or no GPU. */
cudaError_t icffi_device_count(int32_t *count);

/* Makes no context. */
cudaError_t icffi_device_properties(int32_t device, icffi_device_info *info);

/* Loads the kernels into the stream's context, which the first kernel call would do otherwise.
 * That happens once for each context, and may wait for running GPU work. */
cudaError_t icffi_preload(icffi_stream stream);

/* Makes a stream in the device's primary context, and preloads. It waits for no other stream, the
 * default one included. */
cudaError_t icffi_stream_create(int32_t device, icffi_stream *stream);

/* The same in the context of `other`, which need not be a primary one. */
cudaError_t icffi_stream_create_beside(icffi_stream other, icffi_stream *stream);

cudaError_t icffi_stream_device(icffi_stream stream, int32_t *device);
cudaError_t icffi_stream_synchronize(icffi_stream stream);

/* Later work on `stream` waits for what `event` last recorded, or for the work that `other` has
 * been given so far. Either may be of another device. The host does not wait. */
cudaError_t icffi_stream_wait(icffi_stream stream, icffi_event event);
cudaError_t icffi_stream_follow(icffi_stream stream, icffi_stream other);

/* Work already on the stream still runs. NULL is ignored. */
cudaError_t icffi_stream_destroy(icffi_stream stream);

/* Device memory for work enqueued on `stream` from now on. 0 bytes give NULL. */
cudaError_t icffi_alloc(icffi_stream stream, uint64_t bytes, void **ptr);

/* Frees after the work already on the stream. NULL is ignored. */
cudaError_t icffi_free(icffi_stream stream, void *ptr);

/* Page-locked host memory, ready at once. Kernels and copies on any device can use it without
 * blocking the host. It lasts no longer than the stream's context. 0 bytes give NULL. */
cudaError_t icffi_pinned_alloc(icffi_stream stream, uint64_t bytes, void **ptr);

/* Frees at once, so wait for the work that uses it first. The driver may wait for other work too.
 * NULL is ignored. */
cudaError_t icffi_pinned_free(void *ptr);

/* A mailbox is this much pinned memory, for a kernel to write a small result into. The host reads
 * it after a wait for the stream, which takes half as long as with a copy in between. */
#define ICFFI_MAILBOX_BYTES 64

/* Released mailboxes are reused within their context and never freed, so neither call waits.
 * Release one only once its work is done. NULL is ignored. */
cudaError_t icffi_mailbox_acquire(icffi_stream stream, void **ptr);
cudaError_t icffi_mailbox_release(void *ptr);

/* Copies in any direction, in stream order. The ranges may not overlap, and host memory must stay
 * valid until the stream has done the copy. A copy of pageable memory may block. During capture it
 * is refused with cudaErrorStreamCaptureUnsupported, and the capture goes on. */
cudaError_t icffi_copy(icffi_stream stream, void *dst, const void *src, uint64_t bytes);

/* Sets each byte of device or pinned memory, in stream order. */
cudaError_t icffi_memset(icffi_stream stream, void *dst, uint8_t value, uint64_t bytes);

/* An event can be recorded on any stream of this one's context, any number of times. Each record
 * marks the work that the stream has been given so far. Before the first, it counts as done. */
cudaError_t icffi_event_create(icffi_stream stream, icffi_event *event);
cudaError_t icffi_event_record(icffi_stream stream, icffi_event event);

/* `*done` is 1 or 0. It does not wait. */
cudaError_t icffi_event_query(icffi_event event, uint32_t *done);
cudaError_t icffi_event_synchronize(icffi_event event);

/* The device's time from one record to the other. The status is 600 while either is not done. */
cudaError_t icffi_event_elapsed(icffi_event start, icffi_event end, float *milliseconds);

/* Streams that wait for it still do. NULL is ignored. */
cudaError_t icffi_event_destroy(icffi_event event);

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
