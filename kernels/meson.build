# Each family becomes a fatbin, embedded as the C array FAMILY_image.
bin2c = find_program(cuda_bin / 'bin2c')
kernel_headers = include_directories('.', '../include')
kernel_families = ['columns', 'elementwise', 'exact', 'runs', 'tile', 'whole']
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
foreach family : kernel_families
    fatbin = custom_target(
        input: family + '.cu',
        output: family + '.fatbin',
        depfile: family + '.d',
        command: fatbin_command,
    )
    kernel_images += custom_target(
        input: fatbin,
        output: family + '_image.c',
        command: [bin2c, '--const', '--type', 'longlong', '--name', family + '_image', '@INPUT@'],
        capture: true,
    )
endforeach
