/* Calls the driver directly, as another CUDA binding in the process would. */
#ifndef ICFFI_HARNESS_BINDING_H
#define ICFFI_HARNESS_BINDING_H

#include <icffi/simulator.h>

#include <cuda.h>
#include <stdbool.h>

/* Ends the process where there is no such function. */
void *driver_function(const char *name);

/* For a function of cuda.h or, on the simulator, of icffi/simulator.h. */
#define CU(name) (__extension__(__typeof__(name) *) driver_function(DRIVER_NAME(name)))
#define DRIVER_NAME(name) #name

bool on_simulator(void);
uint32_t multiprocessor_count(void);
CUcontext current_context(void);

#endif
