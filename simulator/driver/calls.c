#include "calls.h"

#include "settings.h"
#include "support.h"

#include <string.h>

pthread_mutex_t simulator_lock = PTHREAD_MUTEX_INITIALIZER;
bool initialized;
_Thread_local bool in_host_function;
_Thread_local icffi_simulator_call this_call;

static icffi_simulator_call log_ring[ICFFI_SIMULATOR_LOG_CALLS];
static uint64_t logged;

static struct {
    const char *function; /* NULL for any */
    uint64_t skip;
    CUresult result;
} failure;

static CUresult failure_of(const char *function) {
    const CUresult result = failure.result;
    if (!result || (failure.function && failure.function != function) || failure.skip-- > 0) {
        return CUDA_SUCCESS;
    }
    failure.result = CUDA_SUCCESS;
    return result;
}

CUresult begin_call(const char *function, bool needs_init) {
    pthread_mutex_lock(&simulator_lock);
    read_settings();
    this_call = (icffi_simulator_call){.function = function};
    TRY(failure_of(function));
    REQUIRE(!needs_init || initialized, CUDA_ERROR_NOT_INITIALIZED);
    REQUIRE(!needs_init || !in_host_function, CUDA_ERROR_NOT_PERMITTED);
    return CUDA_SUCCESS;
}

static void print_call(const icffi_simulator_call *call) {
    if (call->kernel) {
        say("%s(%s, grid %u, block %u, stream %p) = %d", call->function, call->kernel, call->grid_x,
            call->block_x, call->stream, call->result);
    } else if (call->stream) {
        say("%s(stream %p) = %d", call->function, call->stream, call->result);
    } else {
        say("%s = %d", call->function, call->result);
    }
}

CUresult end_call(CUresult result) {
    this_call.result = (int32_t)result;
    log_ring[logged++ % ICFFI_SIMULATOR_LOG_CALLS] = this_call;
    if (settings.log) {
        print_call(&this_call);
    }
    pthread_mutex_unlock(&simulator_lock);
    return result;
}

CUresult not_simulated(const char *what) {
    say("%s: %s is not simulated", this_call.function, what);
    return CUDA_ERROR_NOT_SUPPORTED;
}

uint64_t thread_number(void) {
    static uint64_t threads_seen;
    static _Thread_local uint64_t number;
    if (!number) {
        number = ++threads_seen;
    }
    return number;
}

uint64_t icffi_simulator_take_log(icffi_simulator_call *calls, uint64_t capacity) {
    pthread_mutex_lock(&simulator_lock);
    const uint64_t count = logged;
    const uint64_t kept = count < ICFFI_SIMULATOR_LOG_CALLS ? count : ICFFI_SIMULATOR_LOG_CALLS;
    const uint64_t copied = kept < capacity ? kept : capacity;
    for (uint64_t i = 0; i < copied; i++) {
        calls[i] = log_ring[(count - copied + i) % ICFFI_SIMULATOR_LOG_CALLS];
    }
    logged = 0;
    pthread_mutex_unlock(&simulator_lock);
    return count;
}

/* The simulator's own copy of the name, or NULL. */
static const char *known_function(const char *name) {
    extern const char *const first_name[] __asm__("__start_driver_function_names");
    extern const char *const end_of_names[] __asm__("__stop_driver_function_names");
    for (const char *const *known = first_name; known != end_of_names; known++) {
        if (strcmp(*known, name) == 0) {
            return *known;
        }
    }
    return NULL;
}

int32_t icffi_simulator_fail(const char *function, uint64_t skip, int32_t result) {
    const char *known = function ? known_function(function) : NULL;
    if (function && !known) {
        say("there is no driver function %s to fail", function);
        return CUDA_ERROR_INVALID_VALUE;
    }
    pthread_mutex_lock(&simulator_lock);
    failure.function = known;
    failure.skip = skip;
    failure.result = (CUresult)result;
    pthread_mutex_unlock(&simulator_lock);
    return CUDA_SUCCESS;
}
