#ifndef ICFFI_BENCH_SAMPLES_H
#define ICFFI_BENCH_SAMPLES_H

#include <stddef.h>

/* Wall time. */
double microseconds(void);

/* Sorts them. */
double median(double *samples, size_t count);

#endif
