/* The library in several contexts and threads. icffi-conform has the rules for one call. */
#include "device.h"

#include <pthread.h>

Test(contexts, the_null_stream_is_that_of_the_current_context) {
    rig_on_new_stream();
    CUcontext other = create_context();
    const Rig others_default = open_rig(NULL);
    FOR_EACH_KERNEL(kernel) {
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
