/* What surrounds every driver call: one lock, the log, and failures made to order. */
#ifndef ICFFI_SIMULATOR_CALLS_H
#define ICFFI_SIMULATOR_CALLS_H

#include <icffi/simulator.h>

#include <cuda.h>
#include <pthread.h>
#include <stdbool.h>

/* Guards all of the simulator, kernels included. It is let go only to wait, and for host functions.
 */
extern pthread_mutex_t simulator_lock;

extern bool initialized;
extern _Thread_local bool in_host_function;

/* What the log will hold of the call that this thread is in. */
extern _Thread_local icffi_simulator_call this_call;

CUresult begin_call(const char *function, bool needs_init);
CUresult end_call(CUresult result);

/* For what CUDA allows and icffi has no use for. It says so, and returns the status. */
CUresult not_simulated(const char *what);

/* Never 0, and never that of an earlier thread. */
uint64_t thread_number(void);

/* Each function's name goes into this section, so that they can be listed. */
#define FUNCTION_NAMES __attribute__((used, section("driver_function_names")))

/* Followed by the function's body. cuda.h maps some names to versioned ones. */
#define DRIVER_FUNCTION(name, parameters, arguments)                                               \
    DEFINE_DRIVER_FUNCTION(name, #name, body_of_##name, true, parameters, arguments)

/* The same, for one that works before cuInit. */
#define EARLY_DRIVER_FUNCTION(name, parameters, arguments)                                         \
    DEFINE_DRIVER_FUNCTION(name, #name, body_of_##name, false, parameters, arguments)

#define DEFINE_DRIVER_FUNCTION(symbol, name, body, needs_init, parameters, arguments)              \
    static CUresult body parameters;                                                               \
    CUresult symbol parameters {                                                                   \
        FUNCTION_NAMES static const char *const listed_name = name;                                \
        const CUresult refusal = begin_call(listed_name, needs_init);                              \
        return end_call(refusal ? refusal : body arguments);                                       \
    }                                                                                              \
    static CUresult body parameters

#define TRY(call)                                                                                  \
    do {                                                                                           \
        const CUresult tried = (call);                                                             \
        if (tried != CUDA_SUCCESS) {                                                               \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

#define REQUIRE(condition, status) TRY((condition) ? CUDA_SUCCESS : (status))
#define REQUIRE_VALID(condition) REQUIRE(condition, CUDA_ERROR_INVALID_VALUE)

#endif
