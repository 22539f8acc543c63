"""Buildings, their plans, edits and panoramas."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Body, Form, Header, Query, Response, UploadFile
from pydantic import BaseModel, ConfigDict, Field

from mansard.api.admission import HEAVY
from mansard.api.auth import Guest, TheAgency
from mansard.api.idempotency import RESUMABLE
from mansard.domain.buildings.building import Panorama
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.service import Edits
from mansard.domain.buildings.forms import Language
from mansard.domain.buildings.pictures import MAX_PICTURE_BYTES
from mansard.domain.buildings.readers import MAX_BYTES, read_plan_file_apart
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.approvals import Approvals, EditApproval
from mansard.domain.buildings.store.panoramas import Panoramas
from mansard.domain.buildings.store.records import (
    BuildingSummary,
    Changes,
    History,
    Name,
    RevisionNumber,
    StoredBuilding,
    Target,
)
from mansard.domain.buildings.tracing import PictureToTrace, picture_to_trace

router = APIRouter(prefix="/api", tags=["buildings"])

FormText = Annotated[Name | None, Form()]
IdempotencyKey = Annotated[
    str | None, Header(pattern=r"^[!-~]{1,200}$", description="A repeat with the same key writes nothing more")
]


class Added(BaseModel):
    building_ids: list[str]


class Where(BaseModel):
    model_config = ConfigDict(extra="forbid")

    branch: Name | None = Field(None, description="One of the caller's what-ifs")
    as_built: bool = Field(False, description="The plan itself. Only staff may, where other people see it")
    revision: RevisionNumber | None = Field(None, description="409 unless this revision is still the one in force")
    language: Language = "en"

    def target(self, building_id: str) -> Target:
        return Target(building_id, self.branch, self.as_built, self.revision)


class EditRequest(Edit, Where):
    pass


class ApprovalAnswer(BaseModel):
    approve: bool = Field(strict=True)


@router.get("/buildings")
def list_buildings(
    agency: TheAgency, caller: Guest, city: str | None = None, listing_id: str | None = None
) -> list[BuildingSummary]:
    """Those that this key may see, by name."""
    return [*agency.service(Buildings).list(caller, city=city, listing_id=listing_id)]


@router.post("/buildings/upload", dependencies=[HEAVY], status_code=201)
def upload_plan(
    file: UploadFile,
    agency: TheAgency,
    caller: Guest,
    name: FormText = None,
    city: FormText = None,
    listing_id: FormText = None,
    shared: Annotated[bool, Form()] = False,
) -> Added:
    """IFC (also zipped or gzipped), RoomPlan JSON or the simple JSON, of at most 200 MB."""
    store = agency.service(Buildings)
    store.admit(caller, listing_id, shared)
    found = read_plan_file_apart(file.file.read(MAX_BYTES + 1), file.filename or "plan", agency.settings.plan_timeout)
    return Added(building_ids=store.add(caller, found, name=name, city=city, listing_id=listing_id, shared=shared))


@router.post("/buildings", dependencies=[HEAVY], status_code=201)
def create_building(
    plan: Annotated[dict[str, Any], Body()], agency: TheAgency, caller: Guest, listing_id: Name | None = None
) -> Added:
    """From a plan in the simple JSON format, as the tracer writes it."""
    store = agency.service(Buildings)
    store.admit(caller, listing_id)
    found = read_plan_file_apart(json.dumps(plan).encode(), "plan.json", agency.settings.plan_timeout)
    return Added(building_ids=store.add(caller, found, listing_id=listing_id))


@router.post("/plan-pictures", dependencies=[HEAVY])
def prepare_picture(
    file: UploadFile, agency: TheAgency, caller: Guest, page: Annotated[int, Form(ge=1, le=100_000)] = 1
) -> PictureToTrace:
    """A PNG, JPEG, WebP or a page of a PDF, of at most 50 MB, as a picture to trace. It is not stored."""
    return picture_to_trace(file.file.read(MAX_PICTURE_BYTES + 1), page, agency.settings)


@router.get("/buildings/{building_id}")
def get_building(
    building_id: str,
    agency: TheAgency,
    caller: Guest,
    branch: str | None = None,
    revision: Annotated[RevisionNumber | None, Query()] = None,
) -> StoredBuilding:
    """With its whole plan: as built, in a what-if, or at an earlier revision."""
    return agency.service(Buildings).get(caller, building_id, branch=branch, revision=revision)


@router.patch("/buildings/{building_id}")
def change_building(building_id: str, changes: Changes, agency: TheAgency, caller: Guest) -> StoredBuilding:
    return agency.service(Buildings).change(caller, building_id, changes)


@router.delete("/buildings/{building_id}", status_code=204)
def delete_building(building_id: str, agency: TheAgency, caller: Guest) -> None:
    """With its revisions, what-ifs, panoramas and reports."""
    agency.service(Buildings).delete(caller, building_id)


@router.post("/buildings/{building_id}/edits")
def edit_plan(
    building_id: str, edit: EditRequest, agency: TheAgency, caller: Guest, idempotency_key: IdempotencyKey = None
) -> CheckResult:
    """A person's own edit. With neither `branch` nor `as_built` it begins a what-if, which the result names."""
    return agency.service(Edits).apply(caller, edit.target(building_id), edit, edit.language, idempotency_key)


