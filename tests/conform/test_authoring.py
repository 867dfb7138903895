#!/usr/bin/env python3
"""What the author's header accepts, exports and refuses."""

import ctypes
from pathlib import Path

from support import (
    LIBICFFI,
    SOURCE,
    Report,
    conform,
    expect,
    expect_in,
    package,
    run,
    run_tests,
)

HEADER = "#include <icffi/author.cuh>\n"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror"]


def compile_cpp(source, output, *flags):
    command = ["c++", "-std=c++17", "-shared", "-fPIC", f"-I{SOURCE}/include", "-o", output]
    return run(*command, "-x", "c++", "-", "-x", "none", *flags, input=HEADER + source)


def build(source, output, *flags):
    done = compile_cpp(source, output, *flags)
    assert done.returncode == 0, done.stderr
    return Path(output).resolve()


def kernel(name, parameters="icffi::In<float>", names='"x"'):
    definition = f"ICFFI_KERNEL({name})(icffi::LaunchParams, {parameters}) {{ return {{}}; }}\n"
    return definition + (f"ICFFI_MANIFEST({name}, {names});\n" if names else "")


def kernel_count(library):
    library.icffi_package_manifest.restype = ctypes.POINTER(ctypes.c_uint32)
    return library.icffi_package_manifest()[1]


def test_a_package_of_two_files_passes_the_strict_rules():
    report = Report(package("authored"), "--level=strict")
    expect((report.failures, report.status), ([], 0))
    expect({row["kernel"] for row in report.rows}, {None, "twice_f32", "tally_f32", "picky"})
    expect(report.row("tally_f32", "dirty-workspace")["result"], "passed")


def test_it_exports_its_kernels_and_its_manifest_whatever_the_flags():
    for flags in [[], ["-O2", "-fvisibility=hidden", "-flto", "-Wl,--gc-sections"]]:
        library = build(kernel("k"), "k.so", *WARNINGS, *flags)
        symbols = run("nm", "-D", "--defined-only", "--format=just-symbols", library).stdout
        expect(symbols.split(), ["icffi_k", "icffi_package_manifest"])
        expect(Report(library, "--host-only").row("k", "unmangled")["result"], "passed")


def test_packages_in_one_process_keep_their_own_manifests():
    one = ctypes.CDLL(build(kernel("a"), "one.so"), ctypes.RTLD_GLOBAL)
    two = ctypes.CDLL(build(kernel("a") + kernel("b"), "two.so"), ctypes.RTLD_GLOBAL)
    expect((kernel_count(one), kernel_count(two)), (1, 2))


def test_a_kernel_without_an_entry_needs_a_signature():
    source = """#include <icffi/icffi.h>
        ICFFI_KERNEL(plain)(icffi::LaunchParams p, icffi::In<float> x, icffi::Out<float> y) {
            return icffi_scale_f32(p, x, y, 2);
        }"""
    library = build(source, "plain.so", LIBICFFI, f"-Wl,-rpath,{LIBICFFI.parent}")
    report = Report(library)
    expect((report.status, {row["kernel"] for row in report.rows}), (2, {None, "plain"}))
    expect_in("such as 'plain(in f32 x, out f32 y)'", report.row("plain", "slices")["reason"])
    report = Report(library, "plain(in f32 x, out f32 y)")
    expect((report.status, report.row("plain", "captures")["result"]), (0, "passed"))


def test_a_kernel_with_cpp_linkage_is_found_and_fails():
    source = """cudaError_t icffi_loose(icffi::LaunchParams) { return {}; }
        namespace inner { cudaError_t icffi_nested(icffi::LaunchParams) { return {}; } }
        void icffi_helper(float *) {}
        void other(icffi::LaunchParams) {}"""
    library = build(source, "mangled.so")
    report = Report(library)
    expect(sorted(report.failed), [("loose", "unmangled"), ("nested", "unmangled")])
    expect((report.status, report.whole["unchecked"]), (1, 0))
    expect_in("_Z11icffi_loose", report.row("loose", "unmangled")["cause"])
    expect(Report(library, "loose()").failed, [("loose", "unmangled")])


def test_the_header_alone_is_no_package():
    expect_in("has no kernels", conform(build("", "none.so", *WARNINGS)).stderr)


def test_under_nvcc_it_knows_cudas_half_types_and_hides_its_list():
    source = (
        "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n#include <iro_cuda_ffi.h>\n"
        + """
        using icffi::detail::type_of;
        static_assert(type_of<half>() == ICFFI_TYPE_F16 && type_of<nv_bfloat16>() == ICFFI_TYPE_BF16);
        static_assert(type_of<icffi_stats>() == ICFFI_TYPE_STATS);
        """
    )
    source += kernel("k", "icffi::In<half>, icffi::Out<nv_bfloat16>", '"x", "y"')
    Path("k.cu").write_text(source)
    done = run("nvcc", "-c", "--Werror=all-warnings", f"-I{SOURCE}/include", "k.cu")
    assert done.returncode == 0, done.stderr
    symbols = run("readelf", "--syms", "--wide", "k.o").stdout.splitlines()
    own = [line for line in symbols if "5icffi6detail" in line and "LOCAL" not in line]
    assert own and all("HIDDEN" in line for line in own), own


def test_what_a_manifest_cannot_hold_does_not_compile():
    for parameters, names, words in [
        ("icffi::In<short>", '"x"', "a manifest has the types"),
        ("const float *", '"x"', "a manifest has the types"),
        ("const icffi::In<float> &", '"x"', "a manifest has the types"),
        ("bool", '"x"', "a manifest has the types"),
        ("icffi_f16", '"x"', "a scalar for half data is a float"),
        ("icffi_stats", '"x"', "icffi_stats is only for buffers"),
        ("icffi::In<float>, float", '"x"', "a name for each argument"),
        ("icffi::Out<float>", 'icffi::Workspace{"ws"}', "a workspace is an icffi::Out<uint8_t>"),
        ("icffi::In<float>", 'icffi::InOut{"x"}', "icffi::InOut"),
    ]:
        done = compile_cpp(kernel("k", parameters, names), "k.so")
        assert done.returncode != 0, parameters
        expect_in(words, done.stderr)
    expect_in("static assertion failed", compile_cpp("", "k.so", "-fpack-struct=4").stderr)


run_tests(globals())
