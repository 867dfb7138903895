/* The sections that --table chooses. Each prints nothing if none of its kernels is requested. */
#ifndef ICFFI_BENCH_SECTIONS_H
#define ICFFI_BENCH_SECTIONS_H

#include "request.h"

void print_array_tables(Bench *bench);
void print_segment_table(Bench *bench);
void print_axis_tables(Bench *bench);
void print_logit_table(Bench *bench);
void print_reducer_table(Bench *bench);
void print_small_tables(Bench *bench);
void print_random_table(Bench *bench);

#endif
