"""The agency's policy pages."""

from fastapi import APIRouter, UploadFile

from mansard.api.auth import Staff, TheAgency
from mansard.domain.catalogue.policy_editing import PolicyEditor, PolicyPage, PolicyReport, PolicyText
from mansard.domain.imports.policies import MAX_PAGE_BYTES, read_page

router = APIRouter(prefix="/api/policies", tags=["policies"])


class PolicyEdit(PolicyText):
    revision: str | None = None


@router.get("")
def list_policies(agency: TheAgency, caller: Staff) -> list[PolicyPage]:
    return agency.service(PolicyEditor).pages()


@router.post("", status_code=201)
def create_policy(text: PolicyText, agency: TheAgency, caller: Staff) -> PolicyPage:
    """A page named after its title."""
    return agency.service(PolicyEditor).create(text)


@router.post("/upload")
def upload_policy(file: UploadFile, agency: TheAgency, caller: Staff) -> PolicyReport:
    """One Markdown or text file of up to 2 MB, as `mansard import policies` reads it."""
    page = read_page(file.filename or "", file.file.read(MAX_PAGE_BYTES + 1))
    return agency.service(PolicyEditor).take([page])


@router.put("/{slug}")
def edit_policy(slug: str, edit: PolicyEdit, agency: TheAgency, caller: Staff) -> PolicyPage:
    """Importing its file again leaves an edited page alone."""
    return agency.service(PolicyEditor).edit(slug, edit, edit.revision)


@router.delete("/{slug}/edits")
def give_back_policy(slug: str, agency: TheAgency, caller: Staff) -> PolicyPage:
    """Give an edited page back to its file."""
    return agency.service(PolicyEditor).give_back(slug)


@router.delete("/{slug}", status_code=204)
def delete_policy(slug: str, agency: TheAgency, caller: Staff) -> None:
    agency.service(PolicyEditor).delete(slug)
