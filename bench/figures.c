#include "figures.h"

#include "markdown.h"

#include <math.h>
#include <stdio.h>

/* There are many hundreds of figures, and the GPU waits for each reference. */
enum { LONGEST_CHECKED = 1 << 17 };

uint32_t kernel_in_form(const char *stem, Form form, icffi_type type) {
    char operation[48];
    snprintf(operation, sizeof operation, "%.*s_%s", (int)stem_length(stem), stem,
             form == FORM_AXIS ? "axis" : "segments");
    return kernel_of(operation, type);
}

static Spec with_axis(Spec spec, Axis axis) {
    spec.outer = axis.outer;
    spec.inner = axis.inner;
    spec.len = axis.outer * axis.length * axis.inner;
    return spec;
}

Spec spec_in_shape(uint32_t kernel, const Shape *shape, uint64_t len) {
    const Spec spec = {.kernel = kernel,
                       .len = len,
                       .seed = 1,
                       .segments = {.kind = shape->kind, .length = shape->segment_length}};
    if (shape->form != FORM_AXIS) {
        return spec;
    }
    Axis axis = shape->axis;
    axis.outer = axis.outer ? axis.outer : len / (axis.length * axis.inner);
    axis.length = axis.length ? axis.length : len / (axis.outer * axis.inner);
    return with_axis(spec, axis);
}

/* What is short stays as it is. */
static Spec shortened(Spec spec) {
    if (form_of(spec.kernel) != FORM_AXIS) {
        spec.len = spec.len < LONGEST_CHECKED ? spec.len : LONGEST_CHECKED;
        spec.segments.length =
            spec.segments.length < spec.len / 3 ? spec.segments.length : spec.len / 3;
        return spec;
    }
    Axis axis = axis_of(&spec);
    while (axis.outer * axis.length * axis.inner > LONGEST_CHECKED) {
        uint64_t *longest = axis.outer > axis.length ? &axis.outer : &axis.length;
        longest = axis.inner > *longest ? &axis.inner : longest;
        *longest = (*longest + 1) / 2;
    }
    return with_axis(spec, axis);
}

/* All checks come first, since a check makes the harness count the offsets again. */
static void measure(Bench *bench, Figure *figures, size_t count) {
    for (size_t i = 0; i < count; i++) {
        check_icffi(&bench->stage.rig, shortened(figures[i].spec));
    }
    for (Figure *figure = figures; figure < figures + count; figure++) {
        figure->times = race(&bench->stage, &figure->spec, &figure->lineup, figure->mode);
        figure->floor = byte_floor(&bench->stage, &bench->limits, &figure->spec);
    }
}

void measure_alone(Bench *bench, Figure *figures, size_t count) {
    for (size_t i = 0; i < count; i++) {
        figures[i].lineup = icffi_alone();
    }
    measure(bench, figures, count);
}

void measure_with_peers(Bench *bench, Figure *figures, size_t count, Extra extra) {
    for (size_t i = 0; i < count; i++) {
        figures[i].lineup = lineup_for(bench, &figures[i].spec, extra);
    }
    measure(bench, figures, count);
}

double icffi_share(const Figure *figure) {
    return figure->floor / figure->times.of[0];
}

double peer_ratio(const Figure *figure, const char *peer) {
    const size_t fastest = fastest_peer(&figure->lineup, &figure->times, peer);
    return fastest ? figure->times.of[fastest] / figure->times.of[0] : NAN;
}

static const FigureColumn of_icffi[] = {
    {"Floor", FLOOR, NULL}, {"icffi", ICFFI_TIME, NULL}, {"Share", ICFFI_SHARE, NULL}, {0}};

const FigureColumn beside_the_fastest[] = {
    {"Fastest peer", PEER_NAME, NULL}, {"Time", PEER_TIME, NULL}, {"Ratio", PEER_RATIO, NULL}, {0}};

static size_t print_titles(const FigureColumn *columns) {
    size_t count = 0;
    for (; columns && columns[count].title; count++) {
        printf(" | %s", columns[count].title);
    }
    return count;
}

void print_figure_head(const Bench *bench, const char *first_title, const FigureColumn *peers) {
    printf("| %s", first_title);
    const size_t count = print_titles(of_icffi);
    end_head(count + print_titles(bench->request.alone ? NULL : peers));
}

static void print_quantity(const char *before, const Figure *figure, const FigureColumn *column) {
    const size_t peer = fastest_peer(&figure->lineup, &figure->times, column->peer);
    const double peer_time = peer ? figure->times.of[peer] : NAN;
    switch (column->quantity) {
    case FLOOR:
        print_time(before, figure->floor);
        break;
    case ICFFI_TIME:
        print_time(before, figure->times.of[0]);
        break;
    case ICFFI_SHARE:
        print_share(before, icffi_share(figure));
        break;
    case PEER_TIME:
        print_time(before, peer_time);
        fputs(figure->lineup.all[peer].manner == IN_OWN_TYPE ? "§" : "", stdout);
        break;
    case PEER_SHARE:
        print_share(before, figure->floor / peer_time);
        break;
    case PEER_RATIO:
        print_ratio(before, peer_ratio(figure, column->peer));
        break;
    case PEER_NAME:
        printf("%s%s", before, peer ? figure->lineup.all[peer].name : "–");
        break;
    }
}

static void print_cells(const Figure *figures, size_t count, const FigureColumn *columns) {
    for (const FigureColumn *column = columns; column && column->title; column++) {
        /* The figures that end a cell without this peer are left out. */
        size_t shown = count;
        while (column->peer && shown > 1 &&
               !fastest_peer(&figures[shown - 1].lineup, &figures[shown - 1].times, column->peer)) {
            shown--;
        }
        for (size_t i = 0; i < shown; i++) {
            print_quantity(i ? " / " : " | ", &figures[i], column);
        }
    }
}

void print_figure_row(const Bench *bench, const char *label, const Figure *figures, size_t count,
                      const FigureColumn *peers) {
    printf("| %s", label);
    print_cells(figures, count, of_icffi);
    print_cells(figures, count, bench->request.alone ? NULL : peers);
    puts(" |");
}
