/* What the tests that need a device share. LD_LIBRARY_PATH decides whether that is a GPU or the
 * simulator. Each test is a process of its own. */
#ifndef ICFFI_TESTS_DEVICE_H
#define ICFFI_TESTS_DEVICE_H

#include "binding.h"
#include "gate.h"
#include "probes.h"
#include "trial.h"

#include <criterion/criterion.h>

/* Sets ICFFI_SIMULATOR_`name`, before the first driver call. */
void configure(const char *name, unsigned value);

/* Fails the test where there is none. */
void need_device(void);

/* The same, and skips the test on the simulator. */
void need_gpu(const char *reason);

/* All three need a device. The last two are in its primary context, which they make current. */
Rig rig_on_new_stream(void);
CUcontext enter_primary_context(void);
CUstream new_stream(unsigned flags);

CUevent new_event(void);
void wait_for_stream(CUstream waiting, CUstream awaited, CUevent event);

/* How often to repeat a call so that a race has its chance. The simulator is slow, and draws a new
 * order of warps each time, so it gets a tenth. */
int repeats(int on_gpu);

/* Under the sanitizers the simulator is four times as slow, so the longest loops take a part of
 * what they have just met without them. */
#ifdef __SANITIZE_ADDRESS__
enum { THINNING = 8 };
#else
enum { THINNING = 1 };
#endif

/* Reductions share their walks, and are too many for each to meet every case of one. So one or two
 * of each form do, as do the other families, and the rest draw one case in `one_in`. */
bool takes_case(uint32_t kernel, uint64_t number, uint32_t one_in);

/* Of min, max, absmax, argmin or argmax, in any form. */
bool finds_extreme(uint32_t kernel);

/* Skips the test where the GPU has too little memory. */
void *allocate_or_skip(icffi_stream stream, uint32_t kernel, uint64_t bytes);

#define EXPECT_STATUS(expected, call) expect_status((int)(expected), (int)(call), #call, __LINE__)
void expect_status(int expected, int status, const char *call, int line);

/* A call that takes the many-block paths, with single elements at both ends. */
Spec ordinary_spec(uint32_t kernel);

void assert_no_complaint(const char *complaint);

/* Opens, launches, verifies and closes a trial. */
void assert_right(const Rig *rig, Spec spec);

/* The numbers that a whole-array reduction gives for these values, which each input gets. They have
 * been held against its reference, and last until the next call. */
const long double *reduce_values(const Rig *rig, uint32_t kernel, const long double *values,
                                 uint64_t len, uint32_t offset);
#define REDUCE(rig, operation, type, ...)                                                          \
    reduce_values(rig, kernel_of(operation, type), (const long double[]){__VA_ARGS__},             \
                  sizeof((long double[]){__VA_ARGS__}) / sizeof(long double), 0)

#define FOR_EACH_TYPE_TO(type, LAST)                                                               \
    for (icffi_type type = ICFFI_TYPE_F16; (type) <= ICFFI_TYPE_##LAST; (type)++)

/* The same number, with the same sign of zero, or both NaN. */
#define EXPECT_SAME(got, expected) expect_same(got, expected, #got, __LINE__)
void expect_same(long double got, long double expected, const char *call, int line);

/* Fails the test where a call has waited for the blocked stream. */
void open_gate(Gate *gate);

/* Zeroed, and reached by both the host and the device. */
uint32_t *pinned_words(size_t count);

/* The path of a file under the build's tests/. It lasts until the next call. */
const char *built_file(const char *name);

/* A kernel of probes.cu, in the current context. */
CUfunction probe_named(const char *name);

CUlaunchConfig line_of_blocks(CUstream stream, unsigned blocks, unsigned block_threads);
CUresult launch_probe(const char *name, CUlaunchConfig config, void *words, uint32_t number);

/* Runs it to its end on four zeroed words for each thread, and returns them. */
uint32_t *run_probe(const char *name, unsigned blocks, unsigned threads, uint32_t number);

/* Appends a decimal digit to a word, which then tells the order in which such launches ran. */
CUresult append_digit(CUstream stream, uint32_t *digits, uint32_t digit);

#endif
