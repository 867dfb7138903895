#include "referee.h"

#include "samples.h"
#include "trial.h"

#include <dlfcn.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

/* In the order of the columns in scripts/bench. Few enough calls that the driver's queue never
 * fills. */
static const Turn cases[] = {
    {FEWEST_ELEMENTS, 100, SUM_INTO},
    {700001, 100, SUM_INTO},
    {MOST_ELEMENTS, 20, SUM_INTO},
    {FEWEST_ELEMENTS, 20, SUM},
    {700001, 20, SUM},
    {MOST_ELEMENTS, 20, SUM},
    {FEWEST_ELEMENTS, 20, ARGMAX},
    {700001, 20, ARGMAX},
    {FEWEST_ELEMENTS, 100, CLAMP},
    {MOST_ELEMENTS, 20, CLAMP},
    {FEWEST_ELEMENTS, 100, SUM_SEGMENTS},
    {MOST_ELEMENTS, 20, SUM_SEGMENTS},
    {FEWEST_ELEMENTS, 100, SUM_ROWS},
    {MOST_ELEMENTS, 20, SUM_ROWS},
};
enum { CASES = sizeof cases / sizeof cases[0], ROUNDS = 301 };

typedef cudaError_t Clamp(icffi_launch_params p, icffi_in_f32 input, icffi_out_f32 output);

static struct {
    Rig rig;
    Clamp *clamp;
    float *x;
    float *out;
    int64_t *offsets;
    struct {
        float value;
        int64_t index;
    } *mailbox;
    int turns;
    double began;
    float expected;
    double c_cost;
    double costs[ROUNDS];
    double excesses[ROUNDS];
} race;

void start_race(uintptr_t stream, uintptr_t x, uintptr_t out, uintptr_t offsets) {
    int64_t borders[2][SEGMENTS + 1];
    for (int64_t i = 0; i <= SEGMENTS; i++) {
        borders[0][i] = i * FEWEST_ELEMENTS / SEGMENTS;
        borders[1][i] = i * MOST_ELEMENTS / SEGMENTS;
    }
    float *values = must_allocate(MOST_ELEMENTS * sizeof *values);
    fill_elements(values, ICFFI_TYPE_F32, MOST_ELEMENTS, DATA_UNIFORM, 1);
    race.rig = open_rig((icffi_stream)stream);
    // NOLINTNEXTLINE(clang-analyzer-optin.taint.GenericTaint): scripts/bench sets it
    race.clamp = __extension__(Clamp *) dlsym(dlopen(getenv("CLAMP"), RTLD_NOW), "icffi_clamp_f32");
    if (!race.clamp) {
        errx(1, "CLAMP does not name the example package");
    }
    race.x = (float *)x;
    race.out = (float *)out;
    race.offsets = (int64_t *)offsets;
    MUST(icffi_mailbox_acquire(race.rig.stream, (void **)&race.mailbox));
    MUST(icffi_copy(race.rig.stream, race.x, values, MOST_ELEMENTS * sizeof *values));
    MUST(icffi_copy(race.rig.stream, race.offsets, borders, sizeof borders));
    MUST(icffi_stream_synchronize(race.rig.stream));
    free(values);
}

static bool fetches(Turn turn) {
    return turn.work == SUM || turn.work == ARGMAX;
}

/* What shows that a turn has done its work. */
static float *result_of(Turn turn) {
    return turn.work == CLAMP ? race.x + turn.len - 1 : race.out;
}

static void prepare_turn(Turn turn) {
    MUST(icffi_memset(race.rig.stream, result_of(turn), 0xff, sizeof(float)));
    MUST(icffi_stream_synchronize(race.rig.stream));
}

void start_clock(void) {
    race.began = microseconds();
}

/* Gives the time of a call, and the result in `*sum` where the turn did not fetch it. */
static double end_turn(Turn turn, float *sum) {
    MUST(icffi_stream_synchronize(race.rig.stream));
    const double cost = (microseconds() - race.began) / turn.calls;
    if (!fetches(turn)) {
        download(race.rig.stream, sum, result_of(turn), sizeof *sum);
    }
    return cost;
}

static double time_c(Turn turn) {
    const icffi_launch_params p = {.stream = race.rig.stream};
    const icffi_out_f32 out = {fetches(turn) ? &race.mailbox->value : race.out,
                               fetches(turn) ? 1 : SEGMENTS};
    const icffi_in_i64 offsets = {race.offsets + (turn.len == MOST_ELEMENTS ? SEGMENTS + 1 : 0),
                                  SEGMENTS + 1};
    const icffi_out_i64 index = {&race.mailbox->index, 1};
    const icffi_launch_params covering = {
        (uint32_t)(turn.len + 255) / 256, 1, 1, 256, 1, 1, 0, p.stream};
    const icffi_in_f32 x = {race.x, turn.len};
    const icffi_out_u8 ws = {race.rig.workspace, ICFFI_WORKSPACE_BYTES};
    prepare_turn(turn);
    start_clock();
    for (uint32_t call = 0; call < turn.calls; call++) {
        switch (turn.work) {
        case CLAMP:
            MUST(race.clamp(covering, x, (icffi_out_f32){race.x, turn.len}));
            break;
        case ARGMAX:
            MUST(icffi_argmax_f32(p, x, out, index, ws));
            break;
        case SUM_SEGMENTS:
            MUST(icffi_sum_segments_f32(p, x, offsets, out, ws));
            break;
        case SUM_ROWS:
            MUST(icffi_sum_axis_f32(p, x, out, ws, SEGMENTS, turn.len / SEGMENTS, 1));
            break;
        default:
            MUST(icffi_sum_f32(p, x, out, ws));
        }
        if (fetches(turn)) {
            MUST(icffi_stream_synchronize(p.stream));
            race.expected = turn.work == SUM ? race.mailbox->value : (float)race.mailbox->index;
        }
    }
    return end_turn(turn, &race.expected);
}

static void judge(Turn turn, int round, float sum) {
    race.costs[round] = end_turn(turn, &sum);
    /* C goes first in every other round, so that going first favours nobody. */
    race.excesses[round] = race.costs[round] - (round % 2 ? time_c(turn) : race.c_cost);
    if (sum != race.expected) {
        errx(1, "the wrapper's result is %.9g, and C's %.9g", sum, race.expected);
    }
    if (round == ROUNDS - 1) {
        printf(" %.2f (%+.2f) |", median(race.costs, ROUNDS), median(race.excesses, ROUNDS));
    }
}

bool next_turn(Turn *turn, float fetched) {
    if (race.turns > 0) {
        judge(cases[(race.turns - 1) / ROUNDS], (race.turns - 1) % ROUNDS, fetched);
    }
    if (race.turns == CASES * ROUNDS) {
        puts("");
        fflush(stdout);
        return false;
    }
    *turn = cases[race.turns / ROUNDS];
    if (race.turns++ % ROUNDS % 2 == 0) {
        race.c_cost = time_c(*turn);
    }
    prepare_turn(*turn);
    return true;
}
