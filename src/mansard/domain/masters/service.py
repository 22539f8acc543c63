"""Searching the agency's master data."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from sqlalchemy import ColumnElement, Connection

from mansard.domain.agency import Agency
from mansard.domain.masters import store, tables
from mansard.domain.masters.directory import Directory
from mansard.domain.masters.names import Hit
from mansard.domain.masters.parts import number_key, towers_in, unit_keys_in
from mansard.domain.masters.records import Location, Named, Project, Tower, Unit, master_id
from mansard.errors import NotFoundError
from mansard.language.data import load_yaml
from mansard.language.phrases import phrase_key
from mansard.language.places import canonical_city, city_key, country_of, find_cities

MAX_TEXT = 2000
_CHOICES = 6
_MOST_OF_A_NAME = 0.8


def project_id(name: str, city: str | None, locality: str | None) -> str:
    return master_id("prj", name, city_key(city or ""), locality)


class Masters:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._directory = Directory()
        self._lock = RLock()

    def find_in(self, text: str, project_id: str | None = None, tower_id: str | None = None) -> Named:
        """What a message names. The ids are those chosen so far; a project that the text names overrides them.

        A project's only tower is always given, and so is the tower of a unit that is found.
        """
        text = text[:MAX_TEXT]
        with self._names() as names:
            places = names.location_names.find(text)
            places = [hit for hit in places if hit.share > _MOST_OF_A_NAME or not _means_a_city(text, hit)]
            hits = [hit for hit in names.project_names.find(text) if not _is_only_a_place(text, hit, places)]
            locations = _narrowest([names.locations[hit.id] for hit in _leaders(places, overlapping=True)], text)
            hits = [h for h in hits if h.share >= 1 or not _lies_elsewhere(names.projects[h.id], locations, text)]
            projects = _located([names.projects[hit.id] for hit in _leaders(hits)], locations, text)
        project_span = (hits[0].start, hits[0].end) if projects else None
        location_span = next(((hit.start, hit.end) for hit in places if locations and hit.id == locations[0].id), None)
        if project_span and location_span and project_span[0] <= location_span[0] < project_span[1]:
            locations, location_span = [], None
        chosen = projects[0].id if len(projects) == 1 else None if projects else project_id
        rest = f"{text[: project_span[0]]}, {text[project_span[1] :]}" if project_span else text
        towers, units = self._parts(rest, chosen, tower_id) if chosen else ([], [])
        return Named(projects[:_CHOICES], towers, units, locations[:_CHOICES], project_span, location_span)

    def search_projects(self, query: str, city: str | None = None, limit: int = 8) -> list[Project]:
        """By name or place, best first. An empty query lists them by name."""
        query = query[:MAX_TEXT]
        with self._names() as names:
            hits = [*names.project_names.find(query), *names.project_names.search(query)]
            hits.sort(key=lambda hit: (-hit.weight, -hit.share))
            found = [names.projects[id_] for id_ in dict.fromkeys(hit.id for hit in hits)]
            if not found:
                places = {names.locations[hit.id].name for hit in _leaders(names.location_names.search(query))}
                found = [p for p in names.projects.values() if places & {p.locality, p.sub_region, p.city}]
                found = sorted(found if query.strip() else names.projects.values(), key=lambda project: project.name)
        return [project for project in found if not city or city_key(project.city or city) == city_key(city)][:limit]

    def search_locations(self, query: str, limit: int = 8) -> list[Location]:
        with self._names() as names:
            hits = names.location_names.search(canonical_city(query[:MAX_TEXT]))
            found = [names.locations[hit.id] for hit in hits]
            return (found if query.strip() else sorted(names.locations.values(), key=lambda place: place.name))[:limit]

    def search_towers(self, project_id: str, query: str = "", unit_type: str | None = None) -> list[Tower]:
        """A project's towers by name. With `unit_type`, a subtype or a family, those that have such a unit."""
        towers = sorted(self._read(Tower, tables.towers.c.project_id == project_id), key=lambda t: _natural(t.name))
        if unit_type:
            holding = {unit.tower_id for unit in self.search_units(project_id, unit_type=unit_type, limit=None)}
            towers = [tower for tower in towers if tower.id in holding]
        return towers_in(query, towers) if query.strip() else towers

    def search_units(
        self,
        project_id: str,
        tower_id: str | None = None,
        query: str = "",
        unit_type: str | None = None,
        bedrooms: float | None = None,
        floor: int | None = None,
        limit: int | None = 20,
    ) -> list[Unit]:
        """In order of number, an exact match first. `query` is part of a number; `unit_type` a subtype or a family."""
        columns, key = tables.units.c, number_key(query.strip())
        where = [columns.project_id == project_id, columns.number_key.contains(key, autoescape=True)]
        units = [
            unit
            for unit in self._read(Unit, *where, *([columns.tower_id == tower_id] if tower_id else []))
            if (not unit_type or phrase_key(unit_type) in (unit.family, phrase_key(unit.subtype or "")))
            and bedrooms in (None, unit.bedrooms)
            and floor in (None, unit.floor)
        ]
        units.sort(key=lambda unit: (bool(key) and number_key(unit.number) != key, _natural(unit.number), unit.id))
        return units[:limit]

    def project(self, project_id: str) -> Project:
        return self._one(Project, project_id)

    def tower(self, tower_id: str) -> Tower:
        return self._one(Tower, tower_id)

    def unit(self, unit_id: str) -> Unit:
        return self._one(Unit, unit_id)

    def reference_lists(self, family: str = "home") -> dict[str, list[str]]:
        """bhk, furnishing, flooring, availability, key_features and amenities: the agency's own, else the defaults."""
        defaults = load_yaml(Path(__file__).with_name("lists.yaml"))
        lists = {name: list(v.get(family, []) if isinstance(v, dict) else v) for name, v in defaults.items()}
        for stored in sorted(self._read(store.ReferenceList), key=lambda stored: stored.id):
            name, _, only_for = stored.id.partition(":")
            if only_for in ("", family):
                lists[name] = stored.values
        return lists

    def remember_project(
        self, name: str, city: str | None = None, locality: str | None = None, within: Connection | None = None
    ) -> Project:
        """Keep a project that a broker named, to offer it next time. One that is already known is left as it is."""
        name, city = " ".join(name.split())[:200], city and canonical_city(city)
        new = Project(id=project_id(name, city, locality), name=name, city=city, locality=locality, custom=True)
        new.country = country_of(city or "")
        with self._db.write(within) as connection:
            revision = store.next_revision(self._db, connection)
            if known := store.read_ids(connection, Project, [new.id]):
                return known[new.id]
            store.write(self._db, connection, [new], revision)
        return new

    def names(self, limit: int) -> list[str]:
        """Names of projects, each followed by its locality, the latest first."""
        with self._names() as names:
            latest = list(names.projects.values())[: -limit - 1 : -1]
            found = [name for project in latest for name in (project.name, project.locality) if name]
            return list(dict.fromkeys([*found, *(place.name for place in names.locations.values())]))[:limit]

    def _parts(self, text: str, project_id: str, tower_id: str | None) -> tuple[list[Tower], list[Unit]]:
        every = self.search_towers(project_id)
        towers = every if len(every) == 1 else towers_in(text, every)
        allowed = {tower.id for tower in towers or [tower for tower in every if tower.id == tower_id] or every}
        keys, columns = unit_keys_in(text), tables.units.c
        # A master may write "B-1203" where the broker says "tower B, 1203".
        letters = [number_key(tower.name.split()[-1]) for tower in every if tower.id in allowed]
        spellings = [[key, *(letter + key for letter in letters)] for key in keys]
        wanted = columns.number_key.in_([key for group in spellings for key in group])
        units = self._read(Unit, columns.project_id == project_id, columns.tower_id.in_(allowed), wanted)
        for group in spellings:
            if found := [unit for unit in units if number_key(unit.number) in group]:
                found.sort(key=lambda unit: [tower.id for tower in every].index(unit.tower_id))
                return [tower for tower in every if any(unit.tower_id == tower.id for unit in found)], found
        return towers, []

    @contextmanager
    def _names(self) -> Iterator[Directory]:
        with self._lock:
            with self._db.read() as connection:
                self._directory.refresh(connection)
            yield self._directory

    def _read(self, kind: type[store.Record], *where: ColumnElement[bool]) -> list[store.Record]:
        with self._db.read() as connection:
            return store.read(connection, kind, *where)

    def _one(self, kind: type[store.Record], record_id: str) -> store.Record:
        if found := self._read(kind, store.TABLES[kind].c.id == record_id):
            return found[0]
        raise NotFoundError(f"There is no {kind.__name__.lower()} {record_id!r} in the master data")


