demo = executable('demo', 'demo.c', dependencies: [icffi, libm])
sum_example = executable('sum', 'sum.c', dependencies: icffi)
device_example = executable('device', 'device.c', dependencies: icffi)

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
