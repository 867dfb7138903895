# The suite `plain` is what a sanitized build leaves out.
criterion_test = {
    'args': ['--tap', '--jobs=2'],
    'protocol': 'tap',
    'verbose': true,
    'timeout': 900,
}
test_needs = [harness, criterion, cuda_headers, threads, dl]

subdir('host')
subdir('probes')
subdir('device')
subdir('simulator')

include_dir = meson.project_source_root() / 'include'
test(
    'headers',
    find_program('shell/headers.sh'),
    args: [include_dir, cuda_include_args],
    suite: 'plain',
    timeout: 120,
)
test('exports', find_program('shell/exports.sh'), args: [libicffi, include_dir], suite: 'plain')
test('demo', find_program('shell/demo.sh'), args: demo, timeout: 120)
test(
    'readme',
    find_program('shell/readme.sh'),
    args: [files('../README.md', '../examples/sum.c'), sum_example],
)
foreach kind, file : committed
    test(
        f'generated @kind@ is current',
        find_program('diff'),
        args: [file, generated[kind]],
        suite: 'plain',
    )
endforeach
