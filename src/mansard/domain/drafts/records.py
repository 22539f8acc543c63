"""Tying a draft to master records, whose facts it then holds."""

from typing import Any

from mansard.domain.catalogue.vocabulary import canonical_feature
from mansard.domain.drafts.draft import Candidate, Doubt, Draft, Span, Value, Values
from mansard.domain.drafts.schema import choices_of, kinds, schema_of
from mansard.domain.drafts.stating import settle
from mansard.domain.drafts.values import as_json, resolve
from mansard.domain.masters import Location, Masters, Project, Unit

_PLACE = ("locality", "city", "country", "postcode")
_NOT_READY = "under construction"


class Records:
    def __init__(self, masters: Masters, draft: Draft) -> None:
        self._masters = masters
        self._draft = draft

    def choose(self, name: str, record_id: str) -> None:
        """`name` is project_id, tower_id, unit_id or locality_id."""
        draft = self._draft
        if name == "locality_id":
            locality, _, city = record_id.partition("|")
            places = self._masters.search_locations(locality)
            self.place(next(place for place in places if place.name == locality and place.city == city))
            return
        if name == "project_id":
            if draft.project_id not in (None, record_id):
                self._forget("tower", "unit")
            draft.project_id, draft.tower_id, draft.unit_id = record_id, None, None
            self._forget("project", *_PLACE)
        elif name == "tower_id":
            draft.tower_id, draft.unit_id = record_id, None if draft.tower_id != record_id else draft.unit_id
            self._forget("tower")
        else:
            unit = self._masters.unit(record_id)
            draft.project_id, draft.tower_id, draft.unit_id = unit.project_id, unit.tower_id, unit.id
            self._forget("tower", "unit")
            # "2 BHK" reads as an apartment, but the master knows better when it says duplex.
            if unit.subtype and resolve(draft).get("subtype") == schema_of(unit.family).defaults.get("subtype"):
                self._forget("subtype", "property_type")
        self.refresh()

    def place(self, location: Location) -> None:
        self._forget(*_PLACE)
        facts = location.model_dump(include=set(_PLACE)) | {"locality": location.locality or location.sub_region}
        self._draft.master = _values(facts, location.id)
        self._draft.outdated = [name for name in self._draft.outdated if name not in self._draft.master]

    def offer(self, name: str, span: Span, candidates: dict[str, str]) -> None:
        found = [Candidate(value=record_id, label=label) for record_id, label in candidates.items()]
        self._draft.doubts[name] = Doubt(kind="record", span=span, candidates=found)

    def leave(self, name: str) -> None:
        """The broker has named a project, tower or unit that the master does not have."""
        draft = self._draft
        if name == "project" and draft.project_id:
            draft.project_id, draft.master, draft.ranges, draft.has_units = None, {}, {}, False
        if name in ("project", "tower"):
            draft.tower_id = None
        draft.unit_id = None
        self.refresh(only_tower=name != "tower")

    def refresh(self, only_tower: bool = True) -> None:
        draft, masters = self._draft, self._masters
        if not draft.project_id:
            return
        project = masters.project(draft.project_id)
        towers = masters.search_towers(project.id)
        if only_tower and len(towers) == 1 and "tower" not in draft.stated:
            draft.tower_id = towers[0].id
        draft.master = _values(_project_facts(project), project.id)
        if len(heights := {tower.total_floors for tower in towers}) == 1:
            draft.master |= _values({"total_floors": heights.pop()}, project.id)
        if tower := next((tower for tower in towers if tower.id == draft.tower_id), None):
            draft.master |= _values(
                tower.model_dump(include={"total_floors", "lifts"}) | {"tower": tower.name}, tower.id
            )
        if draft.unit_id:
            draft.master |= _values(_unit_facts(masters.unit(draft.unit_id)), draft.unit_id)
        draft.outdated = [name for name in draft.outdated if name not in draft.master or name == "area_basis"]
        draft.has_units = bool(draft.unit_id or masters.search_units(project.id, limit=1))
        spans = {"sale": (project.sale_min, project.sale_max), "rent": (project.rent_min, project.rent_max)}
        draft.ranges = {
            offer: (float(low) if low else None, float(high) if high else None)
            for offer, (low, high) in spans.items()
            if low or high
        }

    def _forget(self, *names: str) -> None:
        settle(self._draft, names)
        for name in names:
            self._draft.stated.pop(name, None)


def _project_facts(project: Project) -> dict[str, Any]:
    return project.model_dump() | {
        "project": project.name,
        "amenities": [canonical_feature(name) or name for name in project.amenities],
        "availability": _NOT_READY if _NOT_READY in (project.status or "").lower() else None,
        "onboarding_type": "custom" if project.custom else None,
    }


def _unit_facts(unit: Unit) -> dict[str, Any]:
    subtype = "_".join((unit.subtype or "").lower().split())
    return unit.model_dump() | {
        "unit": unit.number,
        "subtype": subtype if subtype in choices_of("subtype") else None,
        "washrooms": unit.bathrooms,
    }


def _values(facts: dict[str, Any], record_id: str) -> Values:
    return {
        name: Value(value=as_json(value), source="master", record=record_id)
        for name, value in facts.items()
        if name in kinds() and value not in (None, [], "")
    }
