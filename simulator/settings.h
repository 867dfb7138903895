/* What the environment asks of the simulator, and the chance that its seed drives. */
#ifndef ICFFI_SIMULATOR_SETTINGS_H
#define ICFFI_SIMULATOR_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_DEVICES = 16 };

typedef struct {
    uint32_t seed;
    uint32_t multiprocessors;
    uint32_t devices;
    uint32_t compute_capability; /* 90 for 9.0 */
    uint32_t ptx_version;        /* what the kernels claim to be compiled for */
    uint32_t driver_version;
    uint32_t log;
    bool valid;
} Settings;

extern Settings settings;

/* Only the first call reads. It complains of each bad value, and clears `valid`. */
void read_settings(void);

uint64_t next_random(void);
void fill_with_garbage(void *memory, size_t bytes);

#endif
