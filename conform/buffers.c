#include "buffers.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* A buffer starts at a multiple of ALIGNMENT, and has that much room to be shifted. */
enum { BAND_BYTES = 4096, ALIGNMENT = 256, USUAL_BOUND = 100 };

static icffi_type type_of(const Buffer *buffer) {
    return number_type(buffer->argument->type);
}

static uint64_t numbers_in(const Buffer *buffer) {
    return buffer->bytes / element_size(type_of(buffer));
}

static char *host_copy(const Buffers *buffers, const Buffer *buffer, Image image) {
    return buffers->images + (image * buffers->image_bytes) + buffer->start;
}

CUdeviceptr address_of(const Buffers *buffers, const Buffer *buffer) {
    return buffers->device + buffer->start + (buffer->shift * element_size(type_of(buffer)));
}

static void reserve(Buffers *buffers, uint64_t bytes, CUstream stream) {
    if (bytes > buffers->image_bytes) {
        if (buffers->images) {
            OR_GIVE_UP(cuMemFreeAsync, buffers->device, stream);
            OR_GIVE_UP(cuMemFreeHost, buffers->images);
        }
        OR_GIVE_UP(cuMemAllocAsync, &buffers->device, bytes, stream);
        OR_GIVE_UP(cuMemAllocHost, (void **)&buffers->images, IMAGES * bytes);
        OR_GIVE_UP(cuStreamSynchronize, stream);
        buffers->image_bytes = bytes;
    }
}

static uint64_t bound_of(const Argument *argument, uint64_t n) {
    const bool is_given = argument->bound.times || argument->bound.plus > 0;
    return (uint64_t)(is_given ? amount_at(argument->bound, n) : fminl(USUAL_BOUND, n));
}

/* No two bands are alike, or a copy of one past the end onto another would not show. */
static void fill(const Buffers *buffers, const Buffer *buffer, Image data, uint64_t n) {
    const icffi_type type = type_of(buffer);
    const uint64_t seed = 3 * (((uint64_t)buffer->place * FIRST_RESULTS) + data);
    const uint64_t band_len = BAND_BYTES / element_size(type);
    char *elements = host_copy(buffers, buffer, data);
    fill_randomly(elements - BAND_BYTES, type, band_len, false, seed);
    fill_randomly(elements + buffer->bytes, type, band_len, false, seed + 1);
    if (is_float(type) || buffer->argument->role == ICFFI_ROLE_OUT) {
        fill_randomly(elements, type, numbers_in(buffer), data != ROUGH_DATA, seed + 2);
    } else if (!is_workspace(buffer)) {
        /* Each buffer and data set rises at a pace of its own. */
        const uint64_t tenths = 10 - (((2 * data) + buffer->place) % 7);
        fill_rising(elements, type, buffer->len,
                    ((bound_of(buffer->argument, n) * tenths) + 9) / 10);
    }
}

void prepare_buffers(Buffers *buffers, const Signature *signature, uint64_t n, CUstream stream) {
    uint64_t end = 0;
    buffers->count = 0;
    for (uint32_t place = 0; place < signature->argument_count; place++) {
        const Argument *argument = &signature->arguments[place];
        if (argument->role != ICFFI_ROLE_SCALAR) {
            const uint64_t len = (uint64_t)amount_at(argument->amount, n);
            const uint64_t bytes = len * element_size(argument->type);
            buffers->at[buffers->count++] =
                (Buffer){argument, place, len, bytes, end + BAND_BYTES, 0};
            end += BAND_BYTES + (((bytes / ALIGNMENT) + 2) * ALIGNMENT) + BAND_BYTES;
        }
    }
    reserve(buffers, end, stream);
    FOR_EACH_BUFFER(buffer, buffers) {
        for (Image data = FIRST_DATA; data <= ROUGH_DATA; data++) {
            fill(buffers, buffer, data, n);
        }
    }
}

/* `to` and `from` are the addresses of its elements. */
static void transfer(const Buffer *buffer, CUdeviceptr to, CUdeviceptr from, CUstream stream) {
    const uint64_t bytes = BAND_BYTES + (is_workspace(buffer) ? 0 : buffer->bytes + BAND_BYTES);
    OR_FAIL(cuMemcpyAsync, to - BAND_BYTES, from - BAND_BYTES, bytes, stream);
    if (is_workspace(buffer)) {
        OR_FAIL(cuMemcpyAsync, to + buffer->bytes, from + buffer->bytes, BAND_BYTES, stream);
    }
}

