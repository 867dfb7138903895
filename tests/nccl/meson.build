ranks_with_stand_in = executable(
    'ranks-with-stand-in',
    '../../examples/ranks.c',
    'stand_in.c',
    c_args: '-Wno-missing-prototypes', # nccl.h declares two functions with ()
    dependencies: [harness, nccl_headers],
)
test(
    'ranks',
    find_program('ranks.sh'),
    args: [ranks_example, ranks_with_stand_in, simulator_dir, device_example],
    depends: loaded_by_tests,
    protocol: 'tap',
    suite: 'plain',
    timeout: 120,
)
