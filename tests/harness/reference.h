/* What each operation must give, computed plainly on the CPU. It shares no code with the library.
 */
#ifndef ICFFI_HARNESS_REFERENCE_H
#define ICFFI_HARNESS_REFERENCE_H

#include "data.h"
#include "form.h"

enum { MAX_ARGUMENTS = 8, MOST_NUMBERS = ICFFI_EXACT_PARTIAL_LEN, WORDS_BYTES = 160 };

typedef struct {
    const icffi_kernel_info *kernel;
    const void *inputs[2]; /* the buffers that are read, on the host */
    uint64_t len;
    icffi_value scalar;
    bool sums_are_exact;     /* the data are such that no f32 addition rounds */
    uint64_t further_firsts; /* a whole array starts with this many more of its first element */
    Axis axis;
    uint64_t gap; /* the elements between two of a column */
} HostCall;

typedef struct {
    long double value;
    long double tolerance; /* infinite where even NaN will do */
    bool either_zero;      /* the sign of a zero is left open */
} Expected;

/* Gives the numbers of one result: of an element, a tile, or all outputs of a whole array. */
typedef void (*Reference)(const HostCall *call, uint64_t result, Expected *numbers);

/* NULL for an operation that has none. Rows, columns and segments have that of a whole array. */
Reference find_reference(const char *operation);

/* What the files of references share. */
typedef struct {
    const char *operation; /* NULL ends a list */
    Reference reference;
} NamedReference;
extern const NamedReference whole_references[];
Expected sum_of_range(const HostCall *call, uint64_t start, uint64_t end);
void exact_sum(const HostCall *call, uint64_t result, Expected *numbers);
void exact_partial(const HostCall *call, uint64_t result, Expected *numbers);
void exact_round(const HostCall *call, uint64_t result, Expected *numbers);

static inline long double input_at(const HostCall *call, int which, uint64_t index) {
    return number_at(call->inputs[which], call->kernel->type, index * (1 + call->gap));
}

static inline uint64_t copies_of(const HostCall *call, uint64_t index) {
    return index == 0 ? 1 + call->further_firsts : 1;
}

/* The length of each input and output of a call of size `len` that has no axis or segments.
 * `grid_x` is 0 for zero geometry. */
uint64_t input_count(const icffi_kernel_info *kernel, uint64_t len);
uint64_t output_count(const icffi_kernel_info *kernel, uint64_t len, uint32_t grid_x);

/* Of each output: one, but for a partial. */
uint32_t elements_in_result(const icffi_kernel_info *kernel);

/* The elements of the input that one result of an axis or of segments comes from. */
typedef struct {
    uint64_t start, len, step;
} Part;
Part part_of(const HostCall *call, uint64_t result);

bool is_as_expected(long double got, Expected expected);

/* Reads one result's numbers from the host's copy of each written argument, and counts them. */
uint32_t read_result(const icffi_kernel_info *kernel, const void *const *outputs, uint64_t result,
                     long double *numbers);

/* Whether outputs of `count` elements are right. If not, `words` name the first wrong number. */
bool are_right(const HostCall *call, const void *const *outputs, uint64_t count,
               char words[static WORDS_BYTES]);

#endif
