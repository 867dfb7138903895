/* What the simulator's own tests share. */
#ifndef ICFFI_TESTS_SIMULATOR_SUPPORT_H
#define ICFFI_TESTS_SIMULATOR_SUPPORT_H

#include "device.h"

#include <criterion/redirect.h>

/* After cr_redirect_stderr, and once in a test. The pattern is one of fnmatch. */
void assert_printed(const char *pattern);

/* Fresh device memory, which the stream has reached. */
uint32_t *device_words(CUstream stream, size_t count);

#endif
