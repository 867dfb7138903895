"""Runs icffi-conform of the build in ICFFI_BUILD, and runs test functions as TAP."""

import json
import os
import subprocess
import tempfile
import traceback
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["ICFFI_BUILD"]).resolve()
LIBICFFI = BUILD / "abi/libicffi.so.1"
EXAMPLE = BUILD / "examples/libclamp.so"
WITHOUT_DRIVER = {"LD_LIBRARY_PATH": f"{BUILD}/tests/host/no-driver:{BUILD}/abi"}


def package(name):
    return BUILD / f"tests/conform/lib{name}.so"


def run(*command, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, env=os.environ | (env or {}), text=True, check=False, **options)


def conform(*arguments, **options):
    return run(BUILD / "conform/icffi-conform", *arguments, **options)


class Report:
    def __init__(self, *arguments, **options):
        done = conform("--format=json", *arguments, **options)
        assert done.stdout, done.stderr
        self.status = done.returncode
        self.whole = json.loads(done.stdout)
        self.rows = self.whole["results"]
        self.failures = [row for row in self.rows if row["result"] == "failed"]
        self.failed = [(row["kernel"], row["rule"]) for row in self.failures]

    def row(self, kernel, rule):
        (row,) = (row for row in self.rows if (row["kernel"], row["rule"]) == (kernel, rule))
        return row

    def results(self, kernel):
        return {row["result"] for row in self.rows if row["kernel"] == kernel}


def need_gpu():
    if "simulator" in run(BUILD / "examples/device").stdout:
        raise unittest.SkipTest("needs a GPU: cudart cannot run on the simulator")


def expect(found, expected):
    assert found == expected, f"{found!r} is not {expected!r}"


def expect_in(words, text):
    assert words in text, f"{words!r} is not in {text!r}"


def run_tests(names):
    """Runs each function whose name starts with test_, in an empty folder."""
    tests = {name[5:]: test for name, test in names.items() if name.startswith("test_")}
    print(f"1..{len(tests)}")
    for number, (name, test) in enumerate(tests.items(), 1):
        line = f"ok {number} - {name.replace('_', ' ')}"
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                test()
            except unittest.SkipTest as reason:
                line += f" # SKIP {reason}"
            except AssertionError:
                traceback.print_exc()
                line = "not " + line
        print(line, flush=True)
