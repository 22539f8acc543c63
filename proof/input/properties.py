"""The parsers' property tests, with fifteen times the examples that the test suite gives them."""

import re
import subprocess
import sys
from pathlib import Path

from proof.rig.report import Report, Scale

_ROOT = Path(__file__).parents[2]
_PASSING = re.compile(r"(\d+) passing")
# A parser that hangs fails its test, and not the whole proof.
_SECONDS_PER_TEST = 240


def prove_properties(scale: Scale, report: Report) -> None:
    subject = "Properties of the money, area, feed, page and plan parsers"
    if scale.short:
        report.skip(subject, "the test suite runs their short form")
        return
    options = ["--hypothesis-profile=proof", f"--hypothesis-seed={scale.seed}", "--hypothesis-show-statistics"]
    command = [
        sys.executable,
        "-m",
        "pytest",
        "tests/properties",
        "-n",
        "2",
        f"--timeout={_SECONDS_PER_TEST}",
        *options,
    ]
    ended = subprocess.run(command, cwd=_ROOT, capture_output=True, text=True, check=False)
    if ended.returncode:
        report.progress(ended.stdout.partition("Hypothesis Statistics")[0] + ended.stderr)
    examples = sum(map(int, _PASSING.findall(ended.stdout)))
    summary = ended.stdout.strip().rpartition("\n")[2]
    report.check(subject, ended.returncode == 0, f"{examples:,} examples; {summary}")
