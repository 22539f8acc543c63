"""The names of projects and places, kept in memory and brought up to date before each search."""

from sqlalchemy import Connection

from mansard.domain.masters import store, tables
from mansard.domain.masters.names import NameIndex
from mansard.domain.masters.records import Location, Project, master_id
from mansard.language.places import city_key, country_of


def location_of(city: str, sub_region: str | None = None, locality: str | None = None, **more: str | None) -> Location:
    identity = (locality, None) if locality else (None, sub_region)
    country = more.pop("country", None) or country_of(city)
    location_id = master_id("loc", city_key(city), *identity)
    return Location(id=location_id, city=city, sub_region=sub_region, locality=locality, country=country, **more)


class Directory:
    """Not safe across threads: Masters holds a lock around it."""

    def __init__(self) -> None:
        self.projects: dict[str, Project] = {}
        self.locations: dict[str, Location] = {}
        self.project_names = NameIndex()
        self.location_names = NameIndex()
        self._revision = 0

    def refresh(self, connection: Connection) -> None:
        revision = store.current_revision(connection)
        if revision == self._revision:
            return
        for location in store.read(connection, Location):
            self._add(location, replace=True)
        for project in store.read(connection, Project, tables.projects.c.revision > self._revision):
            self.projects[project.id] = project
            self.project_names.put(project.id, [project.name, *project.aliases])
            if project.city:
                self._add(location_of(project.city, project.sub_region, project.locality, country=project.country))
        self._revision = revision

    def _add(self, location: Location, replace: bool = False) -> None:
        if location.id not in self.locations:
            self.location_names.put(location.id, [location.name])
            for sub_region in {None, location.sub_region}:
                if (above := location_of(location.city, sub_region, country=location.country)).id != location.id:
                    self._add(above)
        elif not replace:
            return
        self.locations[location.id] = location
