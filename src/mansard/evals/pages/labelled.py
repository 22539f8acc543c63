"""Pages with their right answers, and how an extraction is compared with them."""

import gzip
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote, urlsplit

from pydantic import BaseModel, Field, ValidationError

from mansard.domain.pages import Offer
from mansard.errors import BadInputError, describe_invalid
from mansard.evals.harness import Case


class Label(BaseModel):
    url: str
    price: int | None
    currency: str | None = None
    title: str = ""


class Labels(BaseModel):
    base_url: str
    kind: Literal["results", "detail", "none"]
    offers: list[Label]
    ignore_urls: list[str] = Field(default_factory=list)
    outcome: str | None = None
    needs_scripts: bool = False
    first: dict[str, Any] = Field(default_factory=dict, description="Further fields of the first offer")


class LabelledPage(Case):
    content: bytes
    labels: Labels


@dataclass(frozen=True)
class Comparison:
    right: int
    returned: int
    expected: int
    faults: list[str]


def load_folder(folder: Path) -> list[LabelledPage]:
    """Each NAME.json with its NAME.html or NAME.html.gz."""
    pages = []
    for path in sorted(folder.glob("*.json")):
        plain, packed = path.with_suffix(".html"), path.with_suffix(".html.gz")
        try:
            labels = Labels.model_validate_json(path.read_bytes())
            content = plain.read_bytes() if plain.exists() else gzip.decompress(packed.read_bytes())
        except ValidationError as error:
            raise BadInputError(f"{path}: {describe_invalid(error)}") from error
        except (OSError, EOFError) as error:
            raise BadInputError(f"{path} has no readable {plain.name} or {packed.name} beside it") from error
        pages.append(LabelledPage(id=path.stem, content=content, labels=labels))
    return pages


def compare(offers: list[Offer], labels: Labels) -> Comparison:
    """An offer is right when its address, price and currency all are. A second copy of one is wrong."""
    by_query = any(urlsplit(label.url).query for label in labels.offers)
    waiting = {_address(label.url, by_query): label for label in labels.offers}
    ignored = {_address(url, by_query) for url in labels.ignore_urls} - waiting.keys()
    judged = [offer for offer in offers if _address(offer.url, by_query) not in ignored]
    faults = []
    for offer in judged:
        label = waiting.pop(_address(offer.url, by_query), None)
        if label is None:
            faults.append(f"{offer.url} is not an offer")
        elif offer.price != label.price or (label.price is not None and offer.currency != label.currency):
            faults.append(f"{offer.url} costs {label.price} {label.currency}, not {offer.price} {offer.currency}")
    right = len(judged) - len(faults)
    faults += [f"{label.url} was missed" for label in waiting.values()]
    return Comparison(right, len(judged), len(labels.offers), faults)


def _address(url: str, with_query: bool) -> str:
    parts = urlsplit(url)
    return (
        parts.netloc.removeprefix("www.") + unquote(parts.path).rstrip("/") + (f"?{parts.query}" if with_query else "")
    )
