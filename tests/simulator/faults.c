/* Each fault of a kernel stops it, with its name, its place and the cause. */
#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>

#define ILLEGAL CUDA_ERROR_ILLEGAL_ADDRESS
#define FAILED CUDA_ERROR_LAUNCH_FAILED
#define ENDLESS CUDA_ERROR_LAUNCH_TIMEOUT

static CUstream stream;
static uint32_t *words; /* 400 bytes of device memory */

static void set_up(void) {
    cr_redirect_stderr();
    configure("MULTIPROCESSORS", 4);
    configure("DEVICES", 2);
    stream = new_stream(CU_STREAM_NON_BLOCKING);
    words = device_words(stream, 100);
}

TestSuite(faults, .init = set_up);

static void assert_stopped(const char *kernel, CUresult status, const char *cause) {
    char pattern[300];
    snprintf(pattern, sizeof pattern, "icffi simulator: %s stopped in %s (seed *)\n", kernel,
             cause);
    EXPECT_STATUS(status, icffi_stream_synchronize(stream));
    assert_printed(pattern);
}

static void assert_stops(const char *probe, unsigned blocks, unsigned threads, uint32_t number,
                         CUresult status, const char *cause) {
    MUST(launch_probe(probe, line_of_blocks(stream, blocks, threads), words, number));
    assert_stopped(probe, status, cause);
}

static void assert_runs(const char *probe, unsigned blocks, unsigned threads, uint32_t number) {
    MUST(launch_probe(probe, line_of_blocks(stream, blocks, threads), words, number));
    MUST(icffi_stream_synchronize(stream));
}

Test(faults, a_read_past_the_end) {
    assert_runs("read_pack", 1, 1, 96);
    assert_stops("read_pack", 1, 1, 100, ILLEGAL,
                 "block 0, thread 0, at probes.cu:[1-9]*: it reads 16 bytes at offset 400 of an "
                 "allocation of 400 bytes");
}

Test(faults, a_read_across_the_end) {
    words = device_words(stream, 99);
    assert_stops("read_pack", 1, 1, 96, ILLEGAL, "*offset 384 of an allocation of 396 bytes");
}

Test(faults, a_write_before_the_start) {
    words--;
    assert_stops("write_word", 1, 1, 0, ILLEGAL, "*it writes 4 bytes at offset -4 of an alloc*");
}

Test(faults, a_prefetch_past_the_end) {
    assert_runs("prefetch_bytes", 1, 1, 400);
    assert_stops("prefetch_bytes", 1, 1, 416, ILLEGAL, "*it prefetches 416 bytes at offset 0 of*");
}

Test(faults, a_length_that_is_too_long_names_the_librarys_kernel) {
    const Rig rig = open_rig(stream);
    MUST(icffi_sum_f32((icffi_launch_params){.stream = stream}, (icffi_in_f32){(float *)words, 101},
                       (icffi_out_f32){(float *)device_words(stream, 1), 1},
                       (icffi_out_u8){rig.workspace, ICFFI_WORKSPACE_BYTES}));
    assert_stopped("whole_sum_f32", ILLEGAL,
                   "*it reads 4 bytes at offset 400 of an allocation of 400*");
}

Test(faults, an_access_outside_a_fence) {
    EXPECT_STATUS(1, CU(icffi_simulator_fence)(words + 4, 385));
    MUST(CU(icffi_simulator_fence)(words + 4, 40));
    assert_runs("write_word", 1, 1, 4);
    assert_runs("write_word", 1, 1, 13);
    assert_stops("write_word", 1, 1, 14, ILLEGAL, "*at offset 40 of a fenced buffer of 40 bytes");
}

Test(faults, the_harness_fences_its_buffers) {
    const Rig rig = open_rig(stream);
    Trial trial;
    open_trial(&trial, &rig, (Spec){.kernel = kernel_named("sum_f32"), .len = 5, .offsets = {1}});
    trial.values[0].buffer.len++;
    MUST(launch_trial(&trial));
    assert_stopped("whole_sum_f32", ILLEGAL, "*at offset 20 of a fenced buffer of 20 bytes");
    static Trial kept; /* after a fault it cannot be closed */
    kept = trial;
    cr_assert_not_null(verify_trial(&kept));
}

Test(faults, freed_memory) {
    MUST(icffi_free(stream, words));
    device_words(stream, 100);
    assert_stops("write_word", 1, 1, 0, ILLEGAL, "*which is freed or was never allocated");
}

Test(faults, memory_that_another_stream_has_yet_to_allocate) {
    MUST(icffi_alloc(new_stream(CU_STREAM_NON_BLOCKING), 4, (void **)&words));
    assert_stops("write_word", 1, 1, 0, ILLEGAL, "*allocation this stream has not waited for");
}

Test(faults, pageable_memory) {
    uint32_t pageable = 1;
    words = &pageable;
    assert_stops("write_word", 1, 1, 0, ILLEGAL, "*which is not memory that a GPU can reach");
    words = NULL;
    cr_assert_eq(pageable, 1);
}

Test(faults, another_devices_memory_and_that_device_goes_on) {
    icffi_stream far = NULL;
    MUST(icffi_stream_create(1, &far));
    words = device_words(far, 1);
    assert_stops("write_word", 1, 64, 0, ILLEGAL, "*which is on another device");
    const Rig rig = open_rig(far);
    assert_right(&rig, ordinary_spec(kernel_named("sum_f32")));
}

Test(faults, a_misaligned_pack) {
    assert_stops("read_pack", 1, 1, 2, CUDA_ERROR_MISALIGNED_ADDRESS,
                 "*it reads 16 bytes at 0x*8, which is misaligned");
}

