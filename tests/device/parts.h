/* What the tests of rows, columns and segments share. */
#ifndef ICFFI_TESTS_PARTS_H
#define ICFFI_TESTS_PARTS_H

#include "device.h"

#define FOR_EACH_KERNEL_OF(form, index) FOR_EACH_KERNEL(index) if (form_of(index) == (form))
#define FOR_EACH_KERNEL_OF_PARTS(index) FOR_EACH_KERNEL(index) if (reduces_parts(index))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The walks choose their paths by bytes. In the sizes of a case, BYTES(64) - 1 is one element less
 * than fills 64 bytes. */
#define BYTES(count) ((uint64_t)(count) << 40U)

typedef struct {
    Segmenting segments;
    uint64_t len; /* 0 for listed segments, whose input ends a margin after them */
} Segments;

/* Both draw a seed and alignments from `number`, and an even one leaves the input aligned. */
Spec axis_case(uint32_t kernel, Axis axis, uint64_t number);
Spec segments_case(uint32_t kernel, Segments segments, uint64_t number);

static inline uint32_t by_machine(uint32_t simulated, uint32_t on_gpu) {
    return on_simulator() ? simulated : on_gpu;
}

/* As takes_case, but no kernel is left without one of the `count`. A GPU draws more. */
bool takes_one_of(uint32_t kernel, uint64_t number, uint64_t count);

/* As assert_right. An extreme also finds peaks and NaN planted anywhere in a part, with ties. */
void assert_parts_right(const Rig *rig, Spec spec);

/* Captures the trial's call. */
icffi_graph graph_of(const Trial *trial);

#endif
