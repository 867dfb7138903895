/* Offsets that decrease or leave the input: check_offsets finds them, and the reductions survive
 * them. */
#include "parts.h"

#include <string.h>

typedef enum { NEGATIVE, LOWEST, TOO_LARGE, HIGHEST, BELOW_THE_LAST, FAULTS } Fault;

static void plant(int64_t *offsets, uint64_t at, Fault fault, uint64_t limit) {
    const int64_t values[] = {-1, INT64_MIN, (int64_t)limit + 1, INT64_MAX,
                              at > 0 && offsets[at - 1] > 0 ? offsets[at - 1] - 1 : -2};
    offsets[at] = values[fault];
}

static void open_check(Trial *trial, const Rig *rig, uint64_t count, uint32_t offset) {
    open_trial(trial, rig,
               (Spec){.kernel = kernel_named("check_offsets_i64"),
                      .len = count,
                      .seed = count,
                      .offsets = {offset, offset / 2},
                      .spare_outputs = 1});
}

static void assert_first_bad(Trial *trial, int64_t expected) {
    long double got[MOST_NUMBERS];
    upload_trial(trial);
    MUST(launch_trial(trial));
    assert_no_complaint(verify_trial(trial));
    fetch_result(trial, got);
    cr_assert_eq(*got, expected, "%.0Lf, not %ld", *got, expected);
}

/* A later fault must not win. */
static void assert_finds(Trial *trial, uint64_t at, Fault fault, bool with_a_later_one) {
    const uint64_t count = trial->spec.len;
    int64_t *offsets = host_input(trial, 0);
    fill_offsets(offsets, &trial->spec);
    if (with_a_later_one) {
        plant(offsets, at + (random_bits(at, fault) % (count - at)), NEGATIVE, 0);
    }
    plant(offsets, at, fault, offsets_limit(&trial->spec));
    assert_first_bad(trial, (int64_t)at);
}

Test(check_offsets, finds_each_fault_first_last_and_between) {
    static const uint64_t counts[] = {0, 1, 2, 3, 33, 1000, 40003};
    const Rig rig = rig_on_new_stream();
    for (uint32_t mix = 0; mix < 2 * COUNT_OF(counts); mix++) {
        const uint64_t count = counts[mix / 2];
        const uint64_t places[] = {0, count - 1, count / 2};
        Trial trial;
        open_check(&trial, &rig, count, mix % 2 * mix);
        assert_first_bad(&trial, -1);
        for (uint32_t i = 0; count > 0 && i < COUNT_OF(places) * FAULTS; i++) {
            assert_finds(&trial, places[i / FAULTS], (Fault)(i % FAULTS), (i + mix) % 2);
        }
        close_trial(&trial);
    }
}

/* It takes two neighbours, which may belong to different packs, threads or blocks. */
Test(check_offsets, finds_a_decrease_anywhere) {
    const Rig rig = rig_on_new_stream();
    for (uint32_t offset = 0; offset < 2; offset++) {
        Trial trial;
        open_check(&trial, &rig, 300, offset);
        for (uint64_t at = 0; at < trial.spec.len; at++) {
            assert_finds(&trial, at, BELOW_THE_LAST, false);
        }
        close_trial(&trial);
        open_check(&trial, &rig, by_machine(40003, 600003), offset);
        for (uint64_t boundary = 512; boundary < trial.spec.len; boundary *= 2) {
            for (uint64_t at = boundary - 1; at <= boundary + 1; at++) {
                assert_finds(&trial, at, BELOW_THE_LAST, offset);
            }
        }
        close_trial(&trial);
    }
}

Test(check_offsets, takes_any_length) {
    static const struct {
        int64_t offsets[3];
        uint64_t length;
        int64_t first_bad;
    } cases[] = {
        {{0, 0, 0}, 0, -1},
        {{0, 0, 1}, 0, 2},
        {{7, 7, 7}, 7, -1},
        {{0, 5, 1LL << 32U}, 5, 2},
        {{0, 1LL << 32U, 5}, 1ULL << 32U, 2},
        {{0, 5, INT64_MAX}, INT64_MAX - 1, 2},
        {{0, 5, INT64_MAX}, INT64_MAX, -1},
        {{0, 5, INT64_MAX}, 1ULL << 63U, -1},
        {{0, 5, INT64_MAX}, UINT64_MAX, -1},
        {{0, 5, INT64_MIN}, 1ULL << 63U, 2},
        {{-3, -2, -1}, UINT64_MAX, 0},
    };
    const Rig rig = rig_on_new_stream();
    Trial trial;
    open_check(&trial, &rig, 3, 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        memcpy(host_input(&trial, 0), cases[i].offsets, sizeof cases[i].offsets);
        trial.values[3].u64 = trial.on_host.scalar.u64 = cases[i].length;
        assert_first_bad(&trial, cases[i].first_bad);
    }
    close_trial(&trial);
}

