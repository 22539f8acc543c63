"""Runs a check for an inquirer, and keeps the result so that its citation opens the same drawing later."""

import json
from hashlib import sha256

from pydantic import BaseModel
from sqlalchemy import JSON, Column, ForeignKey, String, Table, select

from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import run_check
from mansard.domain.buildings.layout import UNOCCUPIED
from mansard.domain.buildings.results import CheckResult, Finding, Reliability, Verdict
from mansard.domain.buildings.sheet import wording_of
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.documents import pack, unpack
from mansard.domain.measurements.asking import Asked
from mansard.errors import NotFoundError
from mansard.storage.schema import metadata

measurements = Table(
    "measurements",
    metadata,
    Column("id", String, primary_key=True),
    Column("building_id", String, ForeignKey("buildings.id", ondelete="CASCADE"), nullable=False),
    Column("document", JSON, nullable=False),
)

ANCHOR = "plan-"
# Sees the plans of published listings and nothing private, whoever asks.
_PUBLIC = Caller(key_id="", role=Role.GUEST, name="Inquirer")
_LEAST_RELIABLE_FIRST: tuple[Reliability, ...] = ("low", "medium", "high")
_MOST_ROOMS = 8
_DIGEST_LENGTH = 12


class Measurement(BaseModel):
    chunk_id: str
    text: str
    verdict: Verdict
    reliability: Reliability


class Drawing(BaseModel):
    building: Building
    result: CheckResult


class _Kept(BaseModel):
    measurement: Measurement
    result: CheckResult


class Measurements:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._db = agency.db
        self._buildings = agency.service(Buildings)

    def has_plan(self, listing_id: str) -> bool:
        return bool(self._buildings.list(_PUBLIC, listing_id=listing_id))

    def measure(self, listing_id: str, asked: Asked, language: str) -> Measurement | None:
        """None where the listing has no plan, or the plan not the room. Of several buildings, the largest."""
        linked = [self._buildings.get(_PUBLIC, one.id) for one in self._buildings.list(_PUBLIC, listing_id=listing_id)]
        if not linked:
            return None
        building = max(linked, key=lambda one: len(one.plan.rooms))
        question = [building.id, building.revision, building.country, asked.check, asked.inputs, asked.rooms, language]
        digest = sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()[:_DIGEST_LENGTH]
        chunk_id = f"{listing_id}#{ANCHOR}{digest}"
        if kept := self._kept(chunk_id):
            return kept.measurement
        result = run_check(self._agency, asked.check, building, asked.inputs, language)
        if asked.check == "room_census":
            sizes = _sizes(building, result, asked)
            if not sizes:
                return None
            text = _listed(sizes, language)
            result = result.model_copy(update={"findings": sizes, "summary": text, "metrics": {}, "sections": []})
        measurement = Measurement(
            chunk_id=chunk_id, text=result.summary, verdict=result.verdict, reliability=_reliability(result)
        )
        row = {
            "id": chunk_id,
            "building_id": building.id,
            "document": pack(_Kept(measurement=measurement, result=result)),
        }
        with self._db.write_lightly() as connection:
            connection.execute(self._db.insert(measurements).values(row).on_conflict_do_nothing())
        return measurement

    def cited(self, listing_id: str, chunk_id: str) -> tuple[Measurement, Drawing]:
        """With the plan as it was when measured, for as long as it is that listing's."""
        kept = self._kept(chunk_id)
        linked = {one.id for one in self._buildings.list(_PUBLIC, listing_id=listing_id)}
        if kept is None or kept.result.building_id not in linked:
            raise NotFoundError(f"There is no source {chunk_id}")
        stored = self._buildings.get(_PUBLIC, kept.result.building_id, revision=kept.result.revision)
        building = Building(name=stored.name, country=stored.country, revision=stored.revision, plan=stored.plan)
        return kept.measurement, Drawing(building=building, result=kept.result)

    def _kept(self, chunk_id: str) -> _Kept | None:
        with self._db.read() as connection:
            document = connection.scalar(select(measurements.c.document).where(measurements.c.id == chunk_id))
        return unpack(_Kept, document) if document else None


def _sizes(building: Building, census: CheckResult, asked: Asked) -> list[Finding]:
    own = [room for room in building.plan.rooms if not room.shared and room.kind not in UNOCCUPIED]
    wanted = {room.id for room in own if room.kind in asked.rooms or not asked.rooms}
    return [finding for finding in census.findings if finding.subject_id in wanted]


def _listed(sizes: list[Finding], language: str) -> str:
    sentences = [finding.text for finding in sizes[:_MOST_ROOMS]]
    if len(sizes) > _MOST_ROOMS:
        sentences.append(wording_of("room_census").say(language, "more_on_the_plan"))
    return " ".join(sentences)


def _reliability(result: CheckResult) -> Reliability:
    """That of the weakest finding behind the verdict."""
    deciding = [finding for finding in result.findings if finding.verdict == result.verdict] or result.findings
    return min((finding.reliability for finding in deciding), key=_LEAST_RELIABLE_FIRST.index, default="low")
