"""What a person is asked before an action. Code words it from the very job that will run."""

from mansard.domain.buildings.checks.smoke_simulation import fire_origin
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.service import Edits
from mansard.domain.buildings.figures import Figures
from mansard.domain.buildings.forms import form_of
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.panoramas.reading import panoramas_in
from mansard.domain.buildings.sheet import unit_of
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import Target
from mansard.domain.workspaces.jobs import Job, rollup_jobs
from mansard.domain.workspaces.rules import EDIT, WORDING
from mansard.domain.workspaces.workspace import Workspace
from mansard.errors import BadInputError
from mansard.runtime.tools import ToolContext


def approval_text(context: ToolContext, workspace: Workspace, job: Job) -> str:
    """It raises where the action could do nothing, so that nobody is asked in vain."""
    language, store = workspace.language, context.agency.service(Buildings)
    if job.building_id is None:
        city = job.inputs["city"]
        checks = WORDING.join(
            language, (form_of(one.inputs["check"], language).title for one in rollup_jobs(workspace))
        )
        count = len(store.list(context.caller, city=city))
        if not count:
            raise BadInputError(WORDING.say(language, "none_in_city", city=city))
        return WORDING.say(language, f"approve.{job.tool}", checks=checks, city=city, count=count)
    subject = workspace.subject(job.building_id)
    if job.tool == EDIT:
        if job.inputs["action"] == "undo" and subject.branch is None:
            raise BadInputError(WORDING.say(language, "nothing_to_undo"))
        target = Target(subject.id, subject.branch)
        return context.agency.service(Edits).describe(context.caller, target, Edit(**job.inputs), language)
    key, model = job.tool, context.agency.settings.model_for("vision")
    building = store.get(context.caller, subject.id, branch=subject.branch, revision=subject.revision)
    if job.tool == "smoke_simulation":
        fire_origin(Layout(building.plan), job.inputs.get("fire_room"))
    if job.tool == "panorama_read":
        if not panoramas_in(building, job.inputs.get("room")):
            raise BadInputError(WORDING.say(language, "no_panoramas"))
        key = "panorama_read_kept" if model == "builtin" else key
    return WORDING.say(language, f"approve.{key}", name=subject.name, model=model) + _inputs(job, language)


def worded(value: object, language: str) -> str:
    """A choice or a kind of room in the reader's language. A room's own name stays as it is."""
    key = f"values.{value}"
    return WORDING.say(language, key) if WORDING.has(language, key) else str(value)


def _inputs(job: Job, language: str) -> str:
    fields, figures = form_of(job.tool).input_schema["properties"], Figures(language)
    shown = []
    for name, value in job.inputs.items():
        key = f"inputs.{name}"
        title = WORDING.say(language, key) if WORDING.has(language, key) else fields[name]["title"]
        words = figures.show(value, unit_of(name)) if unit_of(name) else worded(value, language)
        shown.append(f"{title}: {words}")
    return f"\n{'; '.join(shown)}" if shown else ""
