"""Follows a page of the docs in the current folder.

A block after a line that ends in a file's name and a colon is saved as that file. An `sh` block is
run, and a `text` block is how the output of the last one must end. An `sh gpu` block and its output
are left out unless --gpu is given.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"(?:`([^`\s]+)`:\n\n)?^```([\w ]+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def run(commands):
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", commands],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    print(commands + done.stdout)
    if done.returncode != 0:
        sys.exit(f"the status is {done.returncode}")
    return done.stdout


def follow(page, save_only, gpu):
    output, compared = "", 0
    for name, language, text in BLOCK.findall(page.read_text()):
        if name and not language.startswith("sh"):
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text)
        elif save_only:
            continue
        elif language in ("sh", "sh gpu"):
            output = run(text) if gpu or language == "sh" else None
        elif language != "text":
            sys.exit(f"a {language} block has no file name, so nothing would run it")
        elif output is None:
            continue
        elif not f"\n{output}".endswith(f"\n{text}"):
            sys.exit(f"the output should end in:\n{text}")
        else:
            compared += 1
    if not save_only and compared == 0:
        sys.exit("the page shows no output to compare")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("page", type=Path)
parser.add_argument("--save-only", action="store_true")
parser.add_argument("--gpu", action="store_true")
follow(**vars(parser.parse_args()))
