"""Invented agencies to measure on: each a folder of `listings.*`, `policies/`, `cases.yaml` and `retrieval.yaml`.

A folder here without listings asks about the demo agency.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from mansard.demo import load_demo
from mansard.domain.agency import Agency
from mansard.domain.imports.listings import import_listings
from mansard.domain.imports.policies import import_policies
from mansard.domain.knowledge import Knowledge
from mansard.errors import BadInputError
from mansard.evals.harness import scratch_agency
from mansard.inference.progress import progress_bars
from mansard.settings import Settings

AGENCIES = Path(__file__).parent
DEMO = AGENCIES / "demo"


def agency_folders(data: Path | None = None) -> list[Path]:
    """The agencies with retrieval questions: the one in a folder, or those under it."""
    root = data or AGENCIES
    if files := [*root.glob("retrieval.yaml")] or sorted(root.glob("*/retrieval.yaml")):
        return [path.parent for path in files]
    raise BadInputError(f"{root} holds no retrieval.yaml")


def load_record(agency: Agency, folder: Path) -> list[str]:
    """Import a folder's listings and policies, and say which rows were left out."""
    feed = next(iter(sorted(folder.glob("listings.*"))), None)
    if feed is None and folder.resolve().parent == AGENCIES.resolve():
        load_demo(agency)
        return []
    if feed is None:
        raise BadInputError(f"{folder} has no listings.json")
    rejected = import_listings(agency, feed).rejected
    if (folder / "policies").is_dir():
        import_policies(agency, folder / "policies")
    return [f"Row {row.row} of {feed.name} was not imported: {row.reason}" for row in rejected]


@contextmanager
def open_agencies(settings: Settings, folders: list[Path]) -> Iterator[dict[str, Agency]]:
    """Scratch agencies by name, ready to search, with one copy of the models between them."""
    agencies: dict[str, Agency] = {}
    with ExitStack() as stack:
        for folder in folders:
            agency = stack.enter_context(scratch_agency(settings))
            load_record(agency, folder)
            if first := next(iter(agencies.values()), None):
                agency.service(Knowledge).models = first.service(Knowledge).models
            with progress_bars() as progress:
                agency.service(Knowledge).prepare(progress)
            agencies[folder.name] = agency
        yield agencies
