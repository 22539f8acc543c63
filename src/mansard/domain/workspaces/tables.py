from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, String, Table, Text

from mansard.domain.buildings.store.tables import buildings
from mansard.storage.schema import Moment, metadata

workspaces = Table(
    "workspaces",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", String, nullable=False, index=True),
    Column("by_guest", Boolean, nullable=False),
    Column("title", Text, nullable=False),
    Column("status", String, nullable=False),
    Column("buildings", Integer, nullable=False),
    Column("last_event", Integer, nullable=False),
    Column("lease", String, index=True),
    Column("leased_until", Moment),
    Column("updated_at", Moment, nullable=False),
)
workspace_events = Table(
    "workspace_events",
    metadata,
    Column("workspace_id", String, ForeignKey(workspaces.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("data", JSON, nullable=False),
)
building_memories = Table(
    "building_memories",
    metadata,
    Column("building_id", String, ForeignKey(buildings.c.id, ondelete="CASCADE"), primary_key=True),
    Column("tool", String, primary_key=True),
    Column("language", String, primary_key=True),
    Column("basis", String, nullable=False),
    Column("result", JSON, nullable=False),
)
