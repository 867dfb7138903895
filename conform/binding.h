/* Calls the driver directly, as another CUDA binding in the process would. The tests use it too. */
#ifndef ICFFI_CONFORM_BINDING_H
#define ICFFI_CONFORM_BINDING_H

#include <icffi/simulator.h>

#include <cuda.h>
#include <stdbool.h>

/* Gives up where there is no such function. */
void *driver_function(const char *name);

/* For a function of cuda.h or, on the simulator, of icffi/simulator.h. */
#define CU(name) (__extension__(__typeof__(name) *) driver_function(DRIVER_NAME(name)))
#define DRIVER_NAME(name) #name

/* The first is for a call whose failure is the kernel's doing, the second for any other. */
#define OR_FAIL(name, ...) check_driver_call(true, #name, CU(name)(__VA_ARGS__))
#define OR_GIVE_UP(name, ...) check_driver_call(false, #name, CU(name)(__VA_ARGS__))
void check_driver_call(bool blames_kernel, const char *name, CUresult result);

/* Such as "status 1 (invalid argument)". It lasts until the next call. */
const char *status_words(int status);

bool on_simulator(void);
uint32_t multiprocessor_count(void);
CUcontext current_context(void);

/* On device 0, and made current. */
CUcontext create_context(void);

/* Runs `body` on a thread that has never touched CUDA, and waits for it. */
void on_fresh_thread(void *(*body)(void *), void *argument);

#endif
