criterion_test = {'args': '--tap', 'protocol': 'tap', 'verbose': true, 'timeout': 900}
test_needs = [harness, criterion, cuda_headers, threads, dl]

subdir('host')

# These skip themselves, by name, where there is no GPU.
gpu_support = static_library('gpu-support', 'gpu/gpu.c', dependencies: test_needs)
gpu_tests = executable(
    'gpu-tests',
    'gpu/contexts.c',
    'gpu/debug.c',
    'gpu/huge.c',
    'gpu/launches.c',
    'gpu/results.c',
    'gpu/runtime.c',
    link_with: gpu_support,
    dependencies: test_needs,
)
cudart_tests = executable(
    'cudart-tests',
    'gpu/cudart.c',
    link_with: gpu_support,
    dependencies: [test_needs, cudart],
)
# One at a time: processes only take turns on a GPU, and one test needs most of its memory.
gpu_test = criterion_test + {'args': ['--tap', '--jobs=1'], 'is_parallel': false}
test('gpu', gpu_tests, kwargs: gpu_test)
test('cudart', cudart_tests, kwargs: gpu_test)

include_dir = meson.project_source_root() / 'include'
test('headers', find_program('shell/headers.sh'), args: [include_dir, cuda_include_args], timeout: 120)
test('exports', find_program('shell/exports.sh'), args: [libicffi, include_dir])
test('demo', find_program('shell/demo.sh'), args: demo, timeout: 120)
test(
    'readme',
    find_program('shell/readme.sh'),
    args: [files('../README.md', '../examples/sum.c'), sum_example],
)
foreach kind, file : committed
    test(f'generated @kind@ is current', find_program('diff'), args: [file, generated[kind]])
endforeach