@router.post("/buildings/{building_id}/undo")
def undo_edit(
    building_id: str, where: Where, agency: TheAgency, caller: Guest, idempotency_key: IdempotencyKey = None
) -> CheckResult:
    """Take back the last edit of a what-if or of the as-built plan."""
    undo = Edit(action="undo")
    return agency.service(Edits).apply(caller, where.target(building_id), undo, where.language, idempotency_key)


@router.get("/buildings/{building_id}/revisions")
def list_revisions(building_id: str, agency: TheAgency, caller: Guest) -> History:
    return agency.service(Buildings).history(caller, building_id)


@router.delete("/buildings/{building_id}/branches/{branch}", status_code=204)
def discard_what_if(building_id: str, branch: str, agency: TheAgency, caller: Guest) -> None:
    agency.service(Buildings).discard(caller, building_id, branch)


@router.post("/buildings/{building_id}/panoramas", dependencies=[HEAVY], status_code=201)
def add_panorama(
    building_id: str, file: UploadFile, agency: TheAgency, caller: Guest, room: FormText = None
) -> Panorama:
    """An equirectangular JPEG, PNG or WebP of at most 50 MB. `room` is a room's id or name."""
    return agency.service(Panoramas).add(caller, building_id, file.file.read(MAX_PICTURE_BYTES + 1), room)


@router.get("/buildings/{building_id}/panoramas/{file_id}", response_class=Response)
def get_panorama(building_id: str, file_id: str, agency: TheAgency, caller: Guest) -> Response:
    picture = agency.service(Panoramas).picture(caller, building_id, file_id)
    return Response(picture.content, media_type=picture.media_type, headers={"Cache-Control": "private, max-age=3600"})


@router.delete("/buildings/{building_id}/panoramas/{file_id}", status_code=204)
def delete_panorama(building_id: str, file_id: str, agency: TheAgency, caller: Guest) -> None:
    agency.service(Panoramas).remove(caller, building_id, file_id)


@router.get("/approvals/{approval_id}")
def get_approval(approval_id: str, agency: TheAgency, caller: Guest) -> EditApproval:
    """An edit that the `plan_edit` tool was asked for, and that waits for a person."""
    return agency.service(Approvals).get(caller, approval_id)


@router.post("/approvals/{approval_id}", dependencies=[RESUMABLE])
def answer_approval(approval_id: str, answer: ApprovalAnswer, agency: TheAgency, caller: Guest) -> EditApproval:
    """After a yes, the same tool call makes the edit, once."""
    return agency.service(Approvals).answer(caller, approval_id, answer.approve)
