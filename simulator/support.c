#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void say(const char *format, ...) {
    char text[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "icffi simulator: %s\n", text);
}

void *granted(void *resource) {
    if (!resource) {
        say("the host is out of memory");
        abort();
    }
    return resource;
}

void *allocate(size_t count, size_t bytes) {
    return granted(calloc(count ? count : 1, bytes));
}
