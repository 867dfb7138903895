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
    Enqueue *prepare;    /* NULL, or what each call needs once, untimed */
    Manner manner;       /* of a guest */
} Contestant;

/* icffi comes first. */
typedef struct {
    Contestant all[MAX_CONTESTANTS];
    size_t count;
} Lineup;

Lineup icffi_alone(void);

/* Device memory for peers. */
typedef struct {
    icffi_buffer scratch;
    char *spare;
} PeerMemory;

/* Peers that only some tables ask for. */
typedef enum { NO_EXTRA, BY_KEY, BY_COMPILER } Extra;

/* Tries each peer once, on a small case of the same kind as `like`. One that fails is reported and
 * left out, and one that is inaccurate is only reported. `guest` may be NULL. */
Lineup find_lineup(const Rig *rig, const PeerMemory *memory, const Spec *like, const Guest *guest,
                   Extra extra);

/* Holds icffi's result against the reference, and reports a difference. */
void check_icffi(const Rig *rig, Spec spec);

void report_failure(const char *contestant, uint32_t kernel, int status);

/* Whether icffi was wrong or a call failed. The run goes on, since its other rows still count. */
bool had_faults(void);

/* Readies a contestant for `calls` calls, whose values lie MAX_ARGUMENTS apart. Returns a status.
 */
int prepare_calls(const Contestant *contestant, const Work *first, uint32_t calls,
                  bool *comparable);

/* Some of those calls. Returns a status. */
int enqueue_calls(const Contestant *contestant, const Work *first, uint32_t start, uint32_t count);

#endif
