#ifndef ICFFI_BENCH_HOST_COST_H
#define ICFFI_BENCH_HOST_COST_H

#include "timing.h"

/* Prints how long the calling thread spends in a call, beside a bare launch. */
void print_host_costs(const Stage *stage);

#endif
