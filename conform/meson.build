# The tests and the benchmark use these too.
conform_needs = [cuda_headers, threads, dl, libm]
conform_basics = declare_dependency(
    link_with: static_library(
        'basics',
        'binding.c',
        'elements.c',
        'gate.c',
        'outcome.c',
        include_directories: public_headers,
        dependencies: conform_needs,
    ),
    include_directories: ['.', public_headers],
    dependencies: conform_needs,
)

# Static, so that it runs wherever the library does. It does not link libicffi, whose symbols would
# stand in for a package's own.
conform_libraries = []
has_conform = true
foreach name : ['libelf', 'libffi', 'jansson']
    conform_libraries += dependency(name, static: true, required: conform_option)
    has_conform = has_conform and conform_libraries[-1].found()
endforeach

if has_conform
    conform = executable(
        'icffi-conform',
        'buffer_rules.c',
        'buffers.c',
        'exports.c',
        'kernels.c',
        'launch_rules.c',
        'load_rules.c',
        'main.c',
        'package.c',
        'report.c',
        'rules.c',
        'signature.c',
        'subject.c',
        'worker.c',
        c_args: '-DICFFI_VERSION="@0@"'.format(meson.project_version()),
        include_directories: '../abi',
        dependencies: [conform_basics, conform_libraries],
        install: true,
    )
endif
