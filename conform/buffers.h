/* The buffers of one call, each between guard bands, and the host's images of them. */
#ifndef ICFFI_CONFORM_BUFFERS_H
#define ICFFI_CONFORM_BUFFERS_H

#include "binding.h"
#include "signature.h"

/* Each image has all buffers with their guard bands, but of a workspace only the bands. Outputs
 * start with data too, so a kernel may add to them. */
typedef enum {
    FIRST_DATA, /* this and the next have round floats */
    SECOND_DATA,
    ROUGH_DATA,
    FIRST_RESULTS, /* these three are what a plain call has made of those */
    SECOND_RESULTS,
    ROUGH_RESULTS,
    SEEN,
    IMAGES
} Image;

static inline Image results_of(Image data) {
    return data + FIRST_RESULTS;
}

typedef struct {
    const Argument *argument;
    uint32_t place; /* among the arguments */
    uint64_t len, bytes;
    uint64_t start; /* of its elements, in an image or on the device */
    uint64_t shift; /* on the device, in elements */
} Buffer;

/* Zeroed before its first use. It keeps its memory for the next, which is faster. */
typedef struct {
    uint32_t count;
    Buffer at[MOST_ARGUMENTS];
    uint64_t image_bytes;
    CUdeviceptr device;
    char *images; /* pinned, so that a copy can wait behind a gate */
} Buffers;

#define FOR_EACH_BUFFER(buffer, buffers)                                                           \
    for (__typeof__ (&(buffers)->at[0])(buffer) = (buffers)->at;                                   \
         (buffer) < (buffers)->at + (buffers)->count; (buffer)++)

/* Lays them out for this size, and makes the data sets. */
void prepare_buffers(Buffers *buffers, const Signature *signature, uint64_t n, CUstream stream);

CUdeviceptr address_of(const Buffers *buffers, const Buffer *buffer);

static inline bool is_workspace(const Buffer *buffer) {
    return buffer->argument->role == ICFFI_ROLE_WORKSPACE;
}

/* These three only enqueue. */
void upload(const Buffers *buffers, Image image, CUstream stream);
void download_to(const Buffers *buffers, Image image, CUstream stream);
void fill_guard_bands(const Buffers *buffers, unsigned char byte, CUstream stream);

typedef enum {
    INPUTS,
    OUTPUTS,
    OUTPUTS_ROUGHLY, /* floats may differ as they would with another order of additions */
    BANDS
} Part;

/* Says where the images first differ in that part, such as "y[3] is 1, not 2", or gives NULL. It
 * lasts until the next call. */
const char *difference(const Buffers *buffers, Part part, Image found, Image expected);

#endif
