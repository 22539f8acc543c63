"""What a citation points at."""

from typing import Annotated

from fastapi import APIRouter, Path

from mansard.api.auth import TheAgency, Visitor
from mansard.domain.answers.records import answer_id_in
from mansard.domain.answers.sources import find_saved_source
from mansard.domain.knowledge.sources import SourceDocument, find_source

router = APIRouter(tags=["sources"])


@router.get("/sources/{id:path}")
def get_source(chunk_id: Annotated[str, Path(alias="id")], caller: Visitor, agency: TheAgency) -> SourceDocument:
    """A passage (`HH-1001#s5`, `policy:pets#dogs-and-cats`) or field (`HH-1001#price`). Write `#` as `%23`."""
    if answer_id_in(chunk_id):
        return find_saved_source(agency, chunk_id)
    return find_source(agency, chunk_id)
