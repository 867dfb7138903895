#!/usr/bin/env python3
"""icffi-conform's arguments, messages, formats and exit statuses."""

import os
import re
import shutil
from pathlib import Path

from support import (
    BUILD,
    EXAMPLE,
    LIBICFFI,
    SOURCE,
    WITHOUT_DRIVER,
    Report,
    conform,
    expect,
    expect_in,
    package,
    run,
    run_tests,
)

SCALE = "scale_f32(in f32 x, out f32 y, f32 alpha)"


def expect_refusal(words, *arguments):
    done = conform(*arguments)
    expect_in(words, done.stderr)
    expect((done.returncode, done.stdout), (2, ""))


def compile_c(source, output, *flags):
    done = run("cc", "-fPIC", "-o", output, "-x", "c", "-", "-x", "none", *flags, input=source)
    assert done.returncode == 0, done.stderr
    return output


def test_a_file_that_is_no_package_is_named_as_what_it_is():
    Path("empty").touch()
    Path("text").write_text("hello\n" * 100)
    Path("short").write_bytes(LIBICFFI.read_bytes()[:5000])
    os.mkfifo("pipe")
    program = "int main(void) { return 0; }"
    run("ar", "rc", "static.a", compile_c(program, "object.o", "-c"))
    expect_refusal("cannot open missing.so: No such file or directory", "missing.so")
    for path, what in {
        "empty": "not an ELF file",
        "text": "not an ELF file",
        "short": "cut short",
        ".": "not a regular file",
        "pipe": "not a regular file",
        "object.o": "an object file",
        "static.a": "a static library",
        compile_c(program, "movable", "-pie"): "a program",
        compile_c(program, "fixed", "-no-pie"): "a program",
    }.items():
        expect_refusal(f"{path} is no shared object: it is {what}", path)


def test_a_library_without_kernels_is_not_run_and_its_dependencies_do_not_count():
    source = '#include <fcntl.h>\n__attribute__((constructor)) void f() { creat("ran", 0); }'
    library = compile_c(source, "other.so", "-shared", "-Wl,--no-as-needed", LIBICFFI)
    expect_refusal("other.so has no kernels", library)
    assert not Path("ran").exists()
    version = "unsigned icffi_abi_version(void) { return 1; }"
    expect_refusal("has no kernels", compile_c(version, "version.so", "-shared"))
    odd = 'int k(void) __asm__("\\"icffi_k # SKIP\\""); int k(void) { return 0; }'
    expect_refusal("has no kernels", compile_c(odd, "odd.so", "-shared"))


def test_a_missing_symbol_a_link_to_the_driver_and_a_version_function_show():
    source = "int missing(void); int icffi_k(void) { return missing(); }"
    report = Report(compile_c(source, "k.so", "-shared"))
    expect((report.failed, report.status), ([(None, "loads")], 1))
    expect_in("undefined symbol: missing", report.failures[0]["cause"])

    source = "int cuInit(int); int icffi_k(void) { return cuInit(0); }"
    linked = compile_c(source, "k.so", "-shared", BUILD / "simulator/libcuda.so.1")
    report = Report(linked, "--level=strict", "--host-only")
    expect(report.failed, [(None, "no-driver-on-load")])
    expect_in("it is linked to the driver", report.failures[0]["cause"])

    source = "unsigned icffi_abi_version(void) { return 7; } int icffi_k(void) { return 0; }"
    expect(Report(compile_c(source, "k.so", "-shared")).failed, [(None, "abi-version")])


def test_without_a_driver_it_could_not_check_unless_told_to_stay_on_the_host():
    report = Report(LIBICFFI, env=WITHOUT_DRIVER)
    expect((report.status, report.whole["device"]), (2, None))
    expect(report.results(None), {"passed"})
    expect(report.row("sum_f32", "unmangled")["result"], "passed")
    expect_in("there is no CUDA driver", report.row("sum_f32", "captures")["reason"])
    expect(Report(LIBICFFI, "--host-only", env=WITHOUT_DRIVER).status, 0)