def _leaders(hits: list[Hit], overlapping: bool = False) -> list[Hit]:
    """The hits that nothing beats; with `overlapping`, nothing at the same words."""

    def beats(one: Hit, other: Hit) -> bool:
        if overlapping and (one.end <= other.start or other.end <= one.start):
            return False
        return one.weight > other.weight or (one.weight == other.weight and one.share >= 1 > other.share)

    return [hit for hit in hits[:50] if not any(beats(other, hit) for other in hits[:50])]


def _means_a_city(text: str, hit: Hit) -> bool:
    return country_of(text[hit.start : hit.end]) is not None


def _is_only_a_place(text: str, hit: Hit, places: list[Hit]) -> bool:
    """ "Powai" is the locality, not the project "Powai Heights"."""
    inside = any(place.start <= hit.start and hit.end <= place.end for place in places)
    return hit.share < 1 and (inside or _means_a_city(text, hit))


def _narrowest(locations: list[Location], text: str) -> list[Location]:
    cities = set(map(city_key, find_cities(text)))
    locations = [place for place in locations if not cities or city_key(place.city) in cities]
    return [place for place in locations if place.locality] or [p for p in locations if p.sub_region] or locations


def _lies_elsewhere(project: Project, locations: list[Location], text: str) -> bool:
    """Part of a name is too little to overrule the city that the text gives."""
    cities = {*map(city_key, find_cities(text))} or {city_key(place.city) for place in locations}
    own = {city_key(name) for name in (project.city, project.locality, *find_cities(project.name)) if name}
    return bool(cities and project.city) and cities.isdisjoint(own)


def _located(projects: list[Project], locations: list[Location], text: str) -> list[Project]:
    """Of projects that fit equally well, those in the place that the text names."""
    localities, cities = {place.locality for place in locations} - {None}, set(map(city_key, find_cities(text)))
    projects = [project for project in projects if city_key(project.city or "") in cities] or projects
    projects = [project for project in projects if project.locality in localities] or projects
    return [project for project in projects if not project.custom] or projects


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(8), name.casefold())
