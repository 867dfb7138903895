# What `meson install` adds to the binaries. None of it holds the prefix, so it can be moved.
fs = import('fs')
prefix = get_option('prefix')
libdir = prefix / get_option('libdir')
datadir = get_option('datadir')

install_subdir('../include', install_dir: get_option('includedir'), strip_directory: true)
install_subdir('../examples/package', install_dir: datadir / 'icffi/examples')
install_subdir('../docs', install_dir: datadir / 'doc/icffi')
install_data('../README.md', '../CHANGELOG.md', install_dir: datadir / 'doc/icffi')
foreach language : ['rust', 'go', 'zig']
    install_subdir(
        '../bindings-check' / language,
        install_dir: datadir / 'icffi',
        exclude_directories: ['target', '.zig-cache', 'zig-out'],
    )
endforeach

variables = {}
if boost_context.found()
    variables += {'simulatordir': '${libdir}' / simulator_subdir}
endif
if has_conform
    variables += {'conform': '${prefix}' / get_option('bindir') / 'icffi-conform'}
endif
import('pkgconfig').generate(
    name: 'icffi',
    description: 'CUDA kernels behind a plain C ABI',
    libraries: ['-L${libdir}', '-licffi'],
    variables: variables,
)

cmake_dir = libdir / 'cmake/icffi'
foreach name : ['icffi-config.cmake', 'icffi-config-version.cmake']
    configure_file(
        input: name + '.in',
        output: name,
        format: 'cmake@',
        configuration: {
            'VERSION': meson.project_version(),
            'SIMULATOR_SUBDIR': simulator_subdir,
            'INCLUDE_DIR': fs.relative_to(prefix / get_option('includedir'), cmake_dir),
        },
        install_dir: get_option('libdir') / 'cmake/icffi',
    )
endforeach
