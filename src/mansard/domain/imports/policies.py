"""Policy pages from Markdown files."""

import re
from pathlib import Path

from mansard.domain.agency import Agency
from mansard.domain.catalogue.policies import Policy
from mansard.domain.catalogue.policy_editing import PolicyEditor, PolicyReport
from mansard.domain.imports.files import MEGABYTE, read_file
from mansard.errors import BadInputError, TooLargeError
from mansard.language.text import decode, words

MAX_PAGE_BYTES = 2 * MEGABYTE
_SUFFIXES = (".md", ".markdown")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:).*?\n---\n", re.S)
_TITLE = re.compile(r"^# +(.+)$", re.M)


def import_policies(agency: Agency, source: Path) -> PolicyReport:
    return agency.service(PolicyEditor).take(read_policies(source))


def read_policies(source: Path) -> list[Policy]:
    """The pages in a folder and its subfolders, or one page."""
    if not source.exists():
        raise BadInputError(f"There is no folder {source}")
    paths = [source] if source.is_file() else sorted(source.rglob("*"))
    pages: dict[str, Policy] = {}
    for path in paths:
        is_hidden = any(part.startswith(".") for part in path.relative_to(source).parts)
        if path.suffix.lower() in _SUFFIXES and path.is_file() and not is_hidden:
            page = read_page(path.name, read_file(path, MAX_PAGE_BYTES))
            if page.slug in pages:
                raise BadInputError(f"Two files would both be the policy {page.slug!r}: rename {path}")
            pages[page.slug] = page
    if not pages:
        raise BadInputError(f"No Markdown pages (.md) in {source}")
    return list(pages.values())


def read_page(file_name: str, content: bytes) -> Policy:
    path = Path(file_name)
    if path.suffix.lower() not in _SUFFIXES:
        raise BadInputError(f"{file_name} is not a policy page. Save it as one of: {', '.join(_SUFFIXES)}")
    if len(content) > MAX_PAGE_BYTES:
        raise TooLargeError(f"{file_name} is larger than {MAX_PAGE_BYTES // MEGABYTE} MB")
    slug = "_".join("-".join(words(part)) for part in path.stem.split("_"))
    if not slug:
        raise BadInputError(f"Give {path} a name with letters or digits: citations use it")
    text = "\n".join(decode(content).splitlines()) + "\n"
    markdown = _FRONT_MATTER.sub("", text).strip() + "\n"
    heading = _TITLE.search(markdown)
    title = heading[1].strip(" #") if heading else re.sub(r"[-_]", " ", path.stem).capitalize()
    return Policy(slug=slug, title=title, markdown=markdown)
