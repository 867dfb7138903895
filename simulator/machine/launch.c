/* The beginning of a launch, and each way in which it can end. */
#include "machine.h"
#include "settings.h"
#include "support.h"

#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Machine machine;
static CUresult outcome;

__attribute__((format(printf, 4, 0))) static void
report(CUresult status, const char *who, SimulatedSite site, const char *format, va_list details) {
    char what[MESSAGE_BYTES];
    char where[MESSAGE_BYTES] = "";
    vsnprintf(what, sizeof what, format, details);
    if (site.file) {
        snprintf(where, sizeof where, ", at %s:%u", basename(site.file), site.line);
    }
    say("%s stopped in %s%s: %s (seed %u)", machine.launch->kernel->name, who, where, what,
        settings.seed);
    outcome = status;
}

/* The unfinished threads' fibers are never used again. */
__attribute__((noreturn)) static void abandon_launch(void) {
    switch_to(host_fiber());
    abort();
}

void stop_thread(CUresult status, SimulatedSite site, const char *format, ...) {
    char who[64];
    snprintf(who, sizeof who, "block %u, thread %u", simulated_position.block,
             simulated_position.thread);
    va_list details;
    va_start(details, format);
    report(status, who, site, format, details);
    va_end(details);
    abandon_launch();
}

void stop_block(const Block *block, CUresult status, SimulatedSite site, const char *format, ...) {
    char who[64];
    snprintf(who, sizeof who, "block %u", block->index);
    va_list details;
    va_start(details, format);
    report(status, who, site, format, details);
    va_end(details);
    abandon_launch();
}

/* x86-64 raises either for a device address, depending on the register that holds it. */
static const int crashes[] = {SIGSEGV, SIGBUS};
enum { CRASHES = sizeof crashes / sizeof crashes[0] };
static struct sigaction programs_handlers[CRASHES];
static pthread_t launching_thread;

static void restore_handlers(void) {
    for (size_t i = 0; i < CRASHES; i++) {
        sigaction(crashes[i], &programs_handlers[i], NULL);
    }
}

static void on_crash(int signal) {
    if (pthread_equal(pthread_self(), launching_thread) && running_fiber() != host_fiber()) {
        stop_thread(CUDA_ERROR_ILLEGAL_ADDRESS, (SimulatedSite){0},
                    "it dereferences a pointer itself, not through load or store (SIG%s)",
                    signal == SIGBUS ? "BUS" : "SEGV");
    }
    /* Not ours. The instruction runs again, and meets the program's own handler. */
    restore_handlers();
}

CUresult run_launch(const Launch *launch, CUdevice device) {
    machine = (Machine){.launch = launch, .device = device};
    outcome = CUDA_SUCCESS;
    launching_thread = pthread_self();
    const struct sigaction handler = {.sa_handler = on_crash, .sa_flags = SA_NODEFER | SA_ONSTACK};
    for (size_t i = 0; i < CRASHES; i++) {
        sigaction(crashes[i], &handler, &programs_handlers[i]);
    }
    /* The caller may round otherwise, flush subnormals or trap. A GPU does none of that. */
    fenv_t callers_environment;
    fegetenv(&callers_environment);
    fesetenv(FE_DFL_ENV);

    begin_accesses();
    run_grid();

    fesetenv(&callers_environment);
    restore_handlers();
    return outcome;
}
