/* A program that is not linked to the library loads it, which opens no driver and starts no
 * thread. Usage: load LIBRARY, with a libcuda.so.1 on the library path. */
#include <dlfcn.h>
#include <err.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

static int has_driver(void) {
    return dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD) != NULL;
}

int main(int argc, char **argv) {
    void *library = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!library) {
        errx(1, "cannot load: %s", dlerror());
    }
    /* A folder has two links, and one more for each folder in it. */
    struct stat threads;
    if (stat("/proc/self/task", &threads) != 0 || threads.st_nlink != 3) {
        errx(1, "loading started a thread");
    }
    if (has_driver()) {
        errx(1, "loading opened the driver");
    }
    int32_t count = 0;
    int (*device_count)(int32_t *) =
        __extension__(int (*)(int32_t *)) dlsym(library, "icffi_device_count");
    if (!device_count || device_count(&count) != 0 || count != 1 || !has_driver()) {
        errx(1, "the first call did not open the driver");
    }
    return 0;
}
