#include "rules.h"

const char *const level_names[LEVELS] = {"base", "strict"};

// clang-format off
const Rule rules[RULE_COUNT] = {
    [LOADS] = {"loads", BASE, check_loads, 0,
        "Link all that it uses, or put its libraries on LD_LIBRARY_PATH. Do no work in constructors."},
    [ABI_VERSION] = {"abi-version", BASE, check_abi_version, RULE(LOADS),
        "Build it with the headers that came with this icffi-conform."},
    [LAYOUT] = {"layout", BASE, check_layout, RULE(ABI_VERSION),
        "Use the structs of <icffi/layout.h>, or give yours their fields in their order, unpacked."},
    [MANIFEST] = {"manifest", BASE, check_manifest, RULE(ABI_VERSION),
        "Correct the entry or its sample. ICFFI_MANIFEST deduces all but the names."},
    [NO_DRIVER_ON_LOAD] = {"no-driver-on-load", STRICT, check_no_driver_on_load, RULE(LOADS),
        "Do not link with -lcuda or call CUDA from a constructor. Open the driver on first use."},
    [NO_THREAD_ON_LOAD] = {"no-thread-on-load", STRICT, check_no_thread_on_load, RULE(LOADS),
        "Start no thread in a constructor."},
    [UNMANGLED] = {"unmangled", BASE, check_unmangled, 0,
        "Define it with ICFFI_KERNEL(name), or as extern \"C\" with default visibility."},

    [COMPLETES] = {"completes", BASE, check_completes,
        RULE(LOADS) | RULE(ABI_VERSION) | RULE(LAYOUT) | RULE(UNMANGLED),
        "Check that the signature and its sample suit the kernel. Then run it under "
        "compute-sanitizer."},
    [INPUTS_UNCHANGED] = {"inputs-unchanged", BASE, check_inputs_unchanged, RULE(COMPLETES),
        "Keep the pointer of an In const. A buffer that is written as well is an Out."},
    [GUARD_BANDS] = {"guard-bands", BASE, check_guard_bands, RULE(COMPLETES),
        "Store only where index < len: the last block has threads past the data."},
    [NO_STRAY_READS] = {"no-stray-reads", BASE, check_no_stray_reads, RULE(COMPLETES),
        "Load only where index < len, and give the other threads the operation's identity."},
    [EMPTY_BUFFERS] = {"empty-buffers", BASE, check_empty_buffers, RULE(COMPLETES),
        "Take {NULL, 0} as valid, and return cudaSuccess where there is nothing to do. CUDA "
        "refuses a grid of 0."},
    [SLICES] = {"slices", BASE, check_slices, RULE(COMPLETES),
        "Use vector loads and stores only from an aligned address on, for each buffer."},
    [DIRTY_WORKSPACE] = {"dirty-workspace", STRICT, check_dirty_workspace, RULE(COMPLETES),
        "Write each part of the workspace before reading it, as with cudaMemsetAsync on p.stream."},
    [REPEATABLE] = {"repeatable", STRICT, check_repeatable, RULE(COMPLETES),
        "Combine partial results in a fixed order, not with floating-point atomics."},
    [INVOKE_AGREES] = {"invoke-agrees", BASE, check_invoke_agrees, RULE(COMPLETES) | RULE(MANIFEST),
        "Have the entry's invoke pass each value to the symbol, in order."},

    [NEVER_WAITS] = {"never-waits", BASE, check_never_waits, RULE(COMPLETES),
        "Remove each synchronization, cudaMemcpy and cudaFree. The caller waits when it needs to."},
    [PRELOADS] = {"preloads", STRICT, check_preloads, RULE(NEVER_WAITS),
        "Have icffi_preload call cuKernelGetFunction for each kernel."},
    [STREAM_ORDER] = {"stream-order", BASE, check_stream_order, RULE(NEVER_WAITS),
        "Give p.stream to each launch, copy and memset. Tie any other stream to it with events, "
        "before and after."},
    [CAPTURES] = {"captures", BASE, check_captures, RULE(STREAM_ORDER),
        "Only enqueue, and keep no state on the host: a replay runs no host code. A capture "
        "forbids cudaMalloc, queries and unjoined streams."},
    [NO_ALLOCATION] = {"no-allocation", STRICT, check_no_allocation, RULE(CAPTURES),
        "Take scratch memory as a workspace argument."},
    [FRESH_THREAD] = {"fresh-thread", BASE, check_fresh_thread, RULE(COMPLETES),
        "Expect no current context and no thread-local state. cuStreamGetCtx gives the stream's."},
    [DEFAULT_STREAMS] = {"default-streams", BASE, check_default_streams, RULE(COMPLETES),
        "Pass p.stream on as it is: NULL and the two special handles are streams too."},
    [STREAM_DECIDES] = {"stream-decides", STRICT, check_stream_decides, RULE(STREAM_ORDER),
        "Push the context that cuStreamGetCtx gives, and pop it after the launch."},
    [KEEPS_CONTEXT] = {"keeps-context", STRICT, check_keeps_context,
        RULE(FRESH_THREAD) | RULE(DEFAULT_STREAMS) | RULE(STREAM_DECIDES),
        "Push the stream's context and pop it afterwards. cudart makes one current and leaves it."},
    [BAD_GEOMETRY] = {"bad-geometry", BASE, check_bad_geometry, RULE(COMPLETES),
        "Return cudaGetLastError() after the launch. A kernel that plans its own launch refuses a "
        "geometry that is not 0."},
    [NO_STALE_ERROR] = {"no-stale-error", BASE, check_no_stale_error, RULE(BAD_GEOMETRY),
        "Return cudaGetLastError(), which clears the error. cudaPeekAtLastError() does not."},
    [CLEAN_REFUSAL] = {"clean-refusal", STRICT, check_clean_refusal, RULE(NO_STALE_ERROR),
        "Check all arguments before enqueuing anything."},
};
// clang-format on
