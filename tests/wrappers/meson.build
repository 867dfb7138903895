fixtures = [
    shared_module('support', 'support.c', dependencies: harness),
    shared_module('no_kernels', 'impostor.c', dependencies: icffi),
]
foreach name, version : {'other_abi': 2, 'no_symbols': 1}
    fixtures += shared_module(
        name,
        'impostor.c',
        c_args: f'-DABI_VERSION=@version@',
        include_directories: public_headers,
    )
endforeach

foreach name, package : {'authored': authored, 'clamp': example_package}
    fixtures += custom_target(
        input: package,
        output: f'lib@name@.so',
        command: ['cp', '@INPUT@', '@OUTPUT@'],
        build_by_default: true,
    )
endforeach

wrapper_settings = {
    'ICFFI_LIBRARY': libicffi.full_path(),
    'ICFFI_TEST_FIXTURES': meson.current_build_dir(),
    'ICFFI_SIMULATOR_DEVICES': '2',
}
wrapper_test = {
    'depends': [fixtures, loaded_by_tests],
    'suite': ['plain', 'wrappers'],
    'timeout': 900,
    'verbose': true,
}
run_wrapper = find_program('run.sh')
foreach name : ['go', 'zig-Debug', 'zig-ReleaseFast']
    test(name, run_wrapper, args: name, env: wrapper_settings, kwargs: wrapper_test)
endforeach
test('rust', run_wrapper, args: 'rust', env: wrapper_settings, protocol: 'rust', kwargs: wrapper_test)

# Rust's tests cannot skip themselves, so those that need the simulator always get it.
with_simulator = environment(wrapper_settings)
with_simulator.prepend('LD_LIBRARY_PATH', simulator_dir)
test(
    'rust-simulator',
    run_wrapper,
    args: 'rust-simulator',
    env: with_simulator,
    protocol: 'rust',
    kwargs: wrapper_test,
)
