# These use the simulator also where there is a GPU.
simulator_first = environment()
simulator_first.prepend('LD_LIBRARY_PATH', simulator_dir)
on_simulator = {'env': simulator_first, 'depends': loaded_by_tests}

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
test('simulator', simulator_tests, kwargs: criterion_test + on_simulator)

failures = executable(
    'failures',
    'failures.c',
    c_args: '-DIMAGES=@0@'.format(kernel_walks.length()),
    dependencies: [harness, internals],
)
test('each driver failure comes back', failures, timeout: 300, kwargs: on_simulator)
