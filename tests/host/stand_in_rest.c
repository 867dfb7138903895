/* Whatever stand_in.c does not define succeeds and does nothing. */
#include "driver.h"

#define TEXT(name) #name
#define SUCCEED(name)                                                                              \
    __attribute__((weak)) CUresult succeed_##name(void) __asm__(TEXT(name));                       \
    CUresult succeed_##name(void) {                                                                \
        return CUDA_SUCCESS;                                                                       \
    }

FOR_EACH_DRIVER_FUNCTION(SUCCEED) // NOLINT(misc-use-internal-linkage): found by dlsym
