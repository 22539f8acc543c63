"""`plan_edit`: an edit or an undo, stored as a revision and reported as a result."""

import hashlib

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.editing.changes import apply_edit
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.plan import Plan
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.sheet import Sheet
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import Moved, Once, Target

TOOL = "plan_edit"
DESCRIPTION = (
    "Change a plan: widen a door, add a ramp at a door, relabel a room, enter a measured threshold, step or clear "
    "width, or undo the last edit. It makes a new revision in a private what-if, unless the as-built plan is asked "
    "for. Pass the result's `branch` to other checks to see the effect, and to this tool to go on in that what-if."
)
_MOST_QUOTED = 6


class Edits:
    def __init__(self, agency: Agency) -> None:
        self._buildings = agency.service(Buildings)

    def describe(self, caller: Caller, target: Target, edit: Edit, language: str = "en") -> str:
        """The question for the person who approves. It changes nothing, and raises where the edit would."""
        head = self._buildings.head(caller, target, to_undo=edit.action == "undo")
        sheet = Sheet(TOOL, head, language)
        if edit.action == "undo":
            change = sheet.say("undoing", note=self._note_of(caller, head))
        else:
            apply_edit(head, edit, sheet, as_built=target.as_built)
            change = _note(sheet)
        where = "as_built" if target.as_built else "what_if"
        return sheet.say(f"questions.{where}", building=head.name, revision=str(head.revision), change=change)

    def apply(
        self, caller: Caller, target: Target, edit: Edit, language: str = "en", key: str | None = None
    ) -> CheckResult:
        """With a key that was used before, nothing is written and the first result comes again."""
        once = Once(key, fingerprint(target, edit)) if key else None
        if edit.action == "undo":
            return self._undone(caller, self._buildings.undo(caller, target, once), edit, language)

        def revise(head: Building) -> tuple[Plan, str]:
            sheet = Sheet(TOOL, head, language)
            return apply_edit(head, edit, sheet, as_built=target.as_built), _note(sheet)

        moved = self._buildings.edit(caller, target, revise, once)
        # Worded from the stored revisions, which a repeat has too.
        sheet = Sheet(TOOL, moved.after, language)
        apply_edit(moved.before, edit, sheet, as_built=target.as_built)
        return _conclude(sheet, "as_built" if target.as_built else "what_if", edit)

    def _undone(self, caller: Caller, moved: Moved, edit: Edit, language: str) -> CheckResult:
        sheet = Sheet(TOOL, moved.after, language)
        sheet.find("undone", "pass", "entered", "high", note=self._note_of(caller, moved.before))
        return _conclude(sheet, "undone", edit)

    def _note_of(self, caller: Caller, building: Building) -> str:
        revisions = self._buildings.history(caller, building.id).revisions
        return next(revision.note for revision in revisions if revision.number == building.revision)


def try_edit(building: Building, edit: Edit, language: str = "en") -> tuple[CheckResult, Building]:
    """For a plan that is not stored: what the edit would do, and the building as it would be."""
    sheet = Sheet(TOOL, building, language)
    plan = apply_edit(building, edit, sheet)
    return _conclude(sheet, "not_saved", edit), building.model_copy(update={"plan": plan})


def fingerprint(target: Target, edit: Edit, question: str = "") -> str:
    asked = edit.model_dump_json(include=set(Edit.model_fields))
    return hashlib.sha256(f"{target}\n{asked}\n{question}".encode(errors="replace")).hexdigest()


def _note(sheet: Sheet) -> str:
    texts = [finding.text for finding in sheet.findings]
    more = [sheet.say("more", count=len(texts) - _MOST_QUOTED)] if len(texts) > _MOST_QUOTED else []
    return " ".join([*texts[:_MOST_QUOTED], *more])


def _conclude(sheet: Sheet, key: str, edit: Edit) -> CheckResult:
    sheet.metric("revision", sheet.building.revision, "counted", "high")
    result = sheet.conclude(key, change=_note(sheet), revision=str(sheet.building.revision))
    inputs = edit.model_dump(mode="json", include=set(Edit.model_fields), exclude_none=True)
    return result.model_copy(update={"inputs": inputs})
