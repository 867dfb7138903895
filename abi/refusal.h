/* Why a call failed, in words. It lives on that call's stack, so no other call sees it. */
#ifndef ICFFI_ABI_REFUSAL_H
#define ICFFI_ABI_REFUSAL_H

#include <icffi/layout.h>

#include <stdbool.h>

typedef struct {
    char text[160];
} Cause;

__attribute__((format(printf, 2, 3), cold)) void describe(Cause *cause, const char *format, ...);

/* Writes the cause and gives `status`. Whatever returns a failure has written one. */
#define REFUSE(cause, status, ...) (describe(cause, __VA_ARGS__), (status))

static inline cudaError_t check_present(const char *name, const void *pointer, Cause *cause) {
    return pointer ? cudaSuccess : REFUSE(cause, cudaErrorInvalidValue, "%s is NULL", name);
}

/* Whether ICFFI_DEBUG was 1 at the first call that asked. */
bool debugging(void);

/* Returns `status`. When debugging, it first prints a failure's cause after `function`. */
cudaError_t report(const char *function, cudaError_t status, const Cause *cause);

/* Returns from the calling function on failure. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const cudaError_t tried = (call);                                                          \
        if (tried != cudaSuccess) {                                                                \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

#endif
