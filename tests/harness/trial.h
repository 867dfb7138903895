/* One call of any kernel of the manifest, on buffers between guard bands, held against its
 * reference. A failure of the set-up itself ends the process with a message. */
#ifndef ICFFI_HARNESS_TRIAL_H
#define ICFFI_HARNESS_TRIAL_H

#include "spec.h"

enum { GUARD_BYTES = 4096 };

/* Large as a float of any width, so that reading it changes a sum or a maximum. */
enum { GUARD_BYTE = 0x7e };

#define MUST(call) must_succeed((int)(call), #call)
void must_succeed(int status, const char *call);
void *must_allocate(size_t bytes);

typedef struct {
    icffi_stream stream;
    void *workspace;
} Rig;

Rig open_rig(icffi_stream stream);
void close_rig(const Rig *rig);

typedef struct {
    char *device;
    char *before; /* what was uploaded, guard bands included */
    uint64_t start, bytes;
} Guarded;

typedef struct {
    Spec spec;
    icffi_launch_params p;
    icffi_value values[MAX_ARGUMENTS];
    HostCall on_host;
    Guarded buffers[MAX_ARGUMENTS];
    uint64_t outputs;
    uint32_t result; /* the index of the last buffer that gets results */
    char complaint[500];
} Trial;

/* Fills in the launch parameters and all values but the pointers of In and Out buffers. */
void shape_call(const Spec *spec, const Rig *rig, icffi_launch_params *p, icffi_value *values);

/* Explains into `cause`, then invokes, on made-up addresses: for a call that will never run. */
cudaError_t invoke_on_nothing(Spec spec, icffi_stream stream, char cause[static 200]);

/* NULL where each kernel and each first use of a device gives `status`, for a cause that starts
 * with `words`. Otherwise the name of one that does not. */
const char *first_call_not_giving(cudaError_t status, const char *words);

/* Allocates, fills and uploads. */
void open_trial(Trial *trial, const Rig *rig, Spec spec);
void refill_trial(Trial *trial, uint64_t seed);       /* with the offsets of its Spec */
void *host_input(const Trial *trial, uint32_t index); /* to change before an upload */
void upload_trial(const Trial *trial);
cudaError_t launch_trial(const Trial *trial);

/* These wait for the stream, and return a complaint or NULL. The first checks the results, and that
 * nothing else has changed; the second, only the latter; the third, that nothing at all has. */
const char *verify_trial(Trial *trial);
const char *verify_bounds(Trial *trial);
const char *verify_untouched(Trial *trial);

/* Waits, and gives the numbers of the first result. Returns their count. */
uint32_t fetch_result(const Trial *trial, long double numbers[static MOST_NUMBERS]);

/* Waits, and gives a digest of all results, in which every NaN counts as the same. */
uint64_t digest_results(const Trial *trial);

void close_trial(const Trial *trial);

/* Copies after the work on the stream, and waits. */
void download(icffi_stream stream, void *host, const void *device, uint64_t bytes);

/* Fills `bytes` of device memory with copies of `pattern`, and waits. */
void upload_repeated(icffi_stream stream, char *device, uint64_t bytes, const void *pattern,
                     uint64_t pattern_bytes);

#define FOR_EACH_KERNEL(index)                                                                     \
    for (uint32_t index = 0; (index) < icffi_manifest()->kernel_count; (index)++)

uint32_t kernel_named(const char *name);

/* Such as "sum" and ICFFI_TYPE_F32. */
uint32_t kernel_of(const char *operation, icffi_type type);

static inline bool is_data_buffer(const icffi_argument_info *argument) {
    return argument->role != ICFFI_ROLE_SCALAR && argument->role != ICFFI_ROLE_WORKSPACE;
}

#endif