def test_a_driver_without_a_gpu_and_cudart_on_the_simulator_leave_it_unchecked():
    simulator = {"LD_LIBRARY_PATH": f"{BUILD}/simulator"}
    report = Report(LIBICFFI, env=simulator | {"ICFFI_SIMULATOR_DEVICES": "0"})
    expect(report.status, 2)
    expect_in("status 100", report.row("sum_f32", "completes")["reason"])
    report = Report(EXAMPLE, "--level=strict", env=simulator)
    expect((report.status, report.results(None)), (2, {"passed"}))
    expect_in("it needs a GPU", report.row("clamp_f32", "slices")["reason"])


def test_a_signature_takes_the_place_of_an_entry():
    report = Report(LIBICFFI, f"{SCALE} n=300 alpha=-3 shared_mem_bytes=1024")
    expect((report.status, {row["kernel"] for row in report.rows}), (0, {None, "scale_f32"}))
    report = Report(LIBICFFI, " icffi_scale_f32 ( in f32,out f32 , f32 ) arg1=3n arg2=4n n=5")
    expect(report.status, 0)
    report = Report(LIBICFFI, f"{SCALE} n=5 x=3n/2+1 y=n block_x=32")
    expect_in("grid_x=1 block_x=32 x=9 y=5 alpha=0.5", report.row("scale_f32", "slices")["reason"])
    report = Report(LIBICFFI, f"{SCALE} x=100 y=100")
    expect_in("no buffer of its sample", report.row("scale_f32", "empty-buffers")["reason"])


def test_a_package_without_a_manifest_is_checked_by_signature_and_a_wrong_layout_shows():
    source = """#include <icffi/icffi.h>
        typedef struct { uint32_t at[6]; PADDING icffi_stream stream; } Params;
        cudaError_t icffi_k(Params p, icffi_in_f32 x, icffi_out_f32 y) {
            icffi_launch_params own = {p.at[0], 1, 1, p.at[3], 1, 1, 0, p.stream};
            return icffi_scale_f32(own, x, y, 2);
        }"""
    flags = ["-shared", f"-I{SOURCE}/include", LIBICFFI, f"-Wl,-rpath,{LIBICFFI.parent}"]
    for padding, failed in {"uint32_t shared;": [], "": [("k", "stream-order")]}.items():
        library = compile_c(source, "k.so", f"-DPADDING={padding}", *flags)
        report = Report(library, "k(in f32, out f32)")
        expect((report.failed, report.status), (failed, len(failed)))
        expect(report.row(None, "layout")["reason"], "it has no manifest")


def test_words_after_a_name_change_the_sample_of_its_entry():
    report = Report(package("refuses-all"), "flawed_f32 n=7 alpha=n")
    expect_in("x=7 y=7 total=1 ws=4194304 alpha=7", report.row("flawed_f32", "slices")["reason"])


def test_one_word_sets_all_outputs_unless_an_argument_has_its_name():
    for signature, sample in {
        "(in f32 x, out f32 a, out f32 b, inout f32 c) outputs=2n": "x=7 a=14 b=14 c=7",
        "(in f32 x, out f32 a, out f32 b, inout f32 c) a=1 outputs=3 b=2": "x=7 a=3 b=2 c=7",
        "(in f32 x, out f32 a, out f32 b, u32 outputs) outputs=3": "x=7 a=7 b=7 outputs=3",
    }.items():
        report = Report(package("refuses-all"), f"flawed_f32{signature} n=7")
        expect_in(sample, report.row("flawed_f32", "slices")["reason"])


