probes_for_gpu = custom_target(
    input: 'probes.cu',
    output: 'probes.fatbin',
    depfile: 'probes.d',
    command: fatbin_command,
)
probes_for_simulator = shared_module(
    'probes',
    configure_file(
        input: kernel_wrapper,
        output: 'probes.cpp',
        configuration: {'SOURCE': 'probes.cu'},
    ),
    name_prefix: '',
    link_with: simulator,
    link_language: 'c',
    dependencies: simulated_kernel_needs,
    override_options: simulated_kernel_options,
)
probe_headers = declare_dependency(include_directories: '.')

# What tests load at run time. Meson would put the simulator on the library path of a test that
# depended on it directly, and a GPU would go unused.
loaded_by_tests = custom_target(
    output: 'built',
    command: ['touch', '@OUTPUT@'],
    depends: [probes_for_gpu, probes_for_simulator, simulator],
    build_by_default: true,
)
