"""Rows become locations, projects, towers, units and reference lists, merged into those already stored."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from mansard.domain.agency import Agency
from mansard.domain.imports.cells import decimal_locale, items_of
from mansard.domain.masters import store
from mansard.domain.masters.directory import location_of
from mansard.domain.masters.importing.rows import MasterRow, column_data, heading_of, read_master_rows
from mansard.domain.masters.importing.values import Cells
from mansard.domain.masters.parts import number_key
from mansard.domain.masters.records import Project, Tower, Unit, master_id
from mansard.domain.masters.service import project_id
from mansard.errors import BadInputError, ForbiddenError, describe_invalid
from mansard.language.locales import conventions
from mansard.language.phrases import phrase_key
from mansard.language.places import city_key, country_of

_PLACE = ("city", "sub_region", "locality", "postcode", "country")
_PROJECT = (
    *_PLACE,
    "aliases",
    "developer",
    "address",
    "year_built",
    "tenure",
    "currency",
    "rera_number",
    "rera_website",
)
_AREAS = {
    "carpet_m2": "carpet",
    "area_m2": None,
    "built_up_m2": "built_up",
    "super_built_up_m2": "super_built_up",
    "plot_m2": "plot",
}
_UNIT = (
    "floor",
    "bedrooms",
    "rooms",
    "bathrooms",
    "balconies",
    "flooring",
    "view",
    "facing",
    "exit_facing",
    "height_m",
)
_LISTS = {"bedrooms": "bhk", "bhk_list": "bhk"} | {
    name: name for name in ("furnishing", "flooring", "availability", "key_features", "amenities")
}
_UNIT_CELLS = frozenset(("tower", "unit", "subtype", *_UNIT, *_AREAS))
_ONLY_TOWER = "Main"


class Rejected(BaseModel):
    row: int
    line: int | None = None
    table: str | None = None
    reason: str


class MastersReport(BaseModel):
    imported: int = 0
    updated: int = 0
    unchanged: int = 0
    records: dict[str, int] = Field(default_factory=dict, description="How many of each kind the file holds")
    rejected: list[Rejected] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list)


Track = Callable[[Sequence[MasterRow]], Iterable[MasterRow]]


def import_masters(
    agency: Agency, path: Path, area_unit: str | None = None, dry_run: bool = False, progress: Track = iter
) -> MastersReport:
    """Add or update. A blank cell leaves the stored value, and a bad row is reported while the rest import."""
    if area_unit and not (area_unit := getattr(heading_of(f"area {area_unit}"), "marks", {}).get("area")):
        raise BadInputError("The area unit must be m2, sqft or sqyd")
    if agency.settings.read_only and not dry_run:
        raise ForbiddenError("Mansard is read-only, so nothing can be imported")
    notes: list[str] = []
    rows = read_master_rows(path, notes)
    if not any(row.cells for row in rows):
        raise BadInputError("The file has no rows under known columns, such as Project, Tower, Unit, City or Locality")
    report = import_rows(agency, rows, area_unit, dry_run, progress)
    report.warnings += notes
    return report


def import_rows(
    agency: Agency,
    rows: Sequence[MasterRow],
    area_unit: str | None = None,
    dry_run: bool = False,
    progress: Track = iter,
    keep_stored: bool = False,
) -> MastersReport:
    report = MastersReport()
    with agency.db.read() as connection:
        batch = _Batch(store.read(connection, Project))
    locale = decimal_locale(value for row in rows[:2000] for _, value in row.cells.values())
    for row in progress(rows):
        try:
            batch.add(Cells(row, locale, area_unit=area_unit))
        except (BadInputError, ValidationError) as error:
            reason = describe_invalid(error) if isinstance(error, ValidationError) else str(error)
            report.rejected.append(Rejected(row=row.number, line=row.line, table=row.table or None, reason=reason))
    if unknown := sorted({name for row in rows for name in row.unknown}):
        report.warnings.append(f"These columns are not known and were left out: {', '.join(unknown[:30])}")
    report.records = dict(Counter(store.TABLES[type(r)].name.removeprefix("master_") for r in batch.records.values()))
    with agency.db.write() as connection:
        revision, changed = store.next_revision(agency.db, connection), []
        for kind in store.TABLES:
            records = {id_: record for id_, record in batch.records.items() if isinstance(record, kind)}
            stored = store.read_ids(connection, kind, list(records))
            for id_, record in records.items():
                merged = stored[id_] if keep_stored and id_ in stored else _merged(stored.get(id_), record)
                changed += [merged] if merged != stored.get(id_) else []
                report.imported += id_ not in stored
                report.unchanged += merged == stored.get(id_)
        report.updated = len(changed) - report.imported
        if not dry_run:
            store.write(agency.db, connection, changed, revision)
    return report


def _merged(old: store.Master | None, new: store.Master) -> store.Master:
    stated = {name: value for name in new.model_fields_set if (value := getattr(new, name)) is not None}
    return old.model_copy(update=stated) if old else new


class _Batch:
    def __init__(self, stored: list[Project]) -> None:
        self.records: dict[str, store.Master] = {}
        self._by_name: dict[str, dict[str, Project]] = defaultdict(dict)
        self._projects_by_ref: dict[str | None, Project] = {}
        self._towers_by_ref: dict[tuple[str | None, str | None], tuple[Project, str]] = {}
        self._last: tuple[object, Project] | None = None
        for project in stored:
            self._by_name[phrase_key(project.name)][project.id] = project

    def add(self, cells: Cells) -> None:
        """All of a row or, if any of it is bad, none."""
        if cells.row.fault:
            raise BadInputError(cells.row.fault)
        first = phrase_key(str(next((value for _, value in cells.row.cells.values()), "a")))
        if first in column_data()["totals"] or not (first or len(cells.row.cells) > 1):
            return  # A sum or a rule under the table.
        has = cells.row.cells.keys()
        records: list[store.Master]
        if has & {"project", "project_ref", "tower", "tower_ref", "unit"} and cells.row.table != "list":
            records = self._building(cells)
        elif "city" in has:
            records = [location_of(**cells.values(*_PLACE))]
        elif lists := self._lists(cells):
            records = lists
        else:
            raise BadInputError("It names no project, city or reference list")
        for record in records:
            self.records[record.id] = merged = _merged(self.records.get(record.id), record)
            if isinstance(merged, Project):
                self._by_name[phrase_key(merged.name)][merged.id] = merged

    def _building(self, cells: Cells) -> list[store.Master]:
        project_ref, tower_ref = cells.text("project_ref"), cells.text("tower_ref")
        owner, tower_name = self._towers_by_ref.get((project_ref, tower_ref), (None, None))
        if tower_ref and not owner and not project_ref:
            owner, tower_name = next((v for k, v in self._towers_by_ref.items() if k[1] == tower_ref), (None, None))
        # Rows of one project follow each other and repeat its cells, which are then read once.
        repeated = (
            owner,
            {field: cell if field not in _UNIT_CELLS else None for field, cell in cells.row.cells.items()},
        )
        if self._last is None or self._last[0] != repeated:
            self._last = (repeated, self._project(cells, None if cells.text("project") else owner))
        project = self._last[1]
        cells = replace(cells, country=project.country)
        number = cells.text("unit")
        name = cells.text("tower") or tower_name or tower_ref or (_ONLY_TOWER if number else None)
        names = [name] if name else [part for part in cells.values("towers").get("towers", []) if not part.isdigit()]
        facts = cells.values("total_floors", *(["lifts"] if name else []))
        towers = [Tower(id=master_id("twr", project.id, n), project_id=project.id, name=n, **facts) for n in names]
        units = [_unit(cells, number, towers[0], project)] if number else []
        if project_ref:
            self._projects_by_ref[project_ref] = project
        if tower_ref and name:
            self._towers_by_ref[project_ref, tower_ref] = (project, name)
        return [project, *towers, *units]

    def _project(self, cells: Cells, owner: Project | None) -> Project:
        name, facts = cells.text("project"), cells.values(*_PROJECT, "amenities") | cells.prices()
        has = cells.row.cells.keys()
        if "unit" not in has:
            facts |= cells.values("family", *([] if "tower" in has else ["lifts"]))
        if "status" in has and ("unit" not in has or "project" in phrase_key(cells.row.cells["status"][0].written)):
            facts |= cells.values("status")
        known = owner or (self._named(name, facts) if name else self._projects_by_ref.get(cells.text("project_ref")))
        if known is None and name is None:
            raise BadInputError("It names no project, or one by an id that the file does not have")
        known = known or Project(id=project_id(name or "", facts.get("city"), facts.get("locality")), name=name or "")
        stated = known.model_dump(exclude_defaults=True) | facts | {"custom": False}
        project = Project(**stated)
        project.country = project.country or country_of(project.city or "")
        project.currency = project.currency or (project.country and conventions(f"en_{project.country}").currency)
        for low, high in ((project.sale_min, project.sale_max), (project.rent_min, project.rent_max)):
            if low and high and low > high:
                raise BadInputError(f"A price range runs backwards, from {low} to {high}")
        return project

    def _named(self, name: str, facts: dict[str, Any]) -> Project | None:
        fitting = [
            project
            for project in self._by_name[phrase_key(name)].values()
            if all(
                not (facts.get(field) and getattr(project, field)) or key(facts[field]) == key(getattr(project, field))
                for field, key in (("city", city_key), ("locality", phrase_key))
            )
        ]
        if len(fitting) > 1:
            raise BadInputError(f"Several projects are called {name!r}. Add City and Locality columns")
        return fitting[0] if fitting else None

    def _lists(self, cells: Cells) -> list[store.Master]:
        """From List and Value columns, or from a column for each list."""
        given = {_LISTS[field]: value for field, (_, value) in cells.row.cells.items() if field in _LISTS}
        if (name := cells.text("list")) and "value" in cells.row.cells:
            heading = heading_of(name)
            if heading is None or heading.field not in _LISTS:
                raise BadInputError(f"{name!r} is not a reference list. Use {', '.join(sorted(set(_LISTS.values())))}")
            given = {_LISTS[heading.field]: cells.row.cells["value"][1]}
        lists: list[store.Master] = []
        for list_name, value in given.items():
            list_id = ":".join(filter(None, (list_name, cells.values("family").get("family"))))
            earlier = getattr(self.records.get(list_id), "values", [])
            lists.append(store.ReferenceList(id=list_id, values=list(dict.fromkeys([*earlier, *items_of(value)]))))
        return lists


def _unit(cells: Cells, number: str, tower: Tower, project: Project) -> Unit:
    facts = cells.values("subtype", "family", *_UNIT, *_AREAS)
    if main := next((field for field in _AREAS if field in facts), None):
        facts |= {"area_m2": facts[main], "area_basis": _AREAS[main] or ("living" if "rooms" in facts else None)}
    facts["family"] = facts.get("family") or cells.family_of_subtype() or project.family
    unit_id = master_id("unt", tower.id, number_key(number))
    return Unit(id=unit_id, project_id=project.id, tower_id=tower.id, number=number, **facts)
