#include "outcome.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

static int supervisor = -1;

#define FORMAT_INTO(outcome, format)                                                               \
    do {                                                                                           \
        va_list details;                                                                           \
        va_start(details, format);                                                                 \
        vsnprintf((outcome).text, sizeof(outcome).text, format, details);                          \
        va_end(details);                                                                           \
    } while (0)

Outcome outcome_of(Verdict verdict, const char *format, ...) {
    Outcome outcome = {.verdict = verdict};
    FORMAT_INTO(outcome, format);
    return outcome;
}

void send_outcomes_to(int socket) {
    supervisor = socket;
}

void send_outcome(const Outcome *outcome) {
    fflush(stdout);
    send(supervisor, outcome, sizeof *outcome, MSG_NOSIGNAL);
}

_Noreturn static void end_with(const Outcome *outcome) {
    if (supervisor < 0) {
        errx(EXIT_UNCHECKED, "%s", printable(outcome->text));
    }
    send_outcome(outcome);
    _exit(0);
}

void fail(const char *format, ...) {
    Outcome outcome = {.verdict = FAILED};
    FORMAT_INTO(outcome, format);
    end_with(&outcome);
}

void give_up(const char *format, ...) {
    Outcome outcome = {.verdict = UNCHECKED};
    FORMAT_INTO(outcome, format);
    end_with(&outcome);
}

void *allocated(void *memory) {
    if (!memory) {
        give_up("the host is out of memory");
    }
    return memory;
}

const char *printable(const char *text) {
    static char shown[4 * TEXT_BYTES];
    const char *end = text + strnlen(text, TEXT_BYTES - 1);
    char *next = shown;
    while (text < end) {
        wchar_t character = 0;
        const size_t left = (size_t)(end - text);
        const size_t bytes = mbrtowc(&character, text, left, &(mbstate_t){0});
        if (bytes <= left && iswprint((wint_t)character)) {
            next = mempcpy(next, text, bytes);
            text += bytes;
        } else {
            next += sprintf(next, "\\x%02x", (unsigned char)*text++);
        }
    }
    *next = '\0';
    return shown;
}
