/* The rules, in the order in which they run. docs/conformance.md states each. */
#ifndef ICFFI_CONFORM_RULES_H
#define ICFFI_CONFORM_RULES_H

#include "exports.h"
#include "signature.h"

typedef enum {
    /* Of the package. */
    LOADS,
    ABI_VERSION,
    LAYOUT,
    MANIFEST,
    NO_DRIVER_ON_LOAD,
    NO_THREAD_ON_LOAD,
    /* Of each kernel. */
    UNMANGLED,
    /* From here on they need a device. */
    COMPLETES,
    INPUTS_UNCHANGED,
    GUARD_BANDS,
    NO_STRAY_READS,
    EMPTY_BUFFERS,
    SLICES,
    DIRTY_WORKSPACE,
    REPEATABLE,
    INVOKE_AGREES,
    NEVER_WAITS,
    PRELOADS,
    STREAM_ORDER,
    CAPTURES,
    NO_ALLOCATION,
    FRESH_THREAD,
    DEFAULT_STREAMS,
    STREAM_DECIDES,
    KEEPS_CONTEXT,
    BAD_GEOMETRY,
    NO_STALE_ERROR,
    CLEAN_REFUSAL,
    RULE_COUNT
} RuleId;

#define FIRST_KERNEL_RULE UNMANGLED
#define FIRST_DEVICE_RULE COMPLETES

typedef uint64_t RuleSet;
#define RULE(id) (1ULL << (id))

typedef struct {
    const char *path; /* absolute, so that dlopen searches for nothing */
    Exports exports;
} Package;

/* What it points to must be older than the worker, which has a copy of the memory of that time. */
typedef struct {
    const Package *package;
    const Signature *kernel;
    RuleSet upheld; /* this rule and those that have passed, which its calls must keep too */
    uint32_t entry; /* of the manifest, for read_entry */
} Job;

typedef Outcome Task(const Job *job);

typedef enum { BASE, STRICT, LEVELS } Level;
extern const char *const level_names[LEVELS];

typedef struct {
    const char *name;
    Level level;
    Task *check;
    RuleSet needs; /* earlier rules, after whose failure this one would only repeat it */
    const char *fix;
} Rule;

extern const Rule rules[RULE_COUNT];

/* load_rules.c */
Task check_loads, check_abi_version, check_layout, check_manifest, check_no_driver_on_load,
    check_no_thread_on_load, check_unmangled;

/* buffer_rules.c */
Task check_completes, check_inputs_unchanged, check_guard_bands, check_no_stray_reads,
    check_empty_buffers, check_slices, check_dirty_workspace, check_repeatable, check_invoke_agrees;

/* launch_rules.c */
Task check_never_waits, check_preloads, check_stream_order, check_captures, check_no_allocation,
    check_fresh_thread, check_default_streams, check_stream_decides, check_keeps_context,
    check_bad_geometry, check_no_stale_error, check_clean_refusal;

#endif
