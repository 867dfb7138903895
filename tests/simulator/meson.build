# These use the simulator also where there is a GPU.
on_simulator = environment()
on_simulator.prepend('LD_LIBRARY_PATH', simulator_dir)

simulator_tests = executable(
    'simulator-tests',
    'calls.c',
    'faults.c',
    'queues.c',
    'scheduling.c',
    'settings.c',
    'support.c',
    dependencies: device_support,
)
test('simulator', simulator_tests, env: on_simulator, kwargs: criterion_test)

failures = executable(
    'failures',
    'failures.c',
    c_args: '-DFAMILIES=@0@'.format(kernel_families.length()),
    dependencies: [harness, internals],
)
test('each driver failure comes back', failures, env: on_simulator, timeout: 300)

test('load', executable('load', 'load.c', dependencies: dl), args: libicffi, env: on_simulator)
