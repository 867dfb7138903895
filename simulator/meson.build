add_languages('cpp', native: false)

# For kernels compiled for the CPU. Their frames must fit a fiber's stack, which has no guard page.
simulated_kernel_needs = declare_dependency(
    include_directories: [include_directories('machine'), kernel_headers],
    compile_args: ['-ffp-contract=off', '-Wframe-larger-than=32768'],
    dependencies: cuda_headers,
)
simulated_kernel_options = ['cpp_std=c++17', 'cpp_eh=none', 'cpp_rtti=false']
# With these checks, the kernels take minutes to compile. Their only pointers go to the simulator,
# which checks each one itself.
quick_kernel_args = [
    '-fno-sanitize=null,alignment,pointer-overflow,object-size',
    '-fno-sanitize-address-use-after-scope',
]
if get_option('debug')
    quick_kernel_args += '-g1'
endif
kernel_wrapper = files('kernels.cpp.in')

simulated_kernels = []
foreach walk : kernel_walks
    simulated_kernels += configure_file(
        input: kernel_wrapper,
        output: walk + '.cpp',
        configuration: {'SOURCE': walk + '.cu'},
    )
endforeach

simulator = shared_library(
    'cuda',
    'settings.c',
    'support.c',
    'driver/calls.c',
    'driver/capture.c',
    'driver/census.c',
    'driver/contexts.c',
    'driver/devices.c',
    'driver/errors.c',
    'driver/events.c',
    'driver/graphs.c',
    'driver/kernels.c',
    'driver/memory.c',
    'driver/objects.c',
    'driver/queue.c',
    'driver/streams.c',
    'machine/access.c',
    'machine/allocations.c',
    'machine/fibers.c',
    'machine/launch.c',
    'machine/scheduler.c',
    simulated_kernels,
    # Link-time optimization joins the scheduler and the switch of fibers.
    c_args: [f'-DKERNELS_LABEL="@kernels_label@"', '-flto', '-fno-semantic-interposition'],
    cpp_args: quick_kernel_args,
    include_directories: public_headers,
    dependencies: [simulated_kernel_needs, boost_context, cuda_headers, threads, dl, libm],
    override_options: simulated_kernel_options,
    link_args: [
        library_link_args,
        '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
    ],
    link_depends: 'exports.map',
    link_language: 'c',
    soversion: '1',
    install: true,
    install_dir: get_option('libdir') / simulator_subdir,
)
simulator_dir = meson.current_build_dir()
