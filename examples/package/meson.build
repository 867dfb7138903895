project(
    'clamp',
    'cuda',
    meson_version: '>=1.5',
    # In its default build type, Meson compiles CUDA with -G, which is far slower.
    default_options: ['buildtype=release', 'cuda_std=c++17'],
)

icffi = dependency('icffi')

# Only the headers: a package links nothing of icffi.
clamp = shared_library(
    'clamp',
    'clamp.cu',
    dependencies: icffi.partial_dependency(compile_args: true, includes: true),
)

test('conformance', find_program(icffi.get_variable('conform')), args: clamp, verbose: true)
