device_objects = []
foreach name : [
    'peers/cub_composed',
    'peers/cub_elementwise',
    'peers/cub_extremes',
    'peers/cub_rows',
    'peers/cub_segments',
    'peers/cub_sums',
    'probes',
]
    device_objects += custom_target(
        input: name + '.cu',
        output: '@BASENAME@.o',
        depfile: '@BASENAME@.d',
        command: [
            nvcc_command,
            '-I' + get_option('cccl_include'),
            '-I' + meson.project_source_root() / 'include',
            '--compiler-options=-fPIC,-fvisibility=hidden',
            '-c',
            '@INPUT@',
            '-o',
            '@OUTPUT@',
        ],
    )
endforeach

# A library, so that pytorch.py can load it. Its copy of cudart must not meet PyTorch's.
libbench = shared_library(
    'bench',
    'array_tables.c',
    'bench.c',
    'contestants.c',
    'figures.c',
    'host_cost.c',
    'markdown.c',
    'part_tables.c',
    'peers/cublas.c',
    'random_table.c',
    'reducer_table.c',
    'request.c',
    'samples.c',
    'stage.c',
    'tables.c',
    'timing.c',
    device_objects,
    gnu_symbol_visibility: 'hidden',
    link_args: '-Wl,--exclude-libs,ALL',
    dependencies: [harness, cudart, cc.find_library('cublas', dirs: cuda_library_dirs)],
)
executable(
    'bench',
    'main.c',
    link_with: libbench,
    include_directories: public_headers,
    dependencies: cuda_headers,
)
executable(
    'cold_start',
    'cold_start.c',
    'samples.c',
    include_directories: public_headers,
    dependencies: [cuda_headers, dl],
)

referee = shared_library('referee', 'wrappers/referee.c', 'samples.c', dependencies: harness)
test(
    'the wrappers\' benchmarks build',
    find_program('wrappers/build.sh'),
    args: meson.current_build_dir(),
    depends: referee,
    suite: 'wrappers',
    timeout: 600,
)
