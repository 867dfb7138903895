/* What each kernel of probes.cu takes. */
#ifndef ICFFI_TESTS_PROBES_H
#define ICFFI_TESTS_PROBES_H

#include <stdint.h>

enum { PROBE_THREADS = 512 }; /* at most */

typedef struct {
    uint32_t *words;
    uint32_t number;
} ProbeArguments;

#endif
