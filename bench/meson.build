device_objects = []
foreach name : ['peers', 'probes']
    device_objects += custom_target(
        input: name + '.cu',
        output: name + '.o',
        depfile: name + '.d',
        command: [
            nvcc_command,
            '-I' + get_option('cccl_include'),
            '-I' + meson.project_source_root() / 'include',
            '--compiler-options=-fPIC',
            '-c',
            '@INPUT@',
            '-o',
            '@OUTPUT@',
        ],
    )
endforeach

executable(
    'bench',
    'host_cost.c',
    'main.c',
    'samples.c',
    'timing.c',
    device_objects,
    dependencies: [harness, cudart, cc.find_library('cublas', dirs: cuda_library_dirs)],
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