typedef enum {
    ALL_NEGATIVE,
    ALL_TOO_LARGE,
    STRETCHED,
    DECREASING,
    SAWTOOTH,
    ALTERNATING,
    ALTERNATING_EXTREMES,
    SHUFFLED,
    SHUFFLED_BETWEEN_GOOD_ENDS,
    JITTERED,
    RANDOM_BITS,
    HIGH_BITS_SET,
    RUINS
} Ruin;

static int64_t ruined(Ruin ruin, int64_t good, int64_t len, uint64_t index, uint64_t bits) {
    const int64_t anywhere = (int64_t)(bits % (uint64_t)(len + 1));
    switch (ruin) {
    case ALL_NEGATIVE:
        return good - len - 1;
    case ALL_TOO_LARGE:
        return good + len + 1;
    case STRETCHED:
        return (3 * good) - len;
    case DECREASING:
        return len - good;
    case SAWTOOTH:
        return 5 * good % (len + 1);
    case ALTERNATING:
        return index % 2 ? len : 0;
    case ALTERNATING_EXTREMES:
        return index % 2 ? INT64_MAX : INT64_MIN;
    case SHUFFLED:
        return anywhere;
    case SHUFFLED_BETWEEN_GOOD_ENDS:
        return good == 0 || good == len ? good : anywhere;
    case JITTERED:
        return good + (int64_t)(bits % 201) - 100;
    case RANDOM_BITS:
        return (int64_t)bits;
    default:
        return good + (int64_t)(bits << 32U);
    }
}

enum { WAYS = RUINS + (3 * FAULTS) };

/* Ruins all offsets, or the first, the last or one in fifty. */
static void spoil(const Trial *trial, uint32_t way) {
    int64_t *offsets = host_input(trial, 1);
    const uint64_t len = trial->spec.len;
    for (uint64_t i = 0; i <= trial->outputs; i++) {
        const uint64_t bits = random_bits(trial->spec.seed + way, i);
        const bool chosen[] = {i == 0, i == trial->outputs,
                               i == trial->outputs / 2 || bits % 50 == 0};
        if (way < RUINS) {
            offsets[i] = ruined((Ruin)way, offsets[i], (int64_t)len, i, bits);
        } else if (chosen[(way - RUINS) / FAULTS]) {
            plant(offsets, i, (Fault)((way - RUINS) % FAULTS), len);
        }
    }
    upload_trial(trial);
}

static void run(const Trial *trial, icffi_graph graph) {
    MUST(graph ? icffi_graph_launch(trial->p.stream, graph) : launch_trial(trial));
}

static void assert_survives(const Rig *rig, Spec spec, uint32_t way) {
    Trial trial;
    open_trial(&trial, rig, spec);
    icffi_graph graph = spec.seed % 2 ? graph_of(&trial) : NULL;
    spoil(&trial, way);
    run(&trial, graph);
    const char *complaint = verify_bounds(&trial);
    cr_assert_null(complaint, "spoiled in way %u: %s", way, complaint);

    refill_trial(&trial, way);
    run(&trial, graph);
    complaint = verify_trial(&trial);
    cr_assert_null(complaint, "after offsets spoiled in way %u: %s", way, complaint);
    MUST(graph ? icffi_graph_destroy(graph) : cudaSuccess);
    close_trial(&trial);
}

static void meet_bad_offsets(Segments segments) {
    const Rig rig = rig_on_new_stream();
    FOR_EACH_KERNEL_OF(FORM_SEGMENTS, kernel) {
        for (uint32_t way = 0; way < WAYS; way++) {
            if (takes_case(kernel, way + segments.len + segments.segments.length,
                           by_machine(4 * WAYS, WAYS / 2))) {
                Spec spec = segments_case(kernel, segments, way + (kernel / 2));
                spec.unguarded = spec.seed / 2 % 2;
                assert_survives(&rig, spec, way);
            }
        }
    }
}

Test(bad_offsets, of_an_empty_input) {
    meet_bad_offsets((Segments){.segments = {.kind = SEGMENTS_LISTED, .runs = {{300, 0}}}});
}

Test(bad_offsets, of_one_segment) {
    meet_bad_offsets((Segments){{.kind = SEGMENTS_EQUAL, .length = 20011}, 20011});
}

Test(bad_offsets, of_short_segments) {
    meet_bad_offsets((Segments){{.kind = SEGMENTS_RANDOM, .length = 4}, 5003});
}

Test(bad_offsets, of_segments_for_teams) {
    meet_bad_offsets((Segments){{.kind = SEGMENTS_RANDOM, .length = 150}, 30011});
}

Test(bad_offsets, of_segments_that_workers_share) {
    meet_bad_offsets((Segments){{.kind = SEGMENTS_RANDOM, .length = BYTES(40000)}, BYTES(400000)});
}
