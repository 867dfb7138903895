#include "support.h"

#include <fnmatch.h>
#include <stdio.h>

void assert_printed(const char *pattern) {
    char printed[4096] = "";
    fclose(stderr);
    const size_t bytes = fread(printed, 1, sizeof printed - 1, cr_get_redirected_stderr());
    cr_assert(bytes > 0 && fnmatch(pattern, printed, 0) == 0, "printed: %s", printed);
}

uint32_t *device_words(CUstream stream, size_t count) {
    void *words = NULL;
    MUST(icffi_alloc(stream, count * sizeof(uint32_t), &words));
    MUST(icffi_stream_synchronize(stream));
    return words;
}
