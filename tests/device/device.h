/* What the tests that need a device share. LD_LIBRARY_PATH decides whether that is a GPU or the
 * simulator. Each test is a process of its own. */
#ifndef ICFFI_TESTS_DEVICE_H
#define ICFFI_TESTS_DEVICE_H

#include "binding.h"
#include "gate.h"
#include "probes.h"
#include "trial.h"

#include <criterion/criterion.h>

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

#define EXPECT_STATUS(expected, call) expect_status((int)(expected), (int)(call), #call, __LINE__)
void expect_status(int expected, int status, const char *call, int line);

/* A call that takes the many-block paths, with single elements at both ends. */
Spec ordinary_spec(uint32_t kernel);

void assert_no_complaint(const char *complaint);

/* Opens, launches, verifies and closes a trial. */
void assert_right(const Rig *rig, Spec spec);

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
