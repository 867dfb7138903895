stand_in = shared_library(
    'cuda',
    'stand_in.c',
    'stand_in_rest.c',
    dependencies: internals,
    soversion: '1',
)
subdir('no-driver')

host_tests = executable(
    'host-tests',
    'drivers.c',
    'layout.c',
    'references.c',
    'refusals.c',
    c_args: '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
    dependencies: test_needs,
)
hide_driver = environment()
hide_driver.prepend('LD_LIBRARY_PATH', meson.current_build_dir() / 'no-driver')
test('host', host_tests, env: hide_driver, kwargs: criterion_test)

test(
    'load',
    executable('load', 'load.c', dependencies: dl),
    args: libicffi,
    env: {'LD_LIBRARY_PATH': meson.current_build_dir()},
    depends: stand_in,
)
