"""The conversations, chats and workspaces that belong to someone, and how to read or remove them whole."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, Table, delete, select, tuple_, update

from mansard.agents.investigator.deep.checkpoints import open_saver
from mansard.domain.agency import Agency
from mansard.domain.chats.tables import chat_messages, chats
from mansard.domain.conversations import exchanges
from mansard.domain.outbox.tables import deliveries
from mansard.domain.tickets.tables import ticket_entries, tickets
from mansard.domain.workspaces.tables import workspace_events, workspaces
from mansard.runtime.usage import runs
from mansard.storage.bulk import batches
from mansard.storage.files import files

Selection = tuple[Table, ColumnElement[bool]]
# Of a run only its agent, its time and its cost stay, for the agency's totals.
ANONYMOUS_RUN = {"conversation_id": "", "trace_id": "", "steps": None}


@dataclass
class Holdings:
    # Each is a key id and a conversation id.
    conversations: set[tuple[str, str]] = field(default_factory=set)
    chats: set[str] = field(default_factory=set)
    workspaces: set[str] = field(default_factory=set)

    def selections(self) -> Iterator[Selection]:
        """Dependent rows come before those that they hang on."""
        for pairs in batches(sorted(self.conversations)):
            theirs = tuple_(tickets.c.key_id, tickets.c.conversation_id).in_(pairs)
            for table in (ticket_entries, deliveries):
                yield table, table.c.ticket_id.in_(select(tickets.c.id).where(theirs))
            yield tickets, theirs
            yield exchanges, tuple_(exchanges.c.key_id, exchanges.c.conversation_id).in_(pairs)
        for some in batches(sorted(self.chats)):
            yield files, files.c.id.in_(select(chat_messages.c.audio_id).where(chat_messages.c.chat_id.in_(some)))
            yield chat_messages, chat_messages.c.chat_id.in_(some)
            yield chats, chats.c.id.in_(some)
        for some in batches(sorted(self.workspaces)):
            yield workspace_events, workspace_events.c.workspace_id.in_(some)
            yield workspaces, workspaces.c.id.in_(some)

    @property
    def ids(self) -> set[str]:
        return {conversation_id for _, conversation_id in self.conversations} | self.chats | self.workspaces

    def runs(self) -> Iterator[Selection]:
        for some in batches(sorted(self.ids)):
            yield runs, runs.c.conversation_id.in_(some)

    def remove(self, connection: Connection) -> None:
        for table, condition in self.selections():
            connection.execute(delete(table).where(condition))
        for table, condition in self.runs():
            connection.execute(update(table).where(condition).values(ANONYMOUS_RUN))

    def remove_checkpoints(self, agency: Agency) -> None:
        """First, and outside the transaction: a retry still finds the workspaces that they belong to."""

        async def remove() -> None:
            async with open_saver(agency) as saver:
                for workspace_id in self.workspaces:
                    await saver.adelete_thread(workspace_id)

        if self.workspaces:
            asyncio.run(remove())
