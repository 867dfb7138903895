#include "referee.h"

#include "samples.h"
#include "trial.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

/* In the order of the columns in scripts/bench. Few enough calls that the driver's queue never
 * fills. */
static const Turn cases[] = {
    {1 << 10, 100, false}, {700001, 100, false}, {MOST_ELEMENTS, 20, false},
    {1 << 10, 20, true},   {700001, 20, true},   {MOST_ELEMENTS, 20, true},
};
enum { CASES = sizeof cases / sizeof cases[0], ROUNDS = 301 };

static struct {
    Rig rig;
    float *x;
    float *out;
    float *mailbox;
    int turns;
    double began;
    float expected;
    double c_cost;
    double costs[ROUNDS];
    double excesses[ROUNDS];
} race;

void start_race(uintptr_t stream, uintptr_t x, uintptr_t out) {
    float *values = must_allocate(MOST_ELEMENTS * sizeof *values);
    fill_elements(values, ICFFI_TYPE_F32, MOST_ELEMENTS, DATA_UNIFORM, 1);
    race.rig = open_rig((icffi_stream)stream);
    race.x = (float *)x;
    race.out = (float *)out;
    MUST(icffi_mailbox_acquire(race.rig.stream, (void **)&race.mailbox));
    MUST(icffi_copy(race.rig.stream, race.x, values, MOST_ELEMENTS * sizeof *values));
    MUST(icffi_stream_synchronize(race.rig.stream));
    free(values);
}

static void prepare_turn(void) {
    MUST(icffi_memset(race.rig.stream, race.out, 0xff, sizeof *race.out));
    MUST(icffi_stream_synchronize(race.rig.stream));
}

void start_clock(void) {
    race.began = microseconds();
}

/* Gives the time of a call, and the sum in `*sum` where the turn did not fetch it. */
static double end_turn(Turn turn, float *sum) {
    MUST(icffi_stream_synchronize(race.rig.stream));
    const double cost = (microseconds() - race.began) / turn.calls;
    if (!turn.waits) {
        download(race.rig.stream, sum, race.out, sizeof *sum);
    }
    return cost;
}

static double time_c(Turn turn) {
    const icffi_launch_params p = {.stream = race.rig.stream};
    const icffi_out_f32 out = {turn.waits ? race.mailbox : race.out, 1};
    prepare_turn();
    start_clock();
    for (uint32_t call = 0; call < turn.calls; call++) {
        MUST(icffi_sum_f32(p, (icffi_in_f32){race.x, turn.len}, out,
                           (icffi_out_u8){race.rig.workspace, ICFFI_WORKSPACE_BYTES}));
        if (turn.waits) {
            MUST(icffi_stream_synchronize(p.stream));
            race.expected = *race.mailbox;
        }
    }
    return end_turn(turn, &race.expected);
}

static void judge(Turn turn, int round, float sum) {
    race.costs[round] = end_turn(turn, &sum);
    /* C goes first in every other round, so that going first favours nobody. */
    race.excesses[round] = race.costs[round] - (round % 2 ? time_c(turn) : race.c_cost);
    if (sum != race.expected) {
        errx(1, "the wrapper's sum is %.9g, and C's %.9g", sum, race.expected);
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
    prepare_turn();
    return true;
}