void upload(const Buffers *buffers, Image image, CUstream stream) {
    FOR_EACH_BUFFER(buffer, buffers) {
        transfer(buffer, address_of(buffers, buffer),
                 (CUdeviceptr)host_copy(buffers, buffer, image), stream);
    }
}

void download_to(const Buffers *buffers, Image image, CUstream stream) {
    FOR_EACH_BUFFER(buffer, buffers) {
        transfer(buffer, (CUdeviceptr)host_copy(buffers, buffer, image),
                 address_of(buffers, buffer), stream);
    }
}

void fill_guard_bands(const Buffers *buffers, unsigned char byte, CUstream stream) {
    FOR_EACH_BUFFER(buffer, buffers) {
        const CUdeviceptr start = address_of(buffers, buffer);
        OR_FAIL(cuMemsetD8Async, start - BAND_BYTES, byte, BAND_BYTES, stream);
        OR_FAIL(cuMemsetD8Async, start + buffer->bytes, byte, BAND_BYTES, stream);
    }
}

/* Whether the buffer's elements belong to that part. */
static bool is_part(const Buffer *buffer, Part part) {
    return !is_workspace(buffer) && (buffer->argument->role == ICFFI_ROLE_IN) == (part == INPUTS);
}

/* Rounding errors follow the size of the terms, for which the largest result stands. */
static double tolerance_of(const Buffer *buffer, const char *expected) {
    const icffi_type type = type_of(buffer);
    double largest = 0;
    for (uint64_t i = 0; i < numbers_in(buffer); i++) {
        const double magnitude = fabs(element_at(expected, type, i));
        largest = isfinite(magnitude) ? fmax(largest, magnitude) : largest;
    }
    return largest * (element_size(type) == 2 ? 2e-2 : 1e-4);
}

static bool is_within(double found, double expected, double tolerance) {
    return fabs(found - expected) <= tolerance || (isnan(found) && isnan(expected));
}

/* Compares the elements from `first` to before `end`, which may lie in the bands. */
static const char *compare(const Buffer *buffer, const char *found, const char *expected,
                           int64_t first, int64_t end, bool roughly) {
    static char words[NAME_BYTES + 100];
    const icffi_type type = type_of(buffer);
    const int64_t size = (int64_t)element_size(type);
    if (memcmp(found + (first * size), expected + (first * size), (size_t)((end - first) * size)) ==
        0) {
        return NULL;
    }
    const bool tolerates = roughly && is_float(type);
    const double tolerance = tolerates ? tolerance_of(buffer, expected) : 0;
    for (int64_t i = first; i < end; i++) {
        const char *one = found + (i * size);
        const char *other = expected + (i * size);
        const bool is_count = buffer->argument->type == ICFFI_TYPE_STATS && i % STATS_FIELDS == 0;
        const double got = element_at(one, is_count ? ICFFI_TYPE_U64 : type, 0);
        const double wanted = element_at(other, is_count ? ICFFI_TYPE_U64 : type, 0);
        if (memcmp(one, other, (size_t)size) != 0 &&
            !(tolerates && !is_count && is_within(got, wanted, tolerance))) {
            const int digits = size == 8 ? 17 : 10;
            snprintf(words, sizeof words, "%s[%" PRId64 "] of %" PRIu64 " is %.*g, not %.*g",
                     buffer->argument->name, i, numbers_in(buffer), digits, got, digits, wanted);
            return words;
        }
    }
    return NULL;
}

const char *difference(const Buffers *buffers, Part part, Image found, Image expected) {
    FOR_EACH_BUFFER(buffer, buffers) {
        const char *one = host_copy(buffers, buffer, found);
        const char *other = host_copy(buffers, buffer, expected);
        const int64_t len = (int64_t)numbers_in(buffer);
        const int64_t band = BAND_BYTES / (int64_t)element_size(type_of(buffer));
        const char *words = NULL;
        if (part == BANDS) {
            words = compare(buffer, one, other, len, len + band, false);
            words = words ? words : compare(buffer, one, other, -band, 0, false);
        } else if (is_part(buffer, part)) {
            words = compare(buffer, one, other, 0, len, part == OUTPUTS_ROUGHLY);
        }
        if (words) {
            return words;
        }
    }
    return NULL;
}
