"""How much SQLite does for each thing that a person may wait for. Unlike a time, it is the same on every run."""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import event

from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.catalogue.browsing import CatalogueQuery, browse
from mansard.domain.catalogue.editing import Editor
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.search import Criteria, search_listings
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.inquiries.directory import Directory
from mansard.domain.inquiries.parts import Memory
from mansard.domain.inquiries.reading import read_message
from mansard.domain.submissions.duplicates import likely_duplicates
from mansard.domain.submissions.moderation import Moderation
from mansard.domain.syncing.sources import Sources
from proof.size.questions import Question
from proof.size.searches import Search


def steps_of(agency: Agency, questions: Sequence[Question], searches: Sequence[Search]) -> dict[str, int]:
    listings: list[Listing] = list({question.about.id: question.about for question in questions}.values())
    editor = agency.service(Editor)
    submitted = (one.model_copy(update={"id": f"NEW-{one.id}", "status": Status.PENDING}) for one in listings)
    agency.service(Catalogue).save(submitted)
    tasks: dict[str, Callable[[], object]] = {
        # A new directory each time, as after an edit or a start.
        "reading a question": lambda: [read_message(q.text, Directory(agency).names(), Memory()) for q in questions],
        "a search": lambda: [search_listings(agency, Criteria(**search | {"limit": 1})) for search in searches],
        "a new title": lambda: [editor.edit(OPERATOR, one.id, {"title": f"The {one.title}"}) for one in listings],
        "the duplicate check": lambda: [likely_duplicates(agency, OPERATOR, listing) for listing in listings],
        "the catalogue page": lambda: browse(agency, CatalogueQuery()),
        "the moderation queue": lambda: agency.service(Moderation).queue(OPERATOR),
        "the list of feeds": agency.service(Sources).all,
    }
    return {name: _steps(agency, task) for name, task in tasks.items()}


def _steps(agency: Agency, task: Callable[[], object]) -> int:
    """Instructions of SQLite's virtual machine. A pass over a table or an index takes several for each row."""
    steps = 0

    def count() -> None:
        nonlocal steps
        steps += 1

    def watch(connection: Any, *_: object) -> None:
        connection.set_progress_handler(count, 1)

    event.listen(agency.db.engine, "checkout", watch)
    try:
        task()
    finally:
        event.remove(agency.db.engine, "checkout", watch)
        agency.db.engine.dispose()
    return steps
