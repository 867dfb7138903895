/* What each operation must give, computed plainly on the CPU. It shares no code with the library.
 */
#ifndef ICFFI_HARNESS_REFERENCE_H
#define ICFFI_HARNESS_REFERENCE_H

#include <icffi/icffi.h>

#include <stdbool.h>

typedef struct {
    const icffi_kernel_info *kernel;
    const void *inputs[2]; /* the buffers that are read, on the host */
    uint64_t len;
    icffi_value scalar;
    bool sums_are_exact; /* the data are such that no f32 addition rounds */
} HostCall;

typedef struct {
    double value;
    double tolerance;
    bool either_zero; /* the sign of a zero is left open */
} Expected;

typedef Expected (*Reference)(const HostCall *call, uint64_t output);

/* NULL for an operation that has none. */
Reference find_reference(const char *operation);

/* `grid_x` is 0 for zero geometry. */
uint64_t output_count(const icffi_kernel_info *kernel, uint64_t len, uint32_t grid_x);

bool is_as_expected(double got, Expected expected);

/* The index of the first of `count` outputs that is wrong, or `count`. */
uint64_t first_wrong_output(const HostCall *call, const void *outputs, uint64_t count);

#endif
