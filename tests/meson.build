subdir('probes')

# The suite `plain` is what a sanitized build leaves out.
criterion_test = {
    # A bare --tap would silence standard error, where the cause of a failure is.
    'args': ['--tap=/dev/stdout', '--jobs=2'],
    'protocol': 'tap',
    'verbose': true,
    'timeout': 900,
    'depends': loaded_by_tests,
}
test_needs = [harness, criterion, threads]

subdir('abi')
subdir('conform')
subdir('device')
subdir('host')
if nccl != ''
    subdir('nccl')
endif
subdir('simulator')
subdir('wrappers')

include_dir = meson.project_source_root() / 'include'
test(
    'headers',
    find_program('shell/headers.sh'),
    args: [include_dir, cuda_include_args],
    suite: 'plain',
    timeout: 120,
)
test('exports', find_program('shell/exports.sh'), args: [libicffi, include_dir], suite: 'plain')
test('demo', find_program('shell/demo.sh'), args: demo, depends: loaded_by_tests, timeout: 120)
test(
    'readme',
    find_program('shell/readme.sh'),
    args: [files('../README.md', '../examples/sum.c'), sum_example],
    depends: loaded_by_tests,
)
test(
    'package',
    find_program('package/outside.sh'),
    args: [get_option('gpu_architectures')[0], device_example],
    protocol: 'tap',
    suite: 'plain',
    timeout: 900,
    verbose: true,
)
foreach kind, file : committed
    test(
        f'generated @kind@ is current',
        find_program('diff'),
        args: [file, generated[kind]],
        suite: 'plain',
    )
endforeach
