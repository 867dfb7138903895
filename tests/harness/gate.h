/* Blocks a stream until it is released. */
#ifndef ICFFI_HARNESS_GATE_H
#define ICFFI_HARNESS_GATE_H

#include "binding.h"

#include <semaphore.h>
#include <stdatomic.h>

typedef struct {
    sem_t opened;
    atomic_bool gave_up; /* so a call that waits for the stream fails the test and does not hang */
} Gate;

void close_gate(Gate *gate, CUstream stream);

/* Whether it had held until now. */
bool release_gate(Gate *gate);

#endif
