# Each walk becomes a fatbin, embedded as the C array WALK_image.
bin2c = find_program(cuda_bin / 'bin2c')
kernel_headers = include_directories('.', '../include')
kernel_walks = ['columns', 'elementwise', 'exact', 'runs', 'tile', 'whole']
kernels_label = 'icffi-' + meson.project_version()
fatbin_command = [
    nvcc_command,
    '--fatbin',
    '--compress-mode=size',
    # Only an explicit fma is fused, so that results do not depend on the compiler.
    '--fmad=false',
    '-Xfatbin=--ident=' + kernels_label,
    '-I' + meson.current_source_dir(),
    '-I' + meson.current_source_dir() / 'gpu',
    '-I' + meson.project_source_root() / 'include',
    '@INPUT@',
    '-o',
    '@OUTPUT@',
]
kernel_images = []
foreach walk : kernel_walks
    if get_option('fatbins_from') != ''
        fatbin = files(get_option('fatbins_from') / 'kernels' / walk + '.fatbin')
    else
        fatbin = custom_target(
            input: walk + '.cu',
            output: walk + '.fatbin',
            depfile: walk + '.d',
            command: fatbin_command,
        )
    endif
    kernel_images += custom_target(
        input: fatbin,
        output: walk + '_image.c',
        command: [bin2c, '--const', '--type', 'longlong', '--name', walk + '_image', '@INPUT@'],
        capture: true,
    )
endforeach
