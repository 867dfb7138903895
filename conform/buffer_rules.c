/* The rules on what a kernel reads and writes. */
#include "lookup.h"
#include "subject.h"

#include <inttypes.h>

/* Large as a float or an integer of any width. */
enum { LARGE_BYTE = 0x7e, WORKSPACE_ALIGNMENT = 16 };

Outcome check_completes(const Job *job) {
    subject_of(job);
    return passed;
}

/* Returns the status. */
static int run_without_results(Subject *subject, Image data, const char *when) {
    begin(subject, data);
    const int status = call(subject);
    end(subject, SEEN);
    expect_upheld(subject, data, when);
    return status;
}

/* Each run checks what the job upholds, which includes the rule itself. */
static Subject *run_plainly(const Job *job) {
    Subject *subject = subject_of(job);
    run(subject, FIRST_DATA, "in a plain call");
    run(subject, SECOND_DATA, "in a plain call");
    return subject;
}

Outcome check_inputs_unchanged(const Job *job) {
    run_plainly(job);
    return passed;
}

/* An overrun may need a size that fills its last block, or one below a block. The kernel may refuse
 * those. */
Outcome check_guard_bands(const Job *job) {
    static const uint64_t sizes[] = {1024, 1};
    const Subject *subject = run_plainly(job);
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        if (sizes[i] < subject->n) {
            run_without_results(resized(subject, sizes[i]), FIRST_DATA,
                                outcome_of(PASSED, "with n=%" PRIu64, sizes[i]).text);
        }
    }
    return passed;
}

Outcome check_no_stray_reads(const Job *job) {
    static const unsigned char bytes[] = {LARGE_BYTE, 0xfe};
    const char *when = "with other values around its buffers";
    Subject *subject = subject_of(job);
    for (size_t i = 0; i < sizeof bytes; i++) {
        begin(subject, FIRST_DATA);
        fill_guard_bands(&subject->buffers, bytes[i], device.stream);
        OR_FAIL(cuStreamSynchronize, device.stream);
        expect_success(call(subject), when);
        end(subject, SEEN);
        expect_results(subject, FIRST_DATA, when);
    }
    return passed;
}

Outcome check_empty_buffers(const Job *job) {
    Subject *empty = resized(subject_of(job), 0);
    bool has_empty = false;
    FOR_EACH_BUFFER(buffer, &empty->buffers) {
        has_empty |= buffer->len == 0;
    }
    if (!has_empty) {
        return outcome_of(SKIPPED, "no buffer of its sample is empty at n=0");
    }
    const char *when = "with empty buffers";
    expect_success(run_without_results(empty, FIRST_DATA, when), when);
    FOR_EACH_BUFFER(buffer, &empty->buffers) {
        if (buffer->len == 0) {
            empty->values[buffer->place].buffer.ptr = NULL;
        }
    }
    when = "with empty buffers at NULL";
    expect_success(run_without_results(empty, FIRST_DATA, when), when);
    return passed;
}

/* Shifts the buffer `only`, or all for NULL. */
static void shift(Subject *subject, const Buffer *only, uint64_t steps) {
    FOR_EACH_BUFFER(buffer, &subject->buffers) {
        const uint64_t step = is_workspace(buffer) ? WORKSPACE_ALIGNMENT : 1;
        buffer->shift = !only || only == buffer ? steps * step : 0;
    }
    aim(subject);
}

Outcome check_slices(const Job *job) {
    Subject *subject = subject_of(job);
    FOR_EACH_BUFFER(buffer, &subject->buffers) {
        shift(subject, buffer, 1);
        run(subject, FIRST_DATA,
            outcome_of(PASSED, "with %s a slice", buffer->argument->name).text);
    }
    shift(subject, NULL, 3);
    run(subject, SECOND_DATA, "with each buffer a slice");
    shift(subject, NULL, 0);
    return passed;
}

Outcome check_dirty_workspace(const Job *job) {
    static const unsigned char bytes[] = {0xff, LARGE_BYTE, 0x01};
    Subject *subject = subject_of(job);
    bool has_workspace = false;
    FOR_EACH_BUFFER(buffer, &subject->buffers) {
        has_workspace |= is_workspace(buffer);
    }
    if (!has_workspace) {
        return outcome_of(SKIPPED, "it takes no workspace");
    }
    for (size_t i = 0; i < sizeof bytes; i++) {
        fill_workspace(subject, bytes[i]);
        run(subject, FIRST_DATA,
            outcome_of(PASSED, "with a workspace of 0x%02x bytes", bytes[i]).text);
    }
    run(subject, SECOND_DATA, "with the workspace as its last call left it");
    return passed;
}

Outcome check_repeatable(const Job *job) {
    Subject *subject = subject_of(job);
    for (int repeat = 0; repeat < 3; repeat++) {
        expect_success(run_without_results(subject, ROUGH_DATA, "when repeated"), "when repeated");
        const char *place = difference(&subject->buffers, OUTPUTS, SEEN, ROUGH_RESULTS);
        if (place) {
            fail("the same call gave other bits: %s", place);
        }
    }
    return passed;
}

Outcome check_invoke_agrees(const Job *job) {
    const icffi_manifest_info *manifest = manifest_of(job->package);
    Subject *subject = subject_of(job);
    const icffi_kernel_info *entry = manifest ? kernel_of_name(manifest, job->kernel->name) : NULL;
    if (!entry) {
        return outcome_of(SKIPPED, "it has no entry in a manifest");
    }
    if (entry->argument_count != job->kernel->argument_count) {
        fail("its entry has %u arguments, and its signature %u", entry->argument_count,
             job->kernel->argument_count);
    }
    begin(subject, FIRST_DATA);
    conclude(subject, (int)entry->invoke(&subject->p, subject->values), FIRST_DATA,
             "through its entry's invoke");
    return passed;
}
