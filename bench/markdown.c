#include "markdown.h"

#include <math.h>
#include <stdio.h>

static void print_number(const char *before, double number, int decimals, const char *unit) {
    if (isnan(number)) {
        printf("%s–", before);
    } else {
        printf("%s%.*f%s", before, decimals, number, unit);
    }
}

void print_time(const char *before, double microseconds) {
    print_number(before, microseconds, (microseconds < 100) + (microseconds < 10000), "");
}

void print_ratio(const char *before, double ratio) {
    print_number(before, ratio, (ratio < 10) + (ratio < 100), "");
}

void print_share(const char *before, double share) {
    print_number(before, 100 * share, share < 0.1, "%");
}

void end_head(size_t figures) {
    fputs(" |\n|---|", stdout);
    for (size_t i = 0; i < figures; i++) {
        fputs("--:|", stdout);
    }
    putchar('\n');
}
