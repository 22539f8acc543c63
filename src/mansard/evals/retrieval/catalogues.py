"""Golden catalogues: listings and policies, each with the questions asked of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.policies import Policies, Policy
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.knowledge import Knowledge
from mansard.errors import BadInputError
from mansard.evals.harness import Case, Strict, load_cases, scratch_agency
from mansard.inference.progress import progress_bars
from mansard.settings import Settings

_GOLDEN = Path(__file__).with_name("golden")


class Document(Strict):
    """A listing's description, or under `policy` a page's Markdown."""

    listing: str | None = None
    policy: str | None = None
    text: str
    answered: dict[str, str]
    """Words of a passage, and the questions that it answers, parted by `|`."""
    unanswered: str


class GoldenQuestion(Case):
    question: str
    listing_id: str | None
    answer: str | None

    def is_answered_by(self, text: str) -> bool:
        return self.answer is not None and self.answer in text


def catalogue_files(folder: Path | None = None) -> list[Path]:
    if files := sorted((folder or _GOLDEN).glob("*.yaml")):
        return files
    raise BadInputError(f"{folder} holds no golden catalogue")


def golden_questions(path: Path) -> list[GoldenQuestion]:
    documents = load_cases(path, Document)
    listing_ids = [document.listing for document in documents if document.listing]
    questions: list[GoldenQuestion] = []
    for document in documents:
        for answer, asked in [*document.answered.items(), (None, document.unanswered)]:
            for question in filter(None, map(str.strip, asked.split("|"))):
                # Policies are asked about both with and without a listing in view.
                beside = listing_ids[0] if listing_ids and len(questions) % 2 else None
                name, listing_id = f"{path.stem}-{len(questions) + 1}", document.listing or beside
                questions.append(GoldenQuestion(id=name, question=question, listing_id=listing_id, answer=answer))
    return questions


@contextmanager
def open_catalogue(settings: Settings, path: Path) -> Iterator[Knowledge]:
    documents = load_cases(path, Document)
    with scratch_agency(settings) as agency:
        agency.service(Catalogue).save(
            Listing(id=each.listing, title=each.listing, offer_type="rent", currency="EUR", description=each.text)
            for each in documents
            if each.listing
        )
        agency.service(Policies).save(
            Policy(slug=each.policy.lower(), title=each.policy, markdown=each.text) for each in documents if each.policy
        )
        with progress_bars() as progress:
            agency.service(Knowledge).prepare(progress)
        yield agency.service(Knowledge)
