#ifndef ICFFI_BENCH_MARKDOWN_H
#define ICFFI_BENCH_MARKDOWN_H

#include <stddef.h>

/* These print a dash for NaN. */
void print_time(const char *before, double microseconds);
void print_ratio(const char *before, double ratio);
void print_share(const char *before, double share);

/* Ends the line of titles, of which all but the first are above figures. */
void end_head(size_t figures);

#endif
