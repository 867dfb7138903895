/* What a rule found, and how it gets out of the worker process that found it. */
#ifndef ICFFI_CONFORM_OUTCOME_H
#define ICFFI_CONFORM_OUTCOME_H

#include <stddef.h>

/* UNCHECKED is a skip that leaves the answer open, and gives the exit status 2. */
typedef enum { PASSED, FAILED, SKIPPED, UNCHECKED, VERDICTS } Verdict;

enum { EXIT_UNCHECKED = 2, TEXT_BYTES = 4096 };

typedef struct {
    Verdict verdict;
    char text[TEXT_BYTES]; /* the cause or the reason */
} Outcome;

#define PRINTF_LIKE(place) __attribute__((format(printf, place, (place) + 1)))

static const Outcome passed = {.verdict = PASSED};
PRINTF_LIKE(2) Outcome outcome_of(Verdict verdict, const char *format, ...);

/* Makes this process a worker, which sends its outcomes there. */
void send_outcomes_to(int socket);
void send_outcome(const Outcome *outcome);

/* Both end the process, since a kernel that broke a rule may have left anything behind. A worker
 * sends the outcome first; any other process prints it. */
PRINTF_LIKE(1) _Noreturn void fail(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void give_up(const char *format, ...);

/* Gives up on NULL. */
void *allocated(void *memory);

/* Paths, names and the loader's messages are not ours. This writes each byte of a control
 * character or of invalid UTF-8 as \xNN, into a buffer that lasts until the next call. */
const char *printable(const char *text);

#endif
