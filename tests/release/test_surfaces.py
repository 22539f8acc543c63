"""A program written against a release keeps working."""

from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

from tests.release.breaks import breaks
from tests.release.surfaces import SURFACES, current, recorded

GONE = object()
INQUIRY, RESULT = "definitions|Inquiry", "definitions|InquiryResult"
SERVE = "entries|mansard serve|takes"


@pytest.mark.parametrize("name", SURFACES)
def test_nothing_released_has_broken_and_additions_are_recorded(name):
    before, now = recorded(name), current(name)
    assert breaks(before, now) == []
    is_recorded = before == now
    assert is_recorded, "This breaks nothing. Run `make snapshots`, so that it is protected too"


def changed(surface, path, value):
    copy = deepcopy(surface)
    *parents, last = path.split("|")
    parent = reduce(getitem, parents, copy)
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return copy


@pytest.mark.parametrize(
    ("name", "path", "value", "told"),
    [
        ("routes", "entries|POST /inquiries", GONE, "POST /inquiries is gone"),
        ("routes", "entries|GET /health|fixed|id", "health", "id was"),
        ("routes", f"{INQUIRY}|properties|listing_id", GONE, "listing_id is gone"),
        ("routes", f"{INQUIRY}|properties|listing_id", {"type": "string"}, "listing_id: the type was null"),
        ("routes", f"{INQUIRY}|required", ["inquiry", "history"], "history is now required"),
        ("routes", f"{INQUIRY}|properties|inquiry|maxLength", 5, "maxLength is now 5"),
        ("routes", f"{INQUIRY}|properties|inquiry|enum", ["hello"], "are now accepted"),
        ("routes", f"{RESULT}|properties|reply", GONE, "reply is gone"),
        ("routes", f"{RESULT}|required", [], "reply is now optional"),
        ("routes", f"{RESULT}|properties|reply", {"anyOf": [{"type": "string"}, {"type": "null"}]}, "may now be null"),
        ("routes", f"{RESULT}|properties|citations|items", {"type": "string"}, "citations > []: the type was object"),
        ("routes", "definitions|Role|enum", ["admin"], "are gone"),
        ("tools", "entries|search_listings|fixed|role", "admin", "role was visitor"),
        ("tools", "entries|search_listings|takes", {"type": "object"}, "city is gone"),
        ("commands", f"{SERVE}|properties|--demo", GONE, "--demo is gone"),
        ("commands", f"{SERVE}|properties|--port|default", 8000, "the default was 3000"),
        ("commands", f"{SERVE}|properties|--port|minimum", 1024, "minimum is now 1024"),
        ("commands", f"{SERVE}|required", ["--host"], "--host is now required"),
        ("settings", "entries|MANSARD_RETRIEVAL|takes|enum", ["full"], "are gone"),
    ],
)
def test_a_break_is_named(name, path, value, told):
    surface = recorded(name)
    assert any(told in fault for fault in breaks(surface, changed(surface, path, value)))


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("routes", "entries|GET /new", {}),
        ("routes", f"{INQUIRY}|properties|tone", {"type": "string"}),
        ("routes", f"{INQUIRY}|properties|inquiry|maxLength", 10**9),
        ("routes", f"{INQUIRY}|required", []),
        ("routes", f"{RESULT}|properties|tone", {"type": "string"}),
        ("commands", f"{SERVE}|properties|--port|type", "number"),
        ("settings", "entries|MANSARD_RETRIEVAL|takes|enum", ["full", "no-rerank", "lexical", "other"]),
    ],
)
def test_an_addition_is_no_break(name, path, value):
    surface = recorded(name)
    assert breaks(surface, changed(surface, path, value)) == []
