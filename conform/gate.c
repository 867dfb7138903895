#include "gate.h"

#include <errno.h>
#include <time.h>

int gate_milliseconds = 20000;

static void wait_at_gate(void *argument) {
    Gate *gate = argument;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const long milliseconds = (now.tv_nsec / 1000000) + gate_milliseconds;
    const struct timespec deadline = {now.tv_sec + (milliseconds / 1000),
                                      milliseconds % 1000 * 1000000};
    int result = 0;
    do {
        result = sem_clockwait(&gate->opened, CLOCK_MONOTONIC, &deadline);
    } while (result != 0 && errno == EINTR);
    gate->gave_up = result != 0;
}

void close_gate(Gate *gate, CUstream stream) {
    gate->gave_up = false;
    sem_init(&gate->opened, 0, 0);
    OR_GIVE_UP(cuLaunchHostFunc, stream, wait_at_gate, gate);
}

bool release_gate(Gate *gate) {
    const bool held = !gate->gave_up;
    sem_post(&gate->opened);
    return held;
}
