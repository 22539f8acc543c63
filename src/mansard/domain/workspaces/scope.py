"""Which buildings a turn is about, and the lanes that they fall into."""

from collections.abc import Sequence
from functools import cached_property

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import BuildingSummary, StoredBuilding
from mansard.domain.needs import named_buildings
from mansard.domain.workspaces.jobs import basis_of, waiting_jobs
from mansard.domain.workspaces.rules import ROLLUP
from mansard.domain.workspaces.turn import MAX_BUILDINGS
from mansard.domain.workspaces.workspace import Lane, Note, Subject, Workspace
from mansard.errors import BadInputError, NotFoundError


class Scope:
    """The buildings that one caller may see."""

    def __init__(self, agency: Agency, caller: Caller) -> None:
        self._store = agency.service(Buildings)
        self._caller = caller

    @cached_property
    def visible(self) -> dict[str, BuildingSummary]:
        return {summary.id: summary for summary in self._store.list(self._caller)}

    def require(self, building_ids: Sequence[str]) -> None:
        if unknown := [building_id for building_id in building_ids if building_id not in self.visible]:
            raise NotFoundError(f"There is no building {unknown[0]}")

    def named(self, workspace: Workspace, message: str) -> list[str]:
        """Once several have been chosen, "all of them" means those."""
        found = named_buildings(message, [*self.visible.values()])
        return workspace.focus if len(found) == len(self.visible) and len(workspace.focus) > 1 else found

    def choose(self, workspace: Workspace, chosen: Sequence[str], named: Sequence[str]) -> Workspace:
        """Those chosen, else those named, else those from before. A what-if is tried only in those that it names."""
        self.require(chosen)
        before = [building_id for building_id in workspace.focus if building_id in self.visible]
        is_new_what_if = bool(workspace.edits) and not workspace.edit_in
        if chosen:
            focus = [*dict.fromkeys(chosen)]
        elif ROLLUP in workspace.enabled and (named or not before):
            focus = []
        elif is_new_what_if:
            focus = [*dict.fromkeys([*before, *named])]
        else:
            focus = [*named] or before
        if len(focus) > MAX_BUILDINGS:
            raise BadInputError(f"That is {len(focus)} buildings, and a turn takes {MAX_BUILDINGS}. Choose fewer")
        edit_in = ([one for one in named if one in focus] or focus) if is_new_what_if else workspace.edit_in
        if set(focus) == set(workspace.focus):
            focus = workspace.focus
        known = {subject.id for subject in workspace.buildings}
        added = [self._subject(self._store.get(self._caller, one)) for one in focus if one not in known]
        return workspace.model_copy(
            update={"buildings": [*workspace.buildings, *added], "focus": focus, "edit_in": edit_in}
        )

    def refresh(self, workspace: Workspace) -> Workspace:
        """With each building as it is now. A what-if that has been discarded gives way to the as-built plan."""
        buildings = [
            self._now(subject) if subject.id in workspace.focus else subject for subject in workspace.buildings
        ]
        return workspace.model_copy(update={"buildings": buildings, "notes": marked_stale(workspace.notes, buildings)})

    def _now(self, subject: Subject) -> Subject:
        try:
            building = self._store.get(self._caller, subject.id, branch=subject.branch)
        except NotFoundError:
            building = self._store.get(self._caller, subject.id)
        return subject if basis_of(building) == subject.basis else self._subject(building)

    def _subject(self, building: StoredBuilding) -> Subject:
        known = building.model_dump(include={"id", "name", "city", "property_id", "revision", "branch"})
        return Subject(**known, property_name=self.visible[building.id].property_name, basis=basis_of(building))


def marked_stale(notes: list[Note], buildings: list[Subject]) -> list[Note]:
    revisions = {subject.id: subject.revision for subject in buildings}
    return [note.model_copy(update={"stale": note.revision != revisions[note.building_id]}) for note in notes]


def lanes_of(workspace: Workspace) -> list[Lane]:
    """One for each property. A lane with nothing left to do is done from the start."""
    properties: dict[str, list[Subject]] = {}
    for subject in map(workspace.subject, workspace.focus):
        properties.setdefault(subject.property_id, []).append(subject)
    waiting = {job.building_id for job in waiting_jobs(workspace, workspace.focus)}
    return [
        Lane(
            id=f"L{number}",
            title=subjects[0].property_name if len(subjects) > 1 else subjects[0].name,
            building_ids=[subject.id for subject in subjects],
            status="queued" if any(subject.id in waiting for subject in subjects) else "done",
        )
        for number, subjects in enumerate(properties.values(), start=1)
    ]
