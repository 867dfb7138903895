generate = executable(
    'generate',
    'table.c',
    'generator/declarations.c',
    'generator/entry_points.c',
    'generator/go.c',
    'generator/main.c',
    'generator/routes.c',
    'generator/rust.c',
    'generator/text.c',
    'generator/wrappers.c',
    'generator/zig.c',
    include_directories: kernel_headers,
    c_args: '-DICFFI_NO_CUDA_HEADERS',
)

generated = {}
foreach kind, name : {'inventory': 'inventory.h', 'entry-points': 'entry_points.c'}
    generated += {kind: custom_target(output: name, command: [generate, kind], capture: true)}
endforeach

# These are committed, and a test says when they are stale.
committed = {
    'header': files('../include/icffi/kernels.h'),
    'reference': files('../docs/kernels.md'),
    'rust-kernels': files('../bindings-check/rust/src/raw/kernels.rs'),
    'rust-operations': files('../bindings-check/rust/src/operations.rs'),
    'go-kernels': files('../bindings-check/go/raw/kernels.go'),
    'go-operations': files('../bindings-check/go/operations.go'),
    'zig-kernels': files('../bindings-check/zig/src/raw/kernels.zig'),
    'zig-operations': files('../bindings-check/zig/src/ops.zig'),
}
copies = []
foreach kind, file : committed
    generated += {kind: custom_target(output: kind + '.new', command: [generate, kind], capture: true)}
    copies += run_target('regenerate-' + kind, command: ['cp', generated[kind], file])
endforeach
alias_target('regenerate', copies)

internals = declare_dependency(
    sources: generated['inventory'],
    include_directories: [include_directories('.'), kernel_headers, public_headers],
    dependencies: [cuda_headers, threads, dl],
)

libicffi = shared_library(
    'icffi',
    'axis.c',
    'check.c',
    'columns.c',
    'context.c',
    'devices.c',
    'driver.c',
    'elementwise.c',
    'events.c',
    'exact.c',
    'graphs.c',
    'invoke.c',
    'loader.c',
    'mailboxes.c',
    'manifest.c',
    'many.c',
    'memory.c',
    'offsets.c',
    'packages.c',
    'pointers.c',
    'refusal.c',
    'runs.c',
    'segments.c',
    'streams.c',
    'tile.c',
    'whole.c',
    generated['entry-points'],
    kernel_images,
    # Link-time optimization makes a call's path through these files one short run of code.
    c_args: ['-DICFFI_VERSION="@0@"'.format(meson.project_version()), '-flto', '-fno-plt'],
    dependencies: internals,
    link_args: [
        library_link_args,
        '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
    ],
    link_depends: 'exports.map',
    version: meson.project_version(),
    soversion: '1',
    install: true,
)

icffi = declare_dependency(link_with: libicffi, include_directories: public_headers)
meson.override_dependency('icffi', icffi)
