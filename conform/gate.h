/* Blocks a stream until it is released. */
#ifndef ICFFI_CONFORM_GATE_H
#define ICFFI_CONFORM_GATE_H

#include "binding.h"

#include <semaphore.h>
#include <stdatomic.h>

typedef struct {
    sem_t opened;
    atomic_bool gave_up; /* so a call that waits for the stream fails and does not hang */
} Gate;

/* How long a gate holds at most. */
extern int gate_milliseconds;

void close_gate(Gate *gate, CUstream stream);

/* Whether it had held until now. */
bool release_gate(Gate *gate);

#endif
