#include "gate.h"

#include "trial.h"

#include <errno.h>
#include <time.h>

static void wait_at_gate(void *argument) {
    Gate *gate = argument;
    const struct timespec deadline = {.tv_sec = time(NULL) + 20};
    int result = 0;
    do {
        result = sem_timedwait(&gate->opened, &deadline);
    } while (result != 0 && errno == EINTR);
    gate->gave_up = result != 0;
}

void close_gate(Gate *gate, CUstream stream) {
    gate->gave_up = false;
    sem_init(&gate->opened, 0, 0);
    MUST(CU(cuLaunchHostFunc)(stream, wait_at_gate, gate));
}

bool release_gate(Gate *gate) {
    const bool held = !gate->gave_up;
    sem_post(&gate->opened);
    return held;
}
