/* What the tests that need a GPU share. Each test is a process of its own. */
#ifndef ICFFI_TESTS_GPU_H
#define ICFFI_TESTS_GPU_H

#include "trial.h"

#include <criterion/criterion.h>
#include <cuda.h>

/* Skips the test where there is no GPU. With ICFFI_REQUIRE_GPU set, fails it instead. */
void need_gpu(void);

/* The same, then a rig on a new stream. */
Rig rig_on_new_stream(void);

/* Calls the driver directly, as another CUDA binding in the process would. */
void *driver_function(const char *name);
#define DRIVER_NAME(name) #name
#define CU(name) (__extension__(__typeof__(name) *) driver_function(DRIVER_NAME(name)))

uint32_t multiprocessor_count(void);
CUcontext current_context(void);

#define FOR_EACH_KERNEL(index)                                                                     \
    for (uint32_t index = 0; (index) < icffi_manifest()->kernel_count; (index)++)

/* A call that takes the many-block paths, with single elements at both ends. */
Spec ordinary_spec(uint32_t kernel);

void assert_no_complaint(const char *complaint);

/* Opens, launches, verifies and closes a trial. */
void assert_right(const Rig *rig, Spec spec);

/* Runs `body` on a thread that has never touched CUDA, and waits for it. */
void on_fresh_thread(void *(*body)(void *), void *argument);

#endif
