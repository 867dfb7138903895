#include "form.h"

#include <string.h>

size_t stem_length(const char *operation) {
    const char *ending = strrchr(operation, '_');
    return ending && (strcmp(ending, "_axis") == 0 || strcmp(ending, "_segments") == 0)
               ? (size_t)(ending - operation)
               : strlen(operation);
}

bool is_partial(const icffi_argument_info *argument) {
    return strcmp(argument->name, "partial") == 0;
}

bool is_offsets(const icffi_argument_info *argument) {
    return strcmp(argument->name, "offsets") == 0;
}

Form form_of_info(const icffi_kernel_info *kernel) {
    if (kernel->geometry != ICFFI_GEOMETRY_NONE) {
        return kernel->geometry == ICFFI_GEOMETRY_TILES ? FORM_TILES : FORM_ELEMENTS;
    }
    if (kernel->operation[stem_length(kernel->operation)]) {
        return is_offsets(&kernel->arguments[1]) ? FORM_SEGMENTS : FORM_AXIS;
    }
    return is_offsets(&kernel->arguments[0]) ? FORM_OFFSETS_CHECK : FORM_WHOLE;
}
