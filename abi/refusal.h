/* Why a call failed, in words. It lives on that call's stack, so no other call sees it. */
#ifndef ICFFI_ABI_REFUSAL_H
#define ICFFI_ABI_REFUSAL_H

#include <icffi/layout.h>

#include <stdbool.h>

typedef struct {
    char text[160];
} Cause;

/* Writes the cause and returns `status`. Whatever returns a failure has written one. */
__attribute__((format(printf, 3, 4), cold)) cudaError_t refuse(Cause *cause, cudaError_t status,
                                                               const char *format, ...);

static inline cudaError_t check_present(const char *name, const void *pointer, Cause *cause) {
    if (!pointer) {
        refuse(cause, cudaErrorInvalidValue, "%s is NULL", name);
        return cudaErrorInvalidValue;
    }
    return cudaSuccess;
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
