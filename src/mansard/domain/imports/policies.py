"""Policy pages from Markdown and text files."""

import re
import unicodedata
from pathlib import Path

from mansard.domain.agency import Agency
from mansard.domain.catalogue.policies import Policy
from mansard.domain.catalogue.policy_editing import PolicyEditor, PolicyReport
from mansard.domain.imports.cells import without_controls
from mansard.domain.imports.files import MEGABYTE, read_file
from mansard.domain.imports.plain_pages import to_markdown
from mansard.errors import BadInputError, TooLargeError
from mansard.language.text import decode, words

MAX_PAGE_BYTES = 2 * MEGABYTE
MAX_SLUG_LENGTH = 200
_SUFFIXES = (".md", ".markdown", ".txt", ".text")
_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pdf", ".pages", ".htm", ".html")
_DOCUMENT_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:).*?\n---\n", re.S)
_HEADING = re.compile(r"^#{1,6} +\S", re.M)
_TITLE = re.compile(r"^# +(.+)$", re.M)


def import_policies(agency: Agency, source: Path) -> PolicyReport:
    return agency.service(PolicyEditor).take(read_policies(source))


def read_policies(source: Path) -> list[Policy]:
    """The pages in a folder and its subfolders, or one page."""
    if not source.exists():
        raise BadInputError(f"There is no folder {source}")
    pages: dict[str, Policy] = {}
    for path in _files(source, _SUFFIXES):
        page = read_page(path.name, read_file(path, MAX_PAGE_BYTES))
        if page.slug in pages:
            raise BadInputError(f"Two files would both be the policy {page.slug!r}: rename {path}")
        pages[page.slug] = page
    if not pages:
        raise BadInputError(f"No Markdown (.md) or text (.txt) pages in {source}. Save Word files as plain text")
    return list(pages.values())


def unread_documents(source: Path) -> list[Path]:
    """Word and PDF files and the like, unless a page of the same name was read."""
    read = {path.stem for path in _files(source, _SUFFIXES)}
    return [path for path in _files(source, _DOCUMENTS) if path.stem not in read]


def _files(source: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """Without hidden files, and the "~$" file that Word keeps beside an open one."""
    paths = [source] if source.is_file() else sorted(source.rglob("*"))
    shown = (path for path in paths if not any(part.startswith((".", "~$")) for part in path.relative_to(source).parts))
    return [path for path in shown if path.suffix.lower() in suffixes and path.is_file()]


def read_page(file_name: str, content: bytes) -> Policy:
    path = Path(file_name)
    if path.suffix.lower() not in _SUFFIXES:
        raise BadInputError(f"{file_name} is not a policy page. Save it as one of: {', '.join(_SUFFIXES)}")
    if len(content) > MAX_PAGE_BYTES:
        raise TooLargeError(f"{file_name} is larger than {MAX_PAGE_BYTES // MEGABYTE} MB")
    slug = "_".join("-".join(words(part)) for part in path.stem.split("_"))
    if not slug:
        raise BadInputError(f"Give {path} a name with letters or digits: citations use it")
    if len(slug) > MAX_SLUG_LENGTH:
        raise BadInputError(f"Give the file a name of at most {MAX_SLUG_LENGTH} characters: citations use it")
    if content.startswith(_DOCUMENT_STARTS):
        raise BadInputError(f"{file_name} is a Word or PDF document under another name. Save it as plain text")
    lines = without_controls(decode(content).replace("\r\r\n", "\n").replace("\u00a0", " ")).splitlines()
    text = unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in lines).lstrip()) + "\n"
    markdown = _FRONT_MATTER.sub("", text).strip() + "\n"
    if not markdown.strip():
        raise BadInputError(f"{file_name} is empty")
    if not _HEADING.search(markdown):
        markdown = to_markdown(markdown)
    heading = _TITLE.search(markdown)
    title = heading[1].strip(" #") if heading else re.sub(r"[-_]", " ", path.stem).capitalize()
    return Policy(slug=slug, title=title, markdown=markdown)
