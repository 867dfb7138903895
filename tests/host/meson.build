subdir('no-driver')

host_tests = executable(
    'host-tests',
    'elements.c',
    'layout.c',
    'no_driver.c',
    'references.c',
    'refusals.c',
    c_args: '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
    dependencies: device_support,
)
hide_driver = environment()
hide_driver.prepend('LD_LIBRARY_PATH', meson.current_build_dir() / 'no-driver')
test('host', host_tests, env: hide_driver, kwargs: criterion_test)
