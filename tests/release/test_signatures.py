"""A Python program written against a release keeps working."""

import subprocess
import sys
from inspect import signature
from pathlib import Path

import pytest

from tests.release.signatures import accepts_every_call, breaks, recorded


def test_every_released_function_and_class_can_still_be_called():
    # In a process of its own, so that no other test meets every module imported.
    check = "from tests.release.signatures import breaks, recorded; print(breaks(recorded()))"
    ran = subprocess.run([sys.executable, "-c", check], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert "mansard.domain.pages:read_page" in "".join(recorded())
    assert ran.stdout.strip() == "[]", ran.stderr


def test_a_name_or_a_parameter_that_is_gone_is_named():
    lines = ["mansard.gone:read()", "mansard.language.text:gone(text)", "mansard.language.text:fold(text, strictly)"]
    assert breaks(lines) == [
        "mansard.gone:read is gone",
        "mansard.language.text:gone is gone",
        "mansard.language.text:fold took (text, strictly)",
    ]


@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [
        (lambda a, b=0: 0, lambda a, b=1, c=0, *, d=0: 0, True),
        (lambda a, *, b: 0, lambda a, b=0: 0, True),
        (lambda *, a, b: 0, lambda *, b, a: 0, True),
        (lambda a, b: 0, lambda b, a: 0, False),
        (lambda a: 0, lambda renamed: 0, False),
        (lambda a: 0, lambda a, /: 0, False),
        (lambda a: 0, lambda *, a: 0, False),
        (lambda a=0: 0, lambda a: 0, False),
        (lambda a: 0, lambda a, *, b: 0, False),
        (lambda *, a=0: 0, lambda: 0, False),
        (lambda **more: 0, lambda: 0, False),
    ],
)
def test_which_changes_of_parameters_keep_every_call(old, new, is_kept):
    assert accepts_every_call(signature(old), signature(new)) == is_kept
