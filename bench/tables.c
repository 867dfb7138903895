#include "tables.h"

#include "markdown.h"

#include <stdio.h>

/* The reference takes too long on more. A longer case with a layout of its own is cut short. */
enum { LONGEST_CHECKED = 1 << 22, SHORTENED_LEN = 1000003 };

static uint64_t prime_from(uint64_t number) {
    for (uint64_t divisor = 2; divisor * divisor <= number; divisor++) {
        if (number % divisor == 0) {
            number++;
            divisor = 1;
        }
    }
    return number;
}

static Spec spec_of(uint32_t kernel, const Case *c, Data data) {
    const icffi_kernel_info *info = kernel_info(kernel);
    uint64_t len = c->len ? c->len : c->bytes / element_size(info->type);
    len = c->prime ? prime_from(len) : len;
    len = input_count(info, len);
    Spec spec = {.kernel = kernel, .len = len, .data = data, .seed = len, .steps = FMA_STEPS};
    for (uint32_t i = 0; c->misaligned && i < MAX_ARGUMENTS; i++) {
        spec.offsets[i] = i + 1;
    }
    if (c->explicit_geometry) {
        spec.block_x = 256;
        spec.grid_x = (uint32_t)(len / (info->geometry == ICFFI_GEOMETRY_TILES ? 512 : 256));
    }
    return spec;
}

static Spec checked_spec(const Bench *bench, uint32_t kernel, const Case *c, Data data) {
    const Spec spec = spec_of(kernel, c, data);
    if (spec.len <= LONGEST_CHECKED) {
        check_icffi(&bench->stage.rig, spec);
    } else if (c->misaligned || c->explicit_geometry) {
        Case shortened = *c;
        shortened.len = c->explicit_geometry ? LONGEST_CHECKED : SHORTENED_LEN;
        check_icffi(&bench->stage.rig, spec_of(kernel, &shortened, data));
    }
    return spec;
}

static Lineup lineup_of(const Bench *bench, uint32_t kernel) {
    return lineup_for(bench, &(Spec){.kernel = kernel}, NO_EXTRA);
}

static void print_modes(const Times times[MODES], size_t contestant) {
    for (Mode mode = ON_STREAM; mode < MODES; mode++) {
        print_time(mode ? " / " : " | ", times[mode].of[contestant]);
    }
}

static void print_detail_row(const char *label, double floor, const Times times[MODES],
                             size_t contestants) {
    printf("| %s", label);
    print_time(" | ", floor);
    print_modes(times, 0);
    printf(" | %.1f%%", 100 * floor / times[ON_STREAM].of[0]);
    for (size_t peer = 1; peer < contestants; peer++) {
        print_modes(times, peer);
        for (Mode mode = ON_STREAM; mode < MODES; mode++) {
            printf("%s %.2f", mode ? " /" : " |", times[mode].of[peer] / times[mode].of[0]);
        }
    }
    puts(" |");
}

void print_details(Bench *bench, uint32_t kernel, const Case *cases) {
    const Lineup lineup = lineup_of(bench, kernel);
    printf("\n### %s\n\n| Elements | Floor | icffi | Of the limit", kernel_info(kernel)->name);
    for (size_t peer = 1; peer < lineup.count; peer++) {
        printf(" | %s | Ratio", lineup.all[peer].name);
    }
    end_head(1 + (2 * lineup.count));
    for (const Case *c = cases; c->label; c++) {
        const Spec spec = checked_spec(bench, kernel, c, DATA_UNIFORM);
        Times times[MODES];
        for (Mode mode = ON_STREAM; mode < MODES; mode++) {
            times[mode] = race(&bench->stage, &spec, &lineup, mode);
        }
        print_detail_row(c->label, byte_floor(&bench->stage, &bench->limits, &spec), times,
                         lineup.count);
    }
}

void print_summary_head(const Column *columns) {
    size_t count = 0;
    fputs("| Kernel", stdout);
    for (; columns[count].of.label; count++) {
        printf(" | %s%s", columns[count].of.label, columns[count].mode ? ", graph" : "");
    }
    end_head(count);
}

static Lineup rivals_among(const Lineup *lineup, bool only_guest) {
    Lineup rivals = icffi_alone();
    for (size_t i = 1; i < lineup->count; i++) {
        if (only_guest ? lineup->all[i].guest != NULL : !lineup->all[i].for_comparison) {
            rivals.all[rivals.count++] = lineup->all[i];
        }
    }
    return rivals;
}

static void print_fastest_peer(const Lineup *lineup, const Times *times) {
    const size_t fastest = fastest_peer(lineup, times, NULL);
    if (fastest != 0) {
        printf(" (%.2f× %s)", times->of[fastest] / times->of[0], lineup->all[fastest].name);
    }
}

static bool is_checked_earlier(const Column *columns, const Column *column) {
    for (const Column *earlier = columns; earlier < column; earlier++) {
        if (earlier->of.len == column->of.len && earlier->of.bytes == column->of.bytes &&
            earlier->of.misaligned == column->of.misaligned) {
            return true;
        }
    }
    return false;
}

void print_summary_row(Bench *bench, uint32_t kernel, const Column *columns, bool only_guest) {
    const Lineup all = lineup_of(bench, kernel);
    const Lineup lineup = rivals_among(&all, only_guest);
    printf("| %s", kernel_info(kernel)->name);
    for (const Column *column = columns; column->of.label; column++) {
        const Spec spec = is_checked_earlier(columns, column)
                              ? spec_of(kernel, &column->of, DATA_UNIFORM)
                              : checked_spec(bench, kernel, &column->of, DATA_UNIFORM);
        const Times times = race(&bench->stage, &spec, &lineup, column->mode);
        print_time(" | ", times.of[0]);
        if (column->of.bytes) {
            printf(", %.1f%%",
                   100 * byte_floor(&bench->stage, &bench->limits, &spec) / times.of[0]);
        }
        print_fastest_peer(&lineup, &times);
    }
    puts(" |");
}

void print_hard_data_head(const Column *columns) {
    size_t count = 0;
    fputs("| Kernel and data", stdout);
    for (; columns[count].of.label; count++) {
        printf(" | %s%s: uniform | Hard | Change", columns[count].of.label,
               columns[count].mode ? ", graph" : "");
    }
    end_head(3 * count);
}

void print_hard_data_row(Bench *bench, uint32_t kernel, const Column *columns, Data data,
                         const char *data_name) {
    const Lineup lineup = icffi_alone();
    printf("| %s, %s", kernel_info(kernel)->name, data_name);
    for (const Column *column = columns; column->of.label; column++) {
        const Spec uniform = spec_of(kernel, &column->of, DATA_UNIFORM);
        const Spec hard = checked_spec(bench, kernel, &column->of, data);
        const double usual = race(&bench->stage, &uniform, &lineup, column->mode).of[0];
        const double time = race(&bench->stage, &hard, &lineup, column->mode).of[0];
        print_time(" | ", usual);
        print_time(" | ", time);
        printf(" | %+.1f%%", 100 * ((time / usual) - 1));
    }
    puts(" |");
}
