/* Threads and contexts: the stream decides, and the thread's context stays as it was. */
#include "device.h"

#include <pthread.h>

typedef struct {
    Trial trial;
    cudaError_t status;
    CUcontext left_current;
} Visit;

static void *launch_and_look(void *argument) {
    Visit *visit = argument;
    visit->status = launch_trial(&visit->trial);
    visit->left_current = current_context();
    MUST(icffi_stream_synchronize(visit->trial.p.stream));
    return NULL;
}

static void assert_right_from_fresh_threads(const Rig *rig) {
    FOR_EACH_KERNEL(kernel) {
        Visit visit;
        open_trial(&visit.trial, rig, ordinary_spec(kernel));
        on_fresh_thread(launch_and_look, &visit);
        cr_assert_eq(visit.status, cudaSuccess);
        cr_assert_null(visit.left_current);
        assert_no_complaint(verify_trial(&visit.trial));
        close_trial(&visit.trial);
    }
    cr_assert_null(current_context());
}

Test(contexts, a_fresh_thread_uses_any_stream) {
    const Rig rig = rig_on_new_stream();
    assert_right_from_fresh_threads(&rig);
}

Test(contexts, a_fresh_thread_uses_the_default_streams) {
    const icffi_stream streams[] = {NULL, CU_STREAM_LEGACY, CU_STREAM_PER_THREAD};
    need_device();
    for (size_t i = 0; i < sizeof streams / sizeof streams[0]; i++) {
        const Rig rig = open_rig(streams[i]);
        assert_right_from_fresh_threads(&rig);
    }
}

Test(contexts, the_stream_decides_and_the_current_context_stays) {
    const Rig primary = rig_on_new_stream();
    CUcontext other = create_context();
    const Rig others_default = open_rig(NULL);
    FOR_EACH_KERNEL(kernel) {
        assert_right(&primary, ordinary_spec(kernel));
        assert_right(&others_default, ordinary_spec(kernel));
        cr_assert_eq(current_context(), other);
    }
}

Test(contexts, a_context_can_be_destroyed_and_made_again) {
    need_device();
    for (int round = 0; round < 3; round++) {
        CUcontext context = create_context();
        const Rig rig = open_rig(NULL);
        assert_right(&rig, ordinary_spec(kernel_named("sum_f32")));
        close_rig(&rig);
        MUST(CU(cuCtxDestroy)(context));
    }
}

Test(contexts, the_primary_context_can_be_reset) {
    for (int round = 0; round < 2; round++) {
        const Rig rig = rig_on_new_stream();
        assert_right(&rig, ordinary_spec(kernel_named("sum_f32")));
        close_rig(&rig);
        MUST(CU(cuDevicePrimaryCtxReset)(0));
    }
}

static void *run_own_stream(void *argument) {
    icffi_stream stream = NULL;
    Trial *trial = argument;
    MUST(icffi_stream_create(0, &stream));
    const Rig rig = open_rig(stream);
    open_trial(trial, &rig, trial->spec);
    for (int i = 0; i < repeats(200); i++) {
        MUST(launch_trial(trial));
    }
    return NULL;
}

Test(contexts, threads_race_for_the_first_load_and_sum_side_by_side) {
    enum { THREADS = 8 };
    static Trial trials[THREADS];
    pthread_t threads[THREADS];
    need_device();
    for (uint32_t i = 0; i < THREADS; i++) {
        trials[i].spec = (Spec){.kernel = kernel_named("sum_f32"),
                                .len = 70001ULL << i,
                                .data = DATA_INTEGERS,
                                .seed = i};
        cr_assert_eq(pthread_create(&threads[i], NULL, run_own_stream, &trials[i]), 0);
    }
    for (uint32_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_no_complaint(verify_trial(&trials[i]));
        close_trial(&trials[i]);
    }
}
