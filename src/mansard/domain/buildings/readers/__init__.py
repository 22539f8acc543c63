"""Plan files, whatever their format. docs/plans.md describes each."""

from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import TypeAdapter

from mansard.domain.archives import MAX_BYTES, File, require_small, unpack
from mansard.domain.buildings.apart import run_apart
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.readers.json_text import parse_json
from mansard.domain.buildings.readers.measured import read_measured
from mansard.domain.buildings.readers.roomplan import is_roomplan, read_roomplan
from mansard.domain.buildings.readers.size import corners_of, require_checkable
from mansard.errors import BadInputError, import_extra
from mansard.language.text import decode

__all__ = ["MAX_BYTES", "read_plan_file", "read_plan_file_apart"]

_BUILDINGS = TypeAdapter(list[Building])
_LONGEST_FILENAME = 200
_HEAD_BYTES = 4096
_IFC_BEGINS, _IFC_ENDS = "ISO-10303-21;", b"END-ISO-10303-21"
_JSON_BEGINS = ("{", "[")
# A comment or a Markdown fence is no JSON, but the error for JSON says best what to do about it.
_BEFORE_JSON = ("//", "/*", "```")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"GIF8", b"RIFF", b"II*\x00", b"MM\x00*")
_USD = (b"PXR-USDC", b"#usda")


def read_plan_file(content: bytes, filename: str = "plan") -> list[Building]:
    """Parses in this process. For a file that someone sent, use `read_plan_file_apart`."""
    buildings: list[Building] = []
    faults = []
    for file in unpack(
        File(PurePosixPath(filename.replace("\\", "/")).name or "plan", content), "plan", (".ifc", ".json")
    ):
        try:
            buildings += _read(file)
        except BadInputError as error:
            faults.append(f"{file.name}: {error}")
    if not buildings:
        raise BadInputError(" ".join(faults))
    for building in buildings:
        require_checkable(len(building.plan.rooms), corners_of(building.plan))
    buildings[0].plan.notes.extend(f"Left out of the archive: {fault}" for fault in faults)
    return buildings


def read_plan_file_apart(content: bytes, filename: str, time_limit_s: float) -> list[Building]:
    """As `read_plan_file`, in a process of its own."""
    name = filename.replace("\0", "")[-_LONGEST_FILENAME:]
    require_small(File(name, content))
    return _BUILDINGS.validate_json(run_apart(f"{__name__}:_as_json", content, name, time_limit_s))


def _as_json(content: bytes, filename: str) -> bytes:
    return _BUILDINGS.dump_json(read_plan_file(content, filename))


def _read(file: File) -> list[Building]:
    name = Path(file.name).stem
    if file.content.startswith(_PICTURES):
        raise BadInputError("It is a picture or a PDF. Trace it on the Buildings page of the web app")
    if file.content.startswith(_USD):
        raise BadInputError("It is a 3D model for viewing. Export the scan as RoomPlan JSON instead")
    head = decode(file.content[:_HEAD_BYTES]).lstrip()
    if _IFC_BEGINS in head and not head.startswith(_JSON_BEGINS):
        return _read_ifc(file.content, name)
    if head.startswith((*_JSON_BEGINS, *_BEFORE_JSON)):
        return _read_json(parse_json(decode(file.content)), name)
    if not head:
        raise BadInputError("It is empty")
    raise BadInputError(
        "It is not a plan that Mansard reads. Send IFC (.ifc, not ifcXML), RoomPlan JSON or the simple JSON format"
    )


def _read_json(data: Any, name: str) -> list[Building]:
    if is_roomplan(data):
        return [read_roomplan(data, name)]
    if isinstance(data, dict) and data.keys().isdisjoint({"buildings", "storeys", "rooms"}):
        raise BadInputError('It has no rooms. A plan in JSON lists "rooms", "storeys" or "buildings"')
    return read_measured(data, name)


def _read_ifc(content: bytes, name: str) -> list[Building]:
    if not content.startswith(_IFC_BEGINS.encode()):
        text = decode(content)
        content = text[text.index(_IFC_BEGINS) :].encode()
    if _IFC_ENDS not in content[-_HEAD_BYTES:]:
        raise BadInputError("It is truncated: the IFC file breaks off before its end mark. Export or copy it again")
    import_extra("ifcopenshell", "ifc")
    from mansard.domain.buildings.readers.ifc import read_ifc

    with TemporaryDirectory() as folder:
        # A building with no name of its own is called after its file.
        stem = "".join(letter if letter.isalnum() or letter in " -_" else "_" for letter in name[:60])
        path = Path(folder, f"{stem}.ifc")
        path.write_bytes(content)
        return read_ifc(path)
