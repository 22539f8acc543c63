"""Conversations, chats and workspaces that nobody has touched for `MANSARD_KEEP_DAYS`."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, func, or_, select

from mansard.domain.agency import Agency
from mansard.domain.chats.tables import chats
from mansard.domain.conversations import exchanges
from mansard.domain.tickets.tables import tickets
from mansard.domain.workspaces.tables import workspaces
from mansard.privacy.holdings import Holdings


def expire_conversations(agency: Agency, moment: datetime) -> None:
    if not agency.settings.keep_days or agency.settings.read_only:
        return
    cutoff = moment - timedelta(days=agency.settings.keep_days)
    with agency.db.read() as connection:
        old = _untouched_since(connection, cutoff)
    old.remove_checkpoints(agency)
    with agency.db.write() as connection:
        _untouched_since(connection, cutoff).remove(connection)


def _untouched_since(connection: Connection, cutoff: datetime) -> Holdings:
    """A conversation stays for as long as it has a ticket that is not closed."""
    spoken, filed = (select(table.c.key_id, table.c.conversation_id) for table in (exchanges, tickets))
    old = spoken.group_by(*spoken.selected_columns).having(func.max(exchanges.c.created_at) < cutoff)
    known = old.union(filed.where(tickets.c.updated_at < cutoff))
    alive = spoken.where(exchanges.c.created_at >= cutoff).union(
        filed.where(or_(tickets.c.status != "closed", tickets.c.updated_at >= cutoff))
    )
    conversations = [{(row[0], row[1]) for row in connection.execute(query)} for query in (known, alive)]
    return Holdings(
        conversations=conversations[0] - conversations[1],
        chats=set(connection.scalars(select(chats.c.id).where(chats.c.updated_at < cutoff))),
        workspaces=set(connection.scalars(select(workspaces.c.id).where(workspaces.c.updated_at < cutoff))),
    )
