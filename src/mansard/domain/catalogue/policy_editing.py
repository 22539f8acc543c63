"""Changing policy pages, by hand or from files. A page that staff have edited is not overwritten by its file."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints
from sqlalchemy import Connection, Row, delete, select, update

from mansard.domain.agency import Agency
from mansard.domain.catalogue.policies import Policies, Policy
from mansard.domain.catalogue.tables import policies
from mansard.domain.knowledge.passages import policy_passages
from mansard.domain.submissions.locking import require_writable
from mansard.domain.values import Text
from mansard.errors import BadInputError, ConflictError, NotFoundError
from mansard.language.text import words
from mansard.storage.locks import take_turns

_LONGEST_SLUG = 80
_ADDING = "new policy pages"


class PolicyReport(BaseModel):
    imported: int = 0
    updated: int = 0
    unchanged: int = 0
    kept_edits: list[str] = Field(default_factory=list, description="Pages that differ from their file, and stay so")


class PolicyText(BaseModel):
    title: Annotated[Text, StringConstraints(min_length=1, max_length=200)]
    markdown: Annotated[Text, StringConstraints(min_length=1)]


class PolicySection(BaseModel):
    chunk_id: str
    heading: str
    text: str


class PolicyPage(Policy):
    sections: list[PolicySection] = Field(description="As the desk reads and cites them")
    is_edited: bool = Field(description="It came from a file, and has been edited since")
    revision: str = Field(description="Send it with an edit, so that someone else's is not overwritten")
    updated_at: datetime


class PolicyEditor:
    def __init__(self, agency: Agency) -> None:
        self._settings = agency.settings
        self._db = agency.db
        self._policies = agency.service(Policies)

    def pages(self) -> list[PolicyPage]:
        with self._db.read() as connection:
            return [_page(row) for row in connection.execute(select(policies).order_by(policies.c.slug))]

    def take(self, pages: Sequence[Policy]) -> PolicyReport:
        """Save pages that were read from files, all in one transaction."""
        require_writable(self._settings)
        report = PolicyReport()
        with self._db.write() as connection:
            take_turns(connection, _ADDING)
            stored = {row.slug: row for row in connection.execute(select(policies).with_for_update())}
            for page in pages:
                row = stored.get(page.slug)
                if row is None:
                    report.imported += 1
                    self._policies.save([page], connection)
                elif _policy(row) == page:
                    report.unchanged += 1
                elif _is_edited(row):
                    report.unchanged += 1
                    report.kept_edits.append(page.slug)
                else:
                    report.updated += 1
                    self._policies.save([page], connection)
                _set_file_version(connection, page.slug, page.model_dump())
        return report

    def create(self, text: PolicyText) -> PolicyPage:
        require_writable(self._settings)
        slug = "-".join(words(text.title))[:_LONGEST_SLUG].rstrip("-")
        if not slug:
            raise BadInputError("Give the page a title with letters or digits: citations use it")
        with self._db.write() as connection:
            take_turns(connection, _ADDING)
            if connection.scalar(select(policies.c.slug).where(policies.c.slug == slug)):
                raise ConflictError(f"There is a page called {slug!r} already")
            return self._write(connection, slug, text, None)

    def edit(self, slug: str, text: PolicyText, revision: str | None) -> PolicyPage:
        require_writable(self._settings)
        with self._db.write() as connection:
            row = _locked(connection, slug)
            if revision and revision != _revision(row):
                raise ConflictError("Someone has changed this page since you opened it. Copy your text and reload")
            return self._write(connection, slug, text, row.file_version)

    def give_back(self, slug: str) -> PolicyPage:
        """The page becomes what its file last said, and follows the file again."""
        require_writable(self._settings)
        with self._db.write() as connection:
            row = _locked(connection, slug)
            if not row.file_version:
                raise ConflictError("This page does not come from a file")
            self._policies.save([Policy.model_validate(row.file_version)], connection)
            return _page(_locked(connection, slug))

    def delete(self, slug: str) -> None:
        require_writable(self._settings)
        with self._db.write() as connection:
            connection.execute(delete(policies).where(policies.c.slug == _locked(connection, slug).slug))

    def _write(self, connection: Connection, slug: str, text: PolicyText, file_version: Any) -> PolicyPage:
        markdown = "\n".join(text.markdown.splitlines()).strip()
        if not (markdown and text.title.strip()):
            raise BadInputError("A page needs a title and some text")
        self._policies.save([Policy(slug=slug, title=text.title.strip(), markdown=f"{markdown}\n")], connection)
        # An empty version marks a page as written by hand, which a file of the same name does not replace either.
        _set_file_version(connection, slug, file_version or {})
        return _page(_locked(connection, slug))


def _locked(connection: Connection, slug: str) -> Row[Any]:
    row = connection.execute(select(policies).where(policies.c.slug == slug).with_for_update()).first()
    if row is None:
        raise NotFoundError("No such policy page")
    return row


def _set_file_version(connection: Connection, slug: str, version: dict[str, Any]) -> None:
    connection.execute(update(policies).where(policies.c.slug == slug).values(file_version=version))


def _policy(row: Row[Any]) -> Policy:
    return Policy.model_validate(row, from_attributes=True)


def _is_edited(row: Row[Any]) -> bool:
    return row.file_version is not None and bool(row.file_version != _policy(row).model_dump())


def _revision(row: Row[Any]) -> str:
    return hashlib.sha256(_policy(row).model_dump_json().encode()).hexdigest()[:16]


def _page(row: Row[Any]) -> PolicyPage:
    policy = _policy(row)
    return PolicyPage(
        **policy.model_dump(),
        sections=[PolicySection.model_validate(passage, from_attributes=True) for passage in policy_passages(policy)],
        is_edited=bool(row.file_version) and _is_edited(row),
        revision=_revision(row),
        updated_at=row.updated_at,
    )
