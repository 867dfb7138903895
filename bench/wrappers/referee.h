/* Times a wrapper's calls beside C's, turn by turn, in one process and on one stream. */
#ifndef ICFFI_BENCH_REFEREE_H
#define ICFFI_BENCH_REFEREE_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_ELEMENTS = 1 << 26, FEWEST_ELEMENTS = 1 << 10, SEGMENTS = 64 };

/* Sum into `out`, sum or argmax to the host, clamp in place with the package in CLAMP, or sum
 * SEGMENTS segments or rows into `out`. */
enum { SUM_INTO, SUM, ARGMAX, CLAMP, SUM_SEGMENTS, SUM_ROWS };

/* Do that with the first `len` elements, `calls` times. */
typedef struct {
    uint64_t len;
    uint32_t calls;
    uint32_t work;
} Turn;

/* The addresses of a stream, MOST_ELEMENTS floats, SEGMENTS floats and twice SEGMENTS + 1 offsets:
 * for the fewest elements, and then for the most. It fills `x` and `offsets`. */
void start_race(uintptr_t stream, uintptr_t x, uintptr_t out, uintptr_t offsets);

/* Ends the wrapper's turn, whose last sum or index on the host is `fetched`, and plans its next.
 * After the last it prints the rest of a table's row, and returns false. */
bool next_turn(Turn *turn, float fetched);

/* Begins the turn. It is apart from next_turn, since Go is slow to return from a call that long. */
void start_clock(void);

#endif
