#!/usr/bin/env python3
"""Each rule can fail, and a package that breaks one fails no other."""

import re
from functools import partial

from support import (
    EXAMPLE,
    LIBICFFI,
    SOURCE,
    WITHOUT_DRIVER,
    Report,
    expect,
    expect_in,
    need_gpu,
    package,
    run_tests,
)

LINES = (SOURCE / "tests/conform/flaws.txt").read_text().splitlines()
FLAWS = [line.split(" | ") for line in LINES if not line.startswith("#")]
SHORT_WAITS = "--timeout=4"


def breaks_only(flaw, rule, cause):
    report = Report(package(flaw), SHORT_WAITS)
    assert [found for _, found in report.failed] == [rule], report.failures
    expect(report.status, 1)
    (failure,) = report.failures
    expect_in(cause, failure["cause"])
    assert failure["fix"]
    expect(report.whole["unchecked"] > 0, rule == "manifest")
    if failure["kernel"]:
        expect(report.results("sound_f32"), {"passed"})


def test_without_a_flaw_it_passes_every_rule():
    report = Report(package("none"))
    expect(report.status, 0)
    expect({row["result"] for row in report.rows}, {"passed"})


def test_every_rule_has_a_flaw_and_its_level_in_the_docs():
    levels = {row["rule"]: row["level"] for row in Report(LIBICFFI, "--host-only").rows}
    expect({rule for _, rule, _ in FLAWS}, set(levels))
    page = (SOURCE / "docs/conformance.md").read_text()
    expect(dict(re.findall(r"^\| `([a-z-]+)` \| (base|strict) \|", page, re.MULTILINE)), levels)


def test_an_attempt_to_open_the_driver_shows_where_there_is_none():
    report = Report(package("opens-driver"), env=WITHOUT_DRIVER)
    expect((report.failed, report.status), ([(None, "no-driver-on-load")], 1))


def test_the_base_level_skips_strict_rules():
    for flaw in ["sets-context", "trusts-workspace", "varies", "starts-thread"]:
        report = Report(package(flaw), "--level=base")
        expect((flaw, report.failed, report.status), (flaw, [], 0))
        expect({row["result"] for row in report.rows if row["level"] == "strict"}, {"skipped"})


def test_a_kernel_that_does_no_work_is_not_passed():
    for flaw, reason in {
        "refuses-all": "for the sample grid_x=0 block_x=0 x=70001 y=70001 total=1",
        "does-nothing": "changed no output",
    }.items():
        report = Report(package(flaw))
        expect((report.failed, report.status), ([], 2))
        expect_in(reason, report.row("flawed_f32", "slices")["reason"])
        expect(report.results("sound_f32"), {"passed"})


def test_libicffi_skips_only_a_workspace_that_it_does_not_take():
    report = Report(LIBICFFI, "sum_f32", "icffi_scale_f32")
    expect((report.whole["level"], report.status), ("strict", 0))
    others = [(row["kernel"], row["rule"]) for row in report.rows if row["result"] != "passed"]
    expect(others, [("scale_f32", "dirty-workspace")])


def test_the_example_passes_the_base_level_and_not_the_strict_one():
    need_gpu()
    report = Report(EXAMPLE)
    expect((report.failures, report.status), ([], 0))
    expect({row["result"] for row in report.rows if row["level"] == "base"}, {"passed"})
    assert ("clamp_f32", "keeps-context") in Report(EXAMPLE, "--level=strict").failed


def test_each_mistake_with_cudart_breaks_its_rule():
    need_gpu()
    report = Report(package("with_cudart"), SHORT_WAITS)
    kernels = [row["kernel"] for row in report.rows if row["rule"] == "completes"]
    expect(len(kernels), 15)
    expected = [(name, name[:-2].replace("_", "-")) for name in kernels if "sound" not in name]
    assert report.failed == expected, report.failures
    expect(report.whole["unchecked"], 0)


def test_atomics_are_not_repeatable():
    need_gpu()
    assert ("sound_1", "repeatable") in Report(
        package("with_cudart"), "sound_1", "--level=strict"
    ).failed


for row in FLAWS:
    globals()[f"test_{row[0]} breaks only {row[1]}"] = partial(breaks_only, *row)
run_tests(globals())
