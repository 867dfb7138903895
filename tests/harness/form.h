/* What a kernel's results are made from. */
#ifndef ICFFI_HARNESS_FORM_H
#define ICFFI_HARNESS_FORM_H

#include <icffi/icffi.h>

#include <stdbool.h>

typedef enum {
    FORM_ELEMENTS,
    FORM_TILES,
    FORM_WHOLE,
    FORM_AXIS,
    FORM_SEGMENTS,
    FORM_OFFSETS_CHECK
} Form;

typedef struct {
    uint64_t outer, length, inner;
} Axis;

static inline const icffi_kernel_info *kernel_info(uint32_t kernel) {
    return &icffi_manifest()->kernels[kernel];
}

Form form_of_info(const icffi_kernel_info *kernel);

static inline Form form_of(uint32_t kernel) {
    return form_of_info(kernel_info(kernel));
}

static inline bool is_whole(uint32_t kernel) {
    return form_of(kernel) == FORM_WHOLE;
}

static inline bool plans_its_launch(uint32_t kernel) {
    return kernel_info(kernel)->geometry == ICFFI_GEOMETRY_NONE;
}

/* It gives a result for each row, column or segment. */
static inline bool reduces_parts(uint32_t kernel) {
    return form_of(kernel) == FORM_AXIS || form_of(kernel) == FORM_SEGMENTS;
}

/* How many characters of an operation's name are left without "_axis" or "_segments". */
size_t stem_length(const char *operation);

bool is_partial(const icffi_argument_info *argument);
bool is_offsets(const icffi_argument_info *argument);

#endif
