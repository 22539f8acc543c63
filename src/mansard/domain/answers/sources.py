"""A cited saved answer, among the others of its listing."""

from mansard.domain.agency import Agency
from mansard.domain.answers.records import GENERAL
from mansard.domain.answers.store import SavedAnswers
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.knowledge.sources import SourceDocument
from mansard.errors import NotFoundError


def find_saved_source(agency: Agency, chunk_id: str) -> SourceDocument:
    """Of a published listing, or a general one."""
    document, _, answer_id = chunk_id.rpartition("#")
    listing = None if document == GENERAL else agency.service(Catalogue).published(document)
    answers = agency.service(SavedAnswers).of(listing.id if listing else None) if listing or document == GENERAL else []
    for saved in answers:
        if saved.id == answer_id:
            title = f"{listing.title}: answers from our team" if listing else "Answers from our team"
            passages = [other.passage() for other in answers]
            return SourceDocument(chunk_id=saved.chunk_id, title=title, text=saved.text, fields=[], passages=passages)
    raise NotFoundError(f"There is no source {chunk_id}")
