/* Measures reductions along an axis and over segments, and prints rows of the figures. */
#ifndef ICFFI_BENCH_FIGURES_H
#define ICFFI_BENCH_FIGURES_H

#include "request.h"

typedef struct {
    const char *label; /* NULL ends a list */
    Axis axis;         /* an outer or length of 0 takes up the remaining elements */
    uint64_t segment_length;
    Form form;
    Lengths kind;
    Extra extra;
} Shape;

// clang-format off
#define ROWS(name, n)            {.label = (name), .form = FORM_AXIS, .axis = {0, n, 1}}
#define COLUMNS(name, n)         {.label = (name), .form = FORM_AXIS, .axis = {1, 0, n}}
#define SEGMENTS(name, how, n)   {.label = (name), .form = FORM_SEGMENTS, .kind = (how),           \
                                  .segment_length = (n)}
// clang-format on

/* Such as "sum" in FORM_AXIS. `stem` may be the operation of another form. */
uint32_t kernel_in_form(const char *stem, Form form, icffi_type type);

Spec spec_in_shape(uint32_t kernel, const Shape *shape, uint64_t len);

typedef struct {
    Spec spec;
    Mode mode;
    Lineup lineup; /* these three are measured */
    Times times;
    double floor;
} Figure;

/* Both check each figure on a shortened case, and then time it. Figures that have the same offsets
 * are best given together. */
void measure_alone(Bench *bench, Figure *figures, size_t count);
void measure_with_peers(Bench *bench, Figure *figures, size_t count, Extra extra);

/* Of the floor's speed. */
double icffi_share(const Figure *figure);

/* Of the fastest peer of that name, or of any for NULL. NaN where there is none. */
double peer_ratio(const Figure *figure, const char *peer);

typedef enum {
    FLOOR,
    ICFFI_TIME,
    ICFFI_SHARE,
    PEER_TIME,
    PEER_SHARE,
    PEER_RATIO,
    PEER_NAME
} Quantity;

typedef struct {
    const char *title; /* NULL ends a list */
    Quantity quantity;
    const char *peer; /* as for peer_ratio */
} FigureColumn;

/* The columns of the fastest peer. */
extern const FigureColumn beside_the_fastest[];

/* The floor and icffi's columns come first, and `peers` follow unless icffi runs alone. `peers` may
 * be NULL. A cell holds a number for each of the figures. */
void print_figure_head(const Bench *bench, const char *first_title, const FigureColumn *peers);
void print_figure_row(const Bench *bench, const char *label, const Figure *figures, size_t count,
                      const FigureColumn *peers);

#endif
