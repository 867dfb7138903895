generate = executable(
    'generate',
    'table.c',
    'generator/declarations.c',
    'generator/entry_points.c',
    'generator/main.c',
    'generator/text.c',
    include_directories: public_headers,
    c_args: '-DICFFI_NO_CUDA_HEADERS',
)

generated = {}
foreach kind, name : {
    'inventory': 'inventory.h',
    'entry-points': 'entry_points.c',
    'header': 'kernels.h.new',
    'reference': 'kernels.md.new',
}
    generated += {kind: custom_target(output: name, command: [generate, kind], capture: true)}
endforeach

# These two are committed, and a test says when they are stale.
committed = {'header': files('../include/icffi/kernels.h'), 'reference': files('../docs/kernels.md')}
copies = []
foreach kind, file : committed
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
    'check.c',
    'context.c',
    'devices.c',
    'driver.c',
    'elementwise.c',
    'events.c',
    'graphs.c',
    'invoke.c',
    'loader.c',
    'manifest.c',
    'memory.c',
    'pointers.c',
    'refusal.c',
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
    soversion: '1',
)

icffi = declare_dependency(link_with: libicffi, include_directories: public_headers)
