demo = executable('demo', 'demo.c', dependencies: [icffi, libm])
sum_example = executable('sum', 'sum.c', dependencies: icffi)
device_example = executable('device', 'device.c', dependencies: icffi)

# NCCL's Python package has only the versioned name of the library.
nccl = get_option('nccl_prefix')
if nccl != ''
    nccl_headers = [cuda_headers, declare_dependency(compile_args: '-isystem' + nccl / 'include')]
    ranks_example = executable(
        'ranks',
        'ranks.c',
        dependencies: [icffi, nccl_headers],
        link_args: ['-L' + nccl / 'lib', '-l:libnccl.so.2'],
        build_rpath: nccl / 'lib',
    )
endif

# package/ is a project of its own. The tests and the benchmark build it here, with this nvcc.
package_command = [
    nvcc_command,
    '--shared',
    '--compiler-options=-fPIC,-fvisibility=hidden',
    '-I' + meson.project_source_root() / 'include',
    '-L' + cuda_library_dirs[0],
    '-L' + cuda_library_dirs[1],
    '@INPUT@',
    '-o',
    '@OUTPUT@',
]
example_package = custom_target(
    input: 'package/clamp.cu',
    output: 'libclamp.so',
    depfile: 'clamp.d',
    command: package_command,
    build_by_default: false,
)
