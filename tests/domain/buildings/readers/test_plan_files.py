import gzip
import io
import json
import os
import re
import subprocess
import sys
import zipfile

import pytest

from mansard.domain import archives
from mansard.domain.buildings import apart
from mansard.domain.buildings.readers import read_plan_file, read_plan_file_apart
from mansard.errors import BadInputError, TooLargeError

TEXT = json.dumps({"rooms": [{"name": "Küche", "size": [3, 4]}]}, indent=2, ensure_ascii=False)
PLAN = TEXT.encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


SAVED = {
    "marked": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "unmarked utf-16": TEXT.encode("utf-16-be"),
    "windows": ("\r\n" + TEXT.replace("\n", "\r\n")).encode("cp1252"),
    "gzip": gzip.compress(PLAN),
    "zip": zipped({"export/home.json": PLAN, "__MACOSX/._home.json": b"\0", "photo.jpg": b"\xff\xd8\xff"}),
    "gzip in zip": zipped({"home.json.gz": gzip.compress(PLAN)}),
}
UNREADABLE = {
    "It is empty": b" \n",
    "It is truncated: the JSON breaks off in line 4": PLAN[:35],
    "It is truncated: the IFC": b"ISO-10303-21;\nHEADER;\nENDSEC;\nDATA;\n#1=IFCPROJ",
    "home.ifc is truncated or damaged": gzip.compress(PLAN)[:-12],
    "truncated or damaged: it cannot be unpacked": zipped({"home.json": PLAN})[:-30],
    "It has no rooms": b'{"price": 3}',
    "The plan has no rooms": b'{"rooms": []}',
    "The scan has no rooms": b'{"walls": [], "objects": []}',
    "Remove the comma": b'{"rooms": [{"size": [3, 4]},]}',
    "Line 2, column 1 is not valid JSON. Use straight double quotes": "{\n“rooms”: []}".encode(),
    '"rooms" is written twice': b'{"rooms": [], "rooms": []}',
    "half of a character": rb'{"name": "\ud83c", "rooms": []}',
    "JSON has no comments": b"// measured on Monday\n" + PLAN,
    "Remove the lines with": b"```json\n" + PLAN + b"\n```",
    "nested too deeply": b"[" * 200_000,
    "Trace it": b"%PDF-1.7",
    "Export the scan as RoomPlan JSON": zipped({"room.usdc": b"PXR-USDC"}),
    "not a plan that Mansard reads": b"room;area\nhall;3",
    "holds no .ifc or .json file": zipped({"a.txt": b"", "b.txt": b""}),
    "archives inside archives": gzip.compress(gzip.compress(gzip.compress(PLAN))),
    "more than 20 plan files": zipped({f"{number}.json": PLAN for number in range(21)}),
    "unusual method": zipped({"home.json": PLAN}, zipfile.ZIP_BZIP2),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_plan_reads_the_same_however_it_was_saved_or_named(form):
    assert read_plan_file(SAVED[form], "C:\\Plans\\home.ifc") == read_plan_file(PLAN, "home.json")


@pytest.mark.parametrize("message", UNREADABLE)
def test_an_unreadable_file_is_told_why(message):
    with pytest.raises(BadInputError, match=re.escape(message)):
        read_plan_file(UNREADABLE[message], "home.ifc")


def test_an_archive_gives_all_its_plans_and_names_the_rest():
    house, barn = read_plan_file(zipped({"house.json": PLAN, "info.json": b"{}", "barn.json": PLAN}), "farm.zip")
    assert (house.name, barn.name) == ("house", "barn")
    assert "info.json: It has no rooms" in house.plan.notes[-1]


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda big: zipped({"a.json": big[::2], "b.json": big[::2]})])
def test_the_limit_holds_for_what_is_unpacked(pack, monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 1024**2)
    with pytest.raises(TooLargeError, match="than 1 MB"):
        read_plan_file(pack(b" " * (1024**2 + 2)), "big")


def test_a_separate_process_gives_the_same_buildings_and_errors():
    assert read_plan_file_apart(PLAN, "küche.json", 300) == read_plan_file(PLAN, "küche.json")
    with pytest.raises(BadInputError, match=r"home\.json: It is truncated"):
        read_plan_file_apart(PLAN[:35], "home.json", 300)


@pytest.mark.parametrize(
    ("parser", "limit_s", "message"),
    [
        ("import os; os._exit(139)", 300, "made the parser crash"),
        ("import signal; signal.pause()", 0.1, "within 0.1 sec"),
    ],
)
def test_a_parser_that_crashes_or_hangs_gives_an_error(parser, limit_s, message, monkeypatch):
    monkeypatch.setattr(apart, "_PARSER", [sys.executable, "-c", parser])
    with pytest.raises(BadInputError, match=message):
        read_plan_file_apart(PLAN, "home.json", limit_s)


def test_a_stalled_parser_ends_though_nobody_is_left_to_end_it(tmp_path):
    command = [*apart._PARSER, "builtins:max", "", str(tmp_path / "answer"), "0.1"]
    # It stalls on an input that never ends.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as parser:
        assert parser.wait(300) == 1


def test_ctrl_c_is_not_taken_for_a_damaged_file(tmp_path, monkeypatch):
    (tmp_path / "interrupted.py").write_text(
        "import signal\ndef parse(content, _):\n    signal.raise_signal(signal.SIGINT)\n    return content"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert apart.run_apart("interrupted:parse", b"plan", "", 300) == b"plan"
