"""Whether a building is what its record says."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from mansard.domain.buildings.building import Building, Record
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.record.areas import METHODS, RULES, FloorArea, Method, method_for
from mansard.domain.buildings.record.claims import claims_in
from mansard.domain.buildings.record.counts import count_bedrooms, count_rooms, count_storeys
from mansard.domain.buildings.record.evidence import evidence_for
from mansard.domain.buildings.results import CheckResult, Reliability, Section, Shape, Verdict, worst, worst_first
from mansard.domain.buildings.sheet import Sheet
from mansard.language.text import words

_COUNTS = {"rooms": count_rooms, "bedrooms": count_bedrooms, "storeys": count_storeys}
_NOTICEABLE_M2 = 0.05


def _method_named(text: object) -> object:
    for name in METHODS:
        spellings = {"".join(words(spelling)) for spelling in (name, *RULES[name]["also_called"])}
        if isinstance(text, str) and "".join(words(text)) in spellings:
            return name
    return text


def _listed(claims: object) -> object:
    return (
        [claim.strip() for claim in re.split(r"[,;\n]", claims) if claim.strip()] if isinstance(claims, str) else claims
    )


class RecordInputs(Inputs):
    area_m2: float | None = Field(None, ge=0.01, le=1e6, title="Stated area", description="In place of the record's")
    rooms: float | None = Field(
        None, gt=0, le=10_000, title="Stated rooms", description="Without kitchens and bathrooms; may be 2.5"
    )
    bedrooms: int | None = Field(None, ge=0, le=10_000, title="Stated bedrooms", description="In place of the record's")
    storeys: int | None = Field(None, gt=0, le=200, title="Stated storeys", description="In place of the record's")
    claims: Annotated[list[Annotated[str, Field(max_length=200)]] | None, BeforeValidator(_listed)] = Field(
        None, max_length=50, title="Claims", description='As advertised, in English or German: "step-free", "lift"'
    )
    area_method: Annotated[Method | None, BeforeValidator(_method_named)] = Field(
        None,
        title="How area is counted",
        description="The plain sum of the rooms, German living area (WoFlV) or ANSI Z765. By default the country's",
    )


@check
def record_check(building: Building, inputs: RecordInputs, sheet: Sheet) -> CheckResult:
    """Whether the advertised area, rooms, bedrooms, storeys and claims ("step-free", "lift") agree with the plan.

    It takes them from the building's record unless they are given. Area is counted by plain sum, WoFlV or ANSI Z765.
    """
    layout = Layout(building.plan)
    record = building.record.model_copy(update=inputs.model_dump(exclude_none=True, exclude={"area_method"}))
    method = inputs.area_method or method_for(building)
    areas = {name: measure(layout) for name, measure in METHODS.items()}
    _write_areas(layout, areas, method, sheet)
    if record.area_m2:
        _judge_area(record.area_m2, areas, method, sheet)
    _judge_counts(layout, record, sheet)
    _judge_claims(layout, record, sheet)

    sheet.findings.sort(key=lambda found: worst_first(found.verdict))
    verdict = worst(found.verdict for found in sheet.findings)
    area = sheet.say(
        "area_sentence.stated" if record.area_m2 else "area_sentence.alone",
        area_m2=areas[method].total_m2,
        stated_m2=record.area_m2,
        method=sheet.say(f"method_names.{method}"),
    )
    points = sheet.some(str(found.values["point"]) for found in sheet.findings if found.verdict == verdict)
    return sheet.conclude(verdict if sheet.findings else "nothing_stated", verdict, area=area, points=points)


def _reliability(area: FloorArea, method: Method, sheet: Sheet) -> Reliability:
    if area.walls_assumed or sheet.building.plan.source == "roomplan":
        return "low"
    return "high" if method == "plain" and sheet.building.plan.source != "traced" else "medium"


def _write_areas(layout: Layout, areas: dict[Method, FloorArea], method: Method, sheet: Sheet) -> None:
    area = areas[method]
    sheet.metric("area_m2", area.total_m2, method, _reliability(area, method, sheet))
    for name, other in areas.items():
        sheet.metric(f"{name}_area_m2", other.total_m2, name, _reliability(other, name, sheet))
    if area.below_grade_m2:
        sheet.metric("below_grade_area_m2", area.below_grade_m2, method, _reliability(area, method, sheet))
    lines = []
    for room_id, counted in area.by_room.items():
        room, whole = layout.rooms[room_id], layout.shapes[room_id].area
        key = "lines.whole" if whole - counted < _NOTICEABLE_M2 else "lines.part" if counted else "lines.nothing"
        lines.append(sheet.say(key, room=room.label, counted_m2=counted, whole_m2=whole))
        label = sheet.show("counted_m2", counted)
        sheet.shapes += [
            Shape(kind="area", storey_id=room.storey_id, points=one.shell, label=label) for one in room.outlines
        ]
    if area.walls_m2:
        lines.append(sheet.say("lines.walls", walls_m2=area.walls_m2))
    sheet.sections.append(Section(title=sheet.say("how_it_adds_up"), lines=lines))
    sheet.assume("whole_plan")
    if area.walls_assumed:
        sheet.assume("walls", wall_m=RULES["ansi_z765"]["usual_wall_m"])
        sheet.measure_on_site("outside")
    if area.unmeasured:
        sheet.assume("full_height")
        sheet.measure_on_site("heights", rooms=sheet.some(room.label for room in area.unmeasured))


def _judge_area(stated_m2: float, areas: dict[Method, FloorArea], method: Method, sheet: Sheet) -> None:
    area, bounds = areas[method], RULES["differs_percent"]

    def differs(other: FloorArea) -> float:
        return round(100 * (other.total_m2 - stated_m2) / stated_m2, 3)

    percent = differs(area)
    code = "area_agrees" if abs(percent) <= bounds["slightly"] else "area_smaller" if percent < 0 else "area_larger"
    verdict: Verdict = "pass" if code == "area_agrees" else "warn" if abs(percent) <= bounds["clearly"] else "fail"
    # Low ceilings could only make the area smaller, and what a scan has missed could only make it larger.
    if area.unmeasured and code != "area_smaller":
        verdict, code = "unknown", f"{code}_at_most"
    elif area.walls_assumed and verdict == "pass":
        verdict, code = "unknown", "area_agrees_roughly"
    elif code == "area_smaller" and _may_be_partial(sheet):
        verdict = "unknown"
    reliability = _reliability(area, method, sheet)
    sheet.metric("stated_area_m2", stated_m2, "record", "high")
    sheet.metric("area_difference_percent", percent, method, reliability)
    point, by = sheet.say("points.area"), abs(percent)
    sheet.find(
        code, verdict, method, reliability, area_m2=area.total_m2, by_percent=by, stated_m2=stated_m2, point=point
    )
    nearest = min(areas, key=lambda name: abs(differs(areas[name])))
    if abs(differs(areas[nearest])) <= bounds["slightly"] < abs(percent):
        name, total = sheet.say(f"method_names.{nearest}"), areas[nearest].total_m2
        sheet.find(
            "other_method", "warn", nearest, "medium", area_m2=total, method=name, stated_m2=stated_m2, point=point
        )


def _may_be_partial(sheet: Sheet) -> bool:
    if scanned := sheet.building.plan.source == "roomplan":
        sheet.assume("scan")
    return scanned


def _judge_counts(layout: Layout, record: Record, sheet: Sheet) -> None:
    for name, counter in _COUNTS.items():
        count, stated = counter(layout), getattr(record, name)
        sheet.metric(name, count.shown, name, "medium")
        if stated is None:
            continue
        verdict = count.judge(stated)
        code = f"count_{verdict}" if verdict != "pass" or stated == count.shown else "count_by_convention"
        if verdict == "fail" and stated > count.shown and _may_be_partial(sheet):
            verdict = "unknown"
        if code == "count_unknown":
            sheet.measure_on_site("uses")
        things, point = sheet.say(f"metrics.{name}"), sheet.say(f"points.{name}")
        sheet.find(code, verdict, name, "medium", name, things=things, point=point, stated=stated, shown=count.shown)


def _judge_claims(layout: Layout, record: Record, sheet: Sheet) -> None:
    unread = []
    judged = set()
    for text in dict.fromkeys(filter(None, map(str.strip, record.claims))):
        claims, point = claims_in(text), sheet.say("points.claim", claim=text)
        unread += [] if claims else [point]
        for claim in (claim for claim in claims if claim not in judged):
            judged.add(claim)
            found = evidence_for(claim, layout, sheet)
            code = f"claim_{found.verdict}"
            sheet.find(
                code, found.verdict, "claim", "medium", claim.name, found.shapes, point=point, reason=found.reason
            )
    if unread:
        sheet.find("claims_unread", "unknown", "not_in_plan", "low", point=sheet.some(unread))
        sheet.measure_on_site("claims", claims=sheet.join(unread))
