/* The kinds of table for whole arrays. Each checks icffi, times it, and prints a row at once. */
#ifndef ICFFI_BENCH_TABLES_H
#define ICFFI_BENCH_TABLES_H

#include "request.h"

typedef struct {
    const char *label; /* NULL ends a list */
    uint64_t len;
    uint64_t bytes; /* of each input, where `len` is 0 */
    bool prime;     /* the length is the first prime from there on */
    bool misaligned;
    bool explicit_geometry; /* as iro-cuda-ffi's callers pass it */
} Case;

typedef struct {
    Case of;
    Mode mode;
} Column;

/* A row for each case, with every contestant in every mode. */
void print_details(Bench *bench, uint32_t kernel, const Case *cases);

/* A summary has a row for each kernel, with the fastest peer or else only the guest. */
void print_summary_head(const Column *columns);
void print_summary_row(Bench *bench, uint32_t kernel, const Column *columns, bool only_guest);

/* A row for each kernel, with its times on uniform and on other data. */
void print_hard_data_head(const Column *columns);
void print_hard_data_row(Bench *bench, uint32_t kernel, const Column *columns, Data data,
                         const char *data_name);

#endif
