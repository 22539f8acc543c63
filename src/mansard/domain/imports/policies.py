"""Policy pages from Markdown files."""

import re
from pathlib import Path

from pydantic import BaseModel

from mansard.domain.agency import Agency
from mansard.domain.catalogue.policies import Policies, Policy
from mansard.domain.imports.files import MEGABYTE, read_file
from mansard.errors import BadInputError
from mansard.language.text import decode, words

MAX_PAGE_BYTES = 2 * MEGABYTE
_SUFFIXES = (".md", ".markdown")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:).*?\n---\n", re.S)
_TITLE = re.compile(r"^# +(.+)$", re.M)


class PolicyReport(BaseModel):
    imported: int
    updated: int
    unchanged: int


def import_policies(agency: Agency, source: Path) -> PolicyReport:
    policies = agency.service(Policies)
    stored = {page.slug: page for page in policies.all()}
    pages = read_policies(source)
    changed = [page for page in pages if page != stored.get(page.slug)]
    policies.save(changed)
    updated = sum(page.slug in stored for page in changed)
    return PolicyReport(imported=len(changed) - updated, updated=updated, unchanged=len(pages) - len(changed))


def read_policies(source: Path) -> list[Policy]:
    """The pages in a folder and its subfolders, or one page."""
    if not source.exists():
        raise BadInputError(f"There is no folder {source}")
    paths = [source] if source.is_file() else sorted(source.rglob("*"))
    pages: dict[str, Policy] = {}
    for path in paths:
        is_hidden = any(part.startswith(".") for part in path.relative_to(source).parts)
        if path.suffix.lower() in _SUFFIXES and path.is_file() and not is_hidden:
            page = _read_page(path)
            if page.slug in pages:
                raise BadInputError(f"Two files would both be the policy {page.slug!r}: rename {path}")
            pages[page.slug] = page
    if not pages:
        raise BadInputError(f"No Markdown pages (.md) in {source}")
    return list(pages.values())


def _read_page(path: Path) -> Policy:
    slug = "_".join("-".join(words(part)) for part in path.stem.split("_"))
    if not slug:
        raise BadInputError(f"Give {path} a name with letters or digits: citations use it")
    text = "\n".join(decode(read_file(path, MAX_PAGE_BYTES)).splitlines()) + "\n"
    markdown = _FRONT_MATTER.sub("", text).strip() + "\n"
    heading = _TITLE.search(markdown)
    title = heading[1].strip(" #") if heading else re.sub(r"[-_]", " ", path.stem).capitalize()
    return Policy(slug=slug, title=title, markdown=markdown)
