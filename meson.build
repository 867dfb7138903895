project(
    'icffi',
    'c',
    version: '0.1.0',
    meson_version: '>=1.5',
    default_options: [
        'c_std=c11',
        'buildtype=release',
        'warning_level=3',
        'pkgconfig.relocatable=true',
    ],
)

cc = meson.get_compiler('c')
add_project_arguments(
    '-D_GNU_SOURCE',
    '-Wconversion',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    language: 'c',
)
threads = dependency('threads')
dl = dependency('dl')
libm = cc.find_library('m')

# nvcc knows where its toolkit is, in each of the layouts that toolkits come in.
nvcc = find_program('nvcc', version: '>=12.8')
nvcc_settings = run_command(nvcc, '--dryrun', '-x', 'cu', '-E', '/dev/null', check: true).stderr()
cuda_bin = nvcc_settings.split('#$ _HERE_=')[1].split('\n')[0]
cuda_include_args = []
foreach word : nvcc_settings.split('#$ INCLUDES=')[1].split('\n')[0].split('"')
    if word.startswith('-I')
        cuda_include_args += '-isystem' + word.substring(2)
    endif
endforeach
cuda_headers = declare_dependency(compile_args: cuda_include_args)
cuda_library_dirs = [cuda_bin / '../lib64', cuda_bin / '../lib']

nvcc_command = [nvcc, '-std=c++17', '-O3', '-MD', '-MF', '@DEPFILE@']
if get_option('werror')
    nvcc_command += '--Werror=all-warnings'
endif
ptx_architecture = 0
foreach architecture : get_option('gpu_architectures')
    nvcc_command += f'-gencode=arch=compute_@architecture@,code=sm_@architecture@'
    if architecture.to_int() <= 90 and architecture.to_int() > ptx_architecture
        ptx_architecture = architecture.to_int()
    endif
endforeach
if ptx_architecture > 0
    nvcc_command += f'-gencode=arch=compute_@ptx_architecture@,code=compute_@ptx_architecture@'
endif

# nodelete: the driver keeps pointers into the images, and the simulator's threads may outlive a
# dlclose. Bsymbolic: a package written to the same contract has symbols of the same names.
library_link_args = ['-flto', '-Wl,-z,nodelete', '-Wl,-Bsymbolic']

public_headers = include_directories('include')

subdir('kernels')
subdir('abi')
subdir('examples')

tests = get_option('tests').disable_auto_if(meson.is_subproject())

# The tests need the simulator. Static, so that it needs only libc and libm to load.
boost_context = cc.find_library(
    'boost_context',
    static: true,
    required: get_option('simulator').enable_if(tests.enabled()),
)
# Off the library path, where it would pass for the driver.
simulator_subdir = 'icffi/simulator'
if boost_context.found()
    subdir('simulator')
endif
conform_option = get_option('conform').enable_if(tests.enabled())
subdir('conform')
subdir('package')

benchmarks = get_option('cccl_include') != ''
mpfr = dependency('mpfr', required: tests.enabled() or benchmarks)
criterion = dependency(
    'criterion',
    version: '>=2.4',
    required: tests.require(boost_context.found() and has_conform and mpfr.found()),
)
if criterion.found() or benchmarks
    cudart = [
        cuda_headers,
        cc.find_library('cudart_static', dirs: cuda_library_dirs),
        declare_dependency(link_args: '-lstdc++'),
        threads,
        dl,
    ]
    subdir('tests/harness')
endif
if criterion.found()
    subdir('tests')
endif
if benchmarks
    subdir('bench')
endif
