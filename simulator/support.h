/* The simulator's messages, and its own memory. */
#ifndef ICFFI_SIMULATOR_SUPPORT_H
#define ICFFI_SIMULATOR_SUPPORT_H

#include <stddef.h>

enum { MESSAGE_BYTES = 512 };

/* One line on standard error. */
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

/* Ends the process where the host has refused the simulator memory or a thread. */
__attribute__((returns_nonnull)) void *granted(void *resource);

/* Zeroed. */
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t bytes);

#endif