Test(faults, a_plain_dereference_and_the_programs_handler_stays) {
    struct sigaction before;
    struct sigaction after;
    sigaction(SIGSEGV, NULL, &before);
    assert_stops("dereference", 1, 1, 0, ILLEGAL, "block 0, thread 0: it dereferences a pointer*");
    sigaction(SIGSEGV, NULL, &after);
    cr_assert_eq(after.sa_handler, before.sa_handler);
}

static volatile uint32_t *locked_page;

static void unlock_page(int signal) {
    (void)signal;
    mprotect((void *)locked_page, 1, PROT_READ | PROT_WRITE);
}

Test(faults, of_another_thread_go_to_the_programs_handler) {
    struct sigaction handler = {.sa_handler = unlock_page};
    sigaction(SIGSEGV, &handler, NULL);
    locked_page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    volatile uint32_t *flag = pinned_words(2);
    MUST(launch_probe("count_until_told", line_of_blocks(stream, 1, 1), (void *)flag, 0));
    EXPECT_STATUS(CUDA_ERROR_NOT_READY, CU(cuStreamQuery)(stream));
    while (flag[1] == 0) {
    }
    sigaction(SIGSEGV, NULL, &handler);
    cr_assert_neq(handler.sa_handler, unlock_page);
    *locked_page = 1;
    flag[0] = *locked_page;
    EXPECT_STATUS(CUDA_SUCCESS, icffi_stream_synchronize(stream));
}

Test(faults, an_index_past_a_shared_array) {
    assert_runs("read_shared_word", 1, 1, 5);
    assert_stops("read_shared_word", 1, 1, 6, ILLEGAL,
                 "*it uses fresh\\[6\\], of a shared array of 6 elements");
}

Test(faults, a_pack_across_the_end_of_a_shared_array) {
    assert_runs("read_shared_pack", 1, 1, 0);
    assert_stops("read_shared_pack", 1, 1, 4, ILLEGAL, "*offset 16 of a shared array of 24 bytes");
}

Test(faults, a_read_past_a_part_of_shared_bytes) {
    assert_runs("read_part_of_shared_bytes", 1, 1, 60);
    assert_stops("read_part_of_shared_bytes", 1, 1, 64, ILLEGAL,
                 "*it uses fresh\\[67\\], of a shared array of 64 elements");
}

Test(faults, a_misaligned_read_of_shared_bytes) {
    assert_stops("read_part_of_shared_bytes", 1, 1, 6, CUDA_ERROR_MISALIGNED_ADDRESS,
                 "*it reads 4 bytes at *, which is misaligned");
}

Test(faults, too_much_shared_memory) {
    CUlaunchConfig config = line_of_blocks(stream, 1, 1);
    config.sharedMemBytes = 49152;
    MUST(launch_probe("read_shared_word", config, words, 0));
    assert_stopped("read_shared_word", FAILED, "*it needs 49176 bytes of shared memory*");
}

Test(faults, an_access_before_the_wait_for_the_previous_launch) {
    CUlaunchConfig config = line_of_blocks(stream, 1, 1);
    config.attrs = &(CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                                        .value.programmaticStreamSerializationAllowed = 1};
    config.numAttrs = 1;
    MUST(launch_probe("prefetch_bytes", config, words, 16));
    MUST(launch_probe("write_word", config, words, 0));
    assert_stopped("write_word", FAILED, "*before it has waited for the previous launch");
}

Test(faults, a_barrier_that_some_threads_never_reach) {
    assert_runs("barrier_for_some", 20, 100, 1000);
    assert_stops("barrier_for_some", 20, 100, 1099, FAILED,
                 "block 10, at probes.cu:*: only 99 of its 100 threads reach this barrier");
}

Test(faults, two_barriers_for_one) {
    assert_stops("two_barriers", 1, 64, 32, FAILED,
                 "*it comes to this barrier while others wait at the one in line [1-9]*");
}

Test(faults, a_shuffle_that_some_lanes_never_reach) {
    assert_runs("shuffle_for_some", 1, 96, 64);
    assert_stops("shuffle_for_some", 1, 96, 63, FAILED,
                 "*only 31 of the 32 lanes of warp 1 reach this shuffle");
}

Test(faults, a_shuffle_in_a_partial_warp) {
    assert_stops("shuffle", 1, 33, 1, FAILED, "*only 1 of the 32 lanes of warp 1 reach this*");
}

Test(faults, a_wait_for_a_block_that_cannot_start) {
    assert_runs("relay", 4, 1, 1);
    words = device_words(stream, 100);
    assert_stops("relay", 5, 1, 1, ENDLESS,
                 "block 0, at probes.cu:*: thread 0 waits for a write that can never come; 4 of 5 "
                 "blocks have started");
}

Test(faults, a_polling_loop_that_cannot_end) {
    words = pinned_words(1);
    assert_runs("poll", 4, 64, 3);
    *words = 0;
    assert_stops("poll", 4, 64, 4, ENDLESS, "*waits for a write that can never come*");
}

Test(faults, a_copy_of_memory_that_another_stream_has_freed) {
    uint32_t word = 0;
    CUstream other = new_stream(CU_STREAM_NON_BLOCKING);
    MUST(icffi_copy(stream, &word, words, sizeof word));
    MUST(icffi_free(other, words));
    MUST(icffi_stream_synchronize(other));
    EXPECT_STATUS(ILLEGAL, icffi_stream_synchronize(stream));
    assert_printed("icffi simulator: a copy stopped: it uses 4 bytes at 0x*, which is freed*");
}
