"""Pages that are read from the database and never fetched: the demo's portals and people's uploads."""

from datetime import timedelta
from urllib.parse import quote

from pydantic import BaseModel
from sqlalchemy import Column, LargeBinary, String, Table, delete, or_, select

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.fetching.addresses import FetchError, parse_url
from mansard.domain.fetching.body import unpack
from mansard.domain.fetching.fetcher import Fetched
from mansard.errors import BadInputError, TooLargeError
from mansard.storage.schema import Moment, metadata, new_id, now

saved_pages = Table(
    "saved_pages",
    metadata,
    Column("url", String, primary_key=True),
    Column("key_id", String, index=True),
    Column("title", String),
    Column("base_url", String),
    Column("content", LargeBinary, nullable=False),
    Column("created_at", Moment, nullable=False),
)

# ".invalid" is reserved, so an upload's address can never be a real site's.
UPLOAD_HOST = "upload.invalid"
UPLOADS_PER_KEY = 20
_UPLOADS_KEPT = timedelta(days=7)


class Portal(BaseModel):
    url: str
    title: str


class SavedPages:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db

    def publish(self, url: str, content: bytes, title: str | None = None) -> None:
        """Serve a page to every key. One with a title is listed among the portals."""
        values = {"content": content, "title": title, "created_at": now()}
        insert = self._db.insert(saved_pages).values(url=_address(url), **values)
        with self._db.write() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=["url"], set_=values))

    def portals(self) -> list[Portal]:
        listed = select(saved_pages.c.url, saved_pages.c.title).where(saved_pages.c.title.is_not(None))
        with self._db.read() as connection:
            return [Portal(url=url, title=title) for url, title in connection.execute(listed.order_by("url"))]

    def upload(self, caller: Caller, name: str, content: bytes, base_url: str | None = None) -> str:
        """Keep a file for one key, and give the address that reads it."""
        try:
            content, base_url = unpack(content), str(parse_url(base_url)) if base_url else None
        except FetchError as error:
            raise (TooLargeError if error.cause == "too_large" else BadInputError)(str(error)) from error
        if not content.strip():
            raise BadInputError("The file is empty")
        url = _address(
            f"https://{UPLOAD_HOST}/{new_id('page')}/{quote(name[-80:].strip('.'), safe='', errors='replace')}"
        )
        own = saved_pages.c.key_id == caller.key_id
        newest = select(saved_pages.c.url).where(own).order_by(saved_pages.c.created_at.desc())
        with self._db.write() as connection:
            expired = saved_pages.c.key_id.is_not(None) & (saved_pages.c.created_at < now() - _UPLOADS_KEPT)
            surplus = own & saved_pages.c.url.not_in(newest.limit(UPLOADS_PER_KEY - 1))
            connection.execute(delete(saved_pages).where(expired | surplus))
            connection.execute(
                saved_pages.insert().values(
                    url=url, key_id=caller.key_id, base_url=base_url, content=content, created_at=now()
                )
            )
        return url

    def get(self, key_id: str, url: str) -> Fetched | None:
        visible = or_(saved_pages.c.key_id.is_(None), saved_pages.c.key_id == key_id)
        with self._db.read() as connection:
            row = connection.execute(select(saved_pages).where(saved_pages.c.url == _address(url), visible)).first()
        if row is None and parse_url(url).host == UPLOAD_HOST:
            raise FetchError("bad_url", "There is no such uploaded file. Upload it again")
        return Fetched(row.base_url or ("" if row.key_id else row.url), row.content) if row else None


def _address(url: str) -> str:
    parsed = parse_url(url)
    return str(parsed.copy_with(raw_path=parsed.raw_path))
