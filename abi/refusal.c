#include "refusal.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void describe(Cause *cause, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause->text, sizeof cause->text, format, arguments);
    va_end(arguments);
}

static bool debug_setting;

static void read_debug_setting(void) {
    const char *value = getenv("ICFFI_DEBUG");
    debug_setting = value && strcmp(value, "1") == 0;
}

bool debugging(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_debug_setting);
    return debug_setting;
}

cudaError_t report(const char *function, cudaError_t status, const Cause *cause) {
    if (status != cudaSuccess && debugging()) {
        fprintf(stderr, "%s: %s\n", function, cause->text);
    }
    return status;
}
