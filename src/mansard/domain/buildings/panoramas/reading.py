"""`panorama_read`: each panorama goes to the vision model once, and its observations are kept."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Protocol

from pydantic import Field

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building, Panorama
from mansard.domain.buildings.check import Inputs
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.panoramas.observations import Reading, prompt, read_reply
from mansard.domain.buildings.panoramas.views import views_of
from mansard.domain.buildings.results import CheckResult, Shape, Verdict
from mansard.domain.buildings.rooms import find_rooms
from mansard.domain.buildings.sheet import Sheet
from mansard.domain.buildings.store.panoramas import Panoramas
from mansard.errors import UpstreamError

TOOL = "panorama_read"
DESCRIPTION = (
    "Look at a building's 360° panoramas with the vision model, for what no plan shows: steps, thresholds, grab bars, "
    "showers, smoke alarms, damp and the like. It sends the pictures to the model's provider. Its observations are of "
    "low reliability, and hold no measurement."
)
_AT_ONCE = 4


class PanoramaInputs(Inputs):
    room: str | None = Field(None, max_length=200, title="Room", description="Left out, every panorama is read")


class Vision(Protocol):
    name: str

    def look(self, instructions: str, pictures: Mapping[str, bytes]) -> str:
        """The model's reply to named JPEGs. Raises UpstreamError."""


def panoramas_in(building: Building, room: str | None) -> list[Panorama]:
    """With no room named, all of them."""
    if not room:
        return building.panoramas
    rooms = {found.id for found in find_rooms(building.plan, room)}
    return [panorama for panorama in building.panoramas if panorama.room_id in rooms]


def read_panoramas(
    agency: Agency, caller: Caller, building: Building, inputs: PanoramaInputs, vision: Vision | None, language: str
) -> CheckResult:
    sheet, chosen = Sheet(TOOL, building, language), panoramas_in(building, inputs.room)
    store = agency.service(Panoramas)
    kept = store.readings(caller, building.id) if chosen else {}

    def read(panorama: Panorama) -> Reading | str | None:
        """Its reading, the reason why the model gave none, or None with no model to ask."""
        earlier = kept.get(panorama.file_id)
        if vision is None or (earlier and earlier.model == vision.name):
            return earlier
        views = views_of(store.picture(caller, building.id, panorama.file_id).content)
        try:
            reading = read_reply(vision.name, vision.look(prompt(), views))
        except UpstreamError as error:
            return earlier or str(error)
        store.keep(panorama.file_id, reading)
        return reading

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        # In the caller's context, so that each look belongs to the caller's run.
        readings = [pool.submit(copy_context().run, read, panorama) for panorama in chosen]
        outcomes = [(panorama, reading.result()) for panorama, reading in zip(chosen, readings, strict=True)]
    result = _report(sheet, outcomes, has_model=vision is not None)
    given = inputs.model_dump(include=set(PanoramaInputs.model_fields), exclude_none=True)
    return result.model_copy(update={"inputs": given})


def _report(sheet: Sheet, outcomes: list[tuple[Panorama, Reading | str | None]], has_model: bool) -> CheckResult:
    layout = Layout(sheet.building.plan)
    for panorama, outcome in outcomes:
        _write_findings(sheet, layout, panorama, outcome)
    readings = [outcome for _, outcome in outcomes if isinstance(outcome, Reading)]
    concerns = sum(seen.is_concern for reading in readings for seen in reading.observations)
    sheet.metric("panoramas", len(outcomes), "counted", "high")
    sheet.metric("panoramas_read", len(readings), "counted", "high")
    sheet.metric("concerns", concerns if readings else None, "seen", "low")
    if not readings:
        sheet.measure_on_site("look" if outcomes else "take")
        reason = "no_model" if not has_model else "failed" if outcomes else "no_panoramas"
        return sheet.conclude(reason, "unknown")
    sheet.assume("model", model=sheet.join(sorted({reading.model for reading in readings})))
    sheet.assume("unseen")
    return sheet.conclude("read", read=len(readings), panoramas=len(outcomes), concerns=concerns)


def _write_findings(sheet: Sheet, layout: Layout, panorama: Panorama, outcome: Reading | str | None) -> None:
    room = layout.rooms.get(panorama.room_id or "")
    place = room.label if room else sheet.say("no_room")

    def find(code: str, verdict: Verdict, **words: str) -> None:
        pins = (
            [Shape(kind="pin", storey_id=room.storey_id, points=[layout.inside(room.id)], verdict=verdict)]
            if room
            else []
        )
        sheet.find(code, verdict, "seen", "low", panorama.room_id, pins, room=place, file_id=panorama.file_id, **words)

    if not isinstance(outcome, Reading):
        find("not_read", "unknown", reason=outcome or sheet.say("summaries.no_model"))
        return
    for seen in outcome.observations:
        if seen.is_concern:
            what = sheet.say(f"kinds.{seen.kind}")
            find("concern", "warn", kinds=seen.kind, what=what, view=sheet.say(f"views.{seen.view}"))
            sheet.measure_on_site("confirm", room=place, what=what)
    if features := [seen.kind for seen in outcome.observations if not seen.is_concern]:
        find(
            "features",
            "pass",
            kinds=" ".join(features),
            what=sheet.join(sheet.say(f"kinds.{kind}") for kind in features),
        )
    if not outcome.observations:
        find("nothing", "pass")
