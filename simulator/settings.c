#include "settings.h"

#include "support.h"

#include <cuda.h>
#include <stdlib.h>
#include <string.h>

Settings settings;
static uint64_t random_state;

static uint32_t read_setting(const char *name, uint32_t usual, uint32_t least, uint32_t most) {
    const char *text = getenv(name);
    if (!text || !*text) {
        return usual;
    }
    char *end = NULL;
    const long long value = strtoll(text, &end, 10);
    if (*end || value < least || value > most) {
        say("%s is \"%s\"; it must be a whole number from %u to %u", name, text, least, most);
        settings.valid = false;
        return usual;
    }
    return (uint32_t)value;
}

void read_settings(void) {
    static bool done;
    if (done) {
        return;
    }
    done = true;
    settings.valid = true;
    settings.seed = read_setting("ICFFI_SIMULATOR_SEED", 0, 0, UINT32_MAX);
    settings.multiprocessors = read_setting("ICFFI_SIMULATOR_MULTIPROCESSORS", 4, 1, 1U << 20U);
    settings.devices = read_setting("ICFFI_SIMULATOR_DEVICES", 1, 0, MAX_DEVICES);
    settings.compute_capability = read_setting("ICFFI_SIMULATOR_COMPUTE_CAPABILITY", 90, 10, 999);
    settings.ptx_version = read_setting("ICFFI_SIMULATOR_PTX_VERSION", 90, 10, 999);
    settings.driver_version =
        read_setting("ICFFI_SIMULATOR_DRIVER_VERSION", CUDA_VERSION, 1000, 99990);
    settings.log = read_setting("ICFFI_SIMULATOR_LOG", 0, 0, 1);
    random_state = settings.seed;
}

/* wyrand: one multiplication a number, which matters to a gigabyte of garbage. */
uint64_t next_random(void) {
    random_state += 0xa0761d6478bd642fULL;
    const __uint128_t product = (__uint128_t)random_state * (random_state ^ 0xe7037ed1a0b428dbULL);
    return (uint64_t)(product >> 64U) ^ (uint64_t)product;
}

void fill_with_garbage(void *memory, size_t bytes) {
    /* Huge as a float or an index of any width, so that no tolerance hides it. */
    const uint64_t huge = 0x6060606060606060ULL;
    char *next = memory;
    uint64_t word = next_random() | huge;
    for (; bytes >= sizeof word; bytes -= sizeof word, next += sizeof word) {
        memcpy(next, &word, sizeof word);
        word = next_random() | huge;
    }
    memcpy(next, &word, bytes);
}
