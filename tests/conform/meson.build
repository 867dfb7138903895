flawed = static_library('flawed', 'flawed.c', dependencies: [icffi, conform_basics])
flaws = ['none', 'prints', 'refuses-all', 'does-nothing']
foreach line : import('fs').read('flaws.txt').splitlines()
    if not line.startswith('#')
        flaws += line.split(' ')[0]
    endif
endforeach

packages = [conform, example_package]
foreach flaw : flaws
    packages += shared_module(
        flaw,
        configure_file(input: 'flaw.c.in', output: flaw + '.c', configuration: {'FLAW': flaw}),
        link_whole: flawed,
        dependencies: [icffi, conform_basics],
    )
endforeach
packages += custom_target(
    input: 'with_cudart.cu',
    output: 'libwith_cudart.so',
    depfile: 'with_cudart.d',
    command: package_command,
    build_by_default: true,
    depends: example_package,
)

authored_sources = []
foreach name : ['authored', 'authored_types']
    authored_sources += configure_file(
        input: kernel_wrapper,
        output: name + '.cpp',
        configuration: {'SOURCE': name + '.cu'},
    )
endforeach
authored = shared_module(
    'authored',
    authored_sources,
    dependencies: icffi,
    override_options: 'cpp_std=c++17',
)

conform_test = {'depends': [packages, authored, loaded_by_tests], 'timeout': 900}
test('libicffi conforms', conform, args: libicffi, suite: 'plain', kwargs: conform_test)
# All kernels would take minutes under the sanitizers, where tests/device meets each of them anyway.
test(
    'each family of libicffi conforms',
    conform,
    args: [
        libicffi,
        ['argmax_f16', 'dot_f32', 'stats_i8'],
        ['norm2_axis_f64', 'logsumexp_segments_bf16', 'check_offsets_i64'],
        ['sum_exact_partial_f32', 'sum_exact_round_f64', 'reduce_max_f32', 'saxpy_f32'],
    ],
    kwargs: conform_test,
)
test(
    'libicffi conforms at a size that fills a GPU',
    conform,
    args: ['--timeout=120', libicffi, 'sum_f32 n=10000019', 'max_f32 n=10000019'],
    suite: 'plain',
    kwargs: conform_test,
)
# The manifest's samples have three long columns, and long segments.
test(
    'libicffi conforms in other shapes',
    conform,
    args: [
        libicffi,
        'argmax_axis_bf16 n=20001 in=3n outer=3 length=n inner=1 outputs=3',
        'sum_axis_f32 n=201 in=100n outer=n length=100 inner=1 outputs=n',
        'max_axis_u8 n=9001 in=3n outer=n length=3 inner=1 outputs=n',
        'stats_axis_f64 n=201 in=34n outer=2 length=17 inner=n outputs=2n',
        'argmin_segments_f32 n=5001 in=4n offsets=n+1 offsets<4n+1 outputs=n',
        'sum_segments_i8 n=5001 in=n/10 offsets=n offsets<n/10 outputs=n',
    ],
    kwargs: conform_test,
)
foreach name, suite : {'flaws': [], 'command': [], 'authoring': ['plain']}
    test(
        'conform ' + name,
        find_program(f'test_@name@.py'),
        env: {'ICFFI_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
        protocol: 'tap',
        suite: suite,
        verbose: true,
        kwargs: conform_test,
    )
endforeach
