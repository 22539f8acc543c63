"""Stored chats. Every query here is limited to the caller's own."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select, update

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.chats.languages import mirrored_language
from mansard.domain.chats.records import ChatSummary, ChatView, Message
from mansard.domain.chats.tables import chat_messages, chats
from mansard.domain.drafts.draft import Bench
from mansard.domain.drafts.showing import draft_view, working_title
from mansard.errors import NotFoundError
from mansard.storage.attempts import stable_id
from mansard.storage.files import Files, StoredFile
from mansard.storage.schema import now

LISTED_CHATS = 200
_MESSAGE_VERSION = 1


@dataclass
class OpenChat:
    """A chat inside a transaction that holds its lock."""

    id: str
    bench: Bench
    connection: Connection

    def append(self, message: Message) -> int:
        data = {"version": _MESSAGE_VERSION, **message.model_dump(mode="json")}
        added = insert(chat_messages).values(chat_id=self.id, audio_id=message.audio_id, data=data)
        number: int = self.connection.execute(added.returning(chat_messages.c.number)).scalar_one()
        return number

    def hear(self, message: Message) -> int:
        """A broker's message, whose language the replies then mirror."""
        self.bench.language = mirrored_language(message.text, self.bench.language, is_first=not self.last(1))
        return self.append(message)

    def last(self, count: int) -> dict[int, Message]:
        return _messages(self.connection, self.id, count)


class Chats:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._files = Files(agency.db)

    def start(self, caller: Caller, session: str | None = None) -> str:
        """A new chat, or the one that the caller already has under this session."""
        chat_id = stable_id("chat")
        bench = Bench().model_dump(mode="json")
        added = self._db.insert(chats).values(
            id=chat_id, key_id=caller.key_id, session=session, title="", status="draft", bench=bench, updated_at=now()
        )
        with self._db.write() as connection:
            connection.execute(added.on_conflict_do_nothing())
            if session is None:
                return chat_id
            same = select(chats.c.id).where(chats.c.key_id == caller.key_id, chats.c.session == session)
            return str(connection.execute(same).scalar_one())

    def find(self, caller: Caller, conversation_id: str) -> str | None:
        """The chat that a tool's conversation id stands for: the chat's own id, or a client's session."""
        named = (chats.c.id == conversation_id) | (chats.c.session == conversation_id)
        with self._db.read() as connection:
            found: str | None = connection.scalar(select(chats.c.id).where(chats.c.key_id == caller.key_id, named))
        return found

    def all(self, caller: Caller) -> list[ChatSummary]:
        """Latest first."""
        query = (
            select(chats.c.id, chats.c.title, chats.c.status, chats.c.updated_at)
            .where(chats.c.key_id == caller.key_id)
            .order_by(chats.c.updated_at.desc())
            .limit(LISTED_CHATS)
        )
        with self._db.read() as connection:
            return [ChatSummary.model_validate(row, from_attributes=True) for row in connection.execute(query)]

    def bench(self, caller: Caller, chat_id: str) -> Bench:
        with self._db.read() as connection:
            return _bench(connection.scalar(select(chats.c.bench).where(_own(caller, chat_id))))

    def view(self, caller: Caller, chat_id: str) -> ChatView:
        with self._db.read() as connection:
            row = connection.execute(select(chats).where(_own(caller, chat_id))).first()
            if row is None:
                raise NotFoundError("No such chat")
            messages = list(_messages(connection, chat_id, None).values())
        bench = _bench(row.bench)
        summary = ChatSummary.model_validate(row, from_attributes=True).model_dump()
        return ChatView(**summary, messages=messages, draft=draft_view(bench), preview_hash=bench.previewed)

    @contextmanager
    def editing(self, caller: Caller, chat_id: str) -> Iterator[OpenChat]:
        """Changes to the bench commit together with whatever else uses the chat's connection."""
        with self._db.write() as connection:
            stored = connection.scalar(select(chats.c.bench).where(_own(caller, chat_id)).with_for_update())
            chat = OpenChat(chat_id, _bench(stored), connection)
            yield chat
            bench = chat.bench
            values = {
                "bench": bench.model_dump(mode="json", exclude_none=True),
                "status": "completed" if bench.last_listing_id and not bench.drafts else "draft",
                "updated_at": now(),
            }
            if bench.draft:
                values["title"] = working_title(bench.draft, bench.language)
            connection.execute(update(chats).where(chats.c.id == chat_id).values(values))

    def delete(self, caller: Caller, chat_id: str) -> None:
        """With its drafts and voice notes. The listings that it created stay."""
        with self._db.write() as connection:
            _bench(connection.scalar(select(chats.c.bench).where(_own(caller, chat_id)).with_for_update()))
            notes = select(chat_messages.c.audio_id).where(chat_messages.c.chat_id == chat_id)
            for audio_id in filter(None, connection.scalars(notes).all()):
                self._files.delete(audio_id, connection)
            connection.execute(delete(chats).where(chats.c.id == chat_id))

    def audio(self, caller: Caller, chat_id: str, audio_id: str) -> StoredFile:
        query = (
            select(chat_messages.c.audio_id)
            .join(chats)
            .where(_own(caller, chat_id), chat_messages.c.audio_id == audio_id.replace("\0", ""))
        )
        with self._db.read() as connection:
            if connection.scalar(query) is None:
                raise NotFoundError("No such voice note")
        return self._files.get(audio_id)


def _own(caller: Caller, chat_id: str) -> ColumnElement[bool]:
    return and_(chats.c.id == chat_id.replace("\0", "?"), chats.c.key_id == caller.key_id)


def _bench(stored: object) -> Bench:
    if stored is None:
        raise NotFoundError("No such chat")
    return Bench.model_validate(stored)


def _messages(connection: Connection, chat_id: str, count: int | None) -> dict[int, Message]:
    """The last ones by number, oldest first."""
    query = select(chat_messages).where(chat_messages.c.chat_id == chat_id).order_by(chat_messages.c.number.desc())
    rows = connection.execute(query.limit(count)).all()
    return {row.number: Message.model_validate(row.data) for row in reversed(rows)}
