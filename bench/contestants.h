/* Those who can carry out a kernel's work, and the checks of their results. */
#ifndef ICFFI_BENCH_CONTESTANTS_H
#define ICFFI_BENCH_CONTESTANTS_H

#include "bench.h"
#include "trial.h"
#include "work.h"

enum { MAX_CONTESTANTS = 5, FMA_STEPS = 8 };

typedef struct {
    const char *name;
    Enqueue *enqueue; /* NULL for a guest */
    const Guest *guest;
    bool for_comparison; /* it does less than the kernel, so it is no peer */
} Contestant;

/* icffi comes first. */
typedef struct {
    Contestant all[MAX_CONTESTANTS];
    size_t count;
} Lineup;

Lineup icffi_alone(void);

/* Tries each peer once. One that fails is reported and left out, and one that is inaccurate is only
 * reported. `guest` may be NULL. */
Lineup find_lineup(const Rig *rig, uint32_t kernel, const Guest *guest);

/* Holds icffi's result against the reference, and reports a difference. */
void check_icffi(const Rig *rig, Spec spec);

/* Whether icffi was wrong or a peer failed. The run goes on, since its other rows still count. */
bool had_faults(void);

/* Hands a guest the buffers of `calls` calls, whose values lie MAX_ARGUMENTS apart. */
int bind_guest(const Guest *guest, const Work *first, uint32_t calls, bool *comparable);

#endif
