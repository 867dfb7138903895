custom_target(
    input: 'probes.cu',
    output: 'probes.fatbin',
    depfile: 'probes.d',
    command: fatbin_command,
    build_by_default: true,
)
shared_module(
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