def test_a_bad_signature_is_refused_before_anything_runs():
    for signature, words in {
        "": "neither a name nor",
        "k(in f32 x": "neither a name nor",
        "k(in f31 x)": "'in f31 x' is no argument",
        "k(in f32 x,)": "'' is no argument",
        "k(out workspace)": "'out workspace' is no argument",
        "k(f16 alpha)": "a scalar for f16 data is an f32",
        "k(stats alpha)": "stats is a type of buffers, not of scalars",
        "k(in f32 x, out f32 x)": "two arguments are named x",
        "k(" + "u8," * 32 + "u8)": "more than 32 arguments",
        "k(in f32 x) x": "'x' is no part of a sample",
        "k(in f32 x) x=n/0": "'x=n/0' is no part of a sample",
        "k(in f32 x) y=1": "y is no buffer, scalar or launch parameter",
        "k(workspace ws) ws=1": "ws is no buffer",
        "k(inout f32 x) outputs=1": "in 'outputs=1', there is no out buffer",
        "k(out u8 x) outputs<5": "outputs is no buffer of integers",
        "k(in f32 x) x<5": "x is no buffer of integers",
        "k(in u8 x) x<0": "no element could be below 0",
        "k(in u8 x) x<257": "a bound is 257",
        "k(in f32 x) x=-1": "x is -1, and must be a whole number from 0",
        "k(in f32 x) x=nan": "x is nan",
        "k(i8 a) a=128": "a is 128, and must be a whole number from -128 to 127",
        "k(u32 a) a=1.5": "a is 1.5",
        "k() block_x=4294967296": "block_x is 4294967296",
        "k() n=0": "n is 0",
        "k() n=2n": "n must be a number",
        "k(in f64 x) x=999999999n": "must be a whole number from 0 to 67108864",
        "k(in f64 x) n=8388609": "the buffers have 67108872 bytes; the limit is 67108864",
        "k()" + " " * 5000: "it is longer than 4094 bytes",
    }.items():
        expect_refusal(words, package("crashes-on-load"), signature)
    expect_refusal("the sample of sum_f32: in 'y=1', y is no buffer", LIBICFFI, "sum_f32 y=1")
    expect_refusal("the package has no kernel icffi_scale", LIBICFFI, "scale")


def test_bad_options_are_refused():
    expect_refusal("Usage: icffi-conform")
    expect_refusal("unrecognized option '--fast'", LIBICFFI, "--fast")
    expect_refusal("--format is text, tap or json, not 'xml'", LIBICFFI, "--format=xml")
    expect_refusal("--level is base or strict, not ''", LIBICFFI, "--level=")
    for seconds in ["", "0", "nan", "1e9", "5s"]:
        expect_refusal("--timeout is from 0.1 to 86400", LIBICFFI, f"--timeout={seconds}")


def test_the_three_formats_tell_the_same():
    library = package("writes-past")
    report = Report(library)
    (failure,) = report.failures
    counts = "{passed} passed, {failed} failed, {skipped} skipped\n".format(**report.whole)
    tap, text = conform(library, "--format=tap"), conform(library)
    expect((tap.returncode, text.returncode), (1, 1))
    expect(
        re.findall(r"^(ok|not ok) (\d+) - (\w+): ([a-z-]+)", tap.stdout, re.MULTILINE),
        [
            ("not ok" if row is failure else "ok", str(i), row["kernel"] or "package", row["rule"])
            for i, row in enumerate(report.rows, 1)
        ],
    )
    expect_in(f"\n1..{len(report.rows)}\n", tap.stdout)
    expect_in("FAILED   guard-bands (base)\n", text.stdout)
    for output in [tap.stdout, text.stdout]:
        for words in [failure["cause"], failure["fix"], counts, report.whole["device"]]:
            expect_in(words, output)
    for row in report.rows:
        expect(len(re.findall(rf" {row['rule']}[,\n ]", text.stdout)), 2 if row["kernel"] else 1)


def test_what_a_package_prints_stays_out_of_the_report():
    expect(Report(package("prints")).status, 0)
    done = conform(package("prints"), "--format=tap")
    assert "not ok" in done.stderr and "not ok" not in done.stdout


def test_any_path_stays_text():
    name = os.fsdecode(b'a "\xc3\xa9" %s\nnot ok \x1b[31m\xff.so')
    shown = 'a "é" %s\\x0anot ok \\x1b[31m\\xff.so'
    expect_refusal(f"cannot open {shown}: ", name)
    shutil.copy(EXAMPLE, name)
    report = Report(name, "--host-only", "--level=strict")
    expect((report.whole["library"], report.status), (shown, 0))
    expect(conform(name, "--host-only").stdout.splitlines()[0], shown)
    compile_c("int missing(void); int icffi_k(void) { return missing(); }", name, "-shared")
    expect_in(f"{shown}: undefined symbol", conform(name, "--format=tap").stdout)


def test_a_report_that_cannot_be_written_is_no_success():
    with open("/dev/full", "w") as full:
        done = conform(LIBICFFI, "--host-only", stdout=full)
    expect(done.returncode, 2)
    expect_in("cannot write the report", done.stderr)


run_tests(globals())
