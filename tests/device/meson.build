device_support = declare_dependency(
    link_with: static_library('support', 'device.c', dependencies: [test_needs, probe_headers]),
    include_directories: '.',
    dependencies: [test_needs, probe_headers],
)
device_tests = executable(
    'device-tests',
    'axis.c',
    'contexts.c',
    'debug.c',
    'driver_capture.c',
    'driver_order.c',
    'driver_refusals.c',
    'exact.c',
    'huge.c',
    'huge_parts.c',
    'launches.c',
    'layer.c',
    'offsets.c',
    'packages.c',
    'parts.c',
    'reductions.c',
    'results.c',
    'runtime.c',
    'segments.c',
    'shapes.c',
    dependencies: device_support,
)
cudart_tests = executable('cudart-tests', 'cudart.c', dependencies: [device_support, cudart])
bits = executable('bits', 'bits.c', dependencies: harness)

# Alone, since one case needs most of a GPU's memory.
test('device', device_tests, is_parallel: false, kwargs: criterion_test)
test('cudart', cudart_tests, suite: 'plain', kwargs: criterion_test)
test(
    'same bits',
    find_program('same_bits.sh'),
    args: [bits, simulator_dir, device_example],
    depends: loaded_by_tests,
    suite: 'plain',
    timeout: 600,
)
