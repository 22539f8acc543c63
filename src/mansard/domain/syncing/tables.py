from sqlalchemy import JSON, Column, Double, Integer, String, Table, Text

from mansard.storage.schema import Moment, metadata

sources = Table(
    "feed_sources",
    metadata,
    Column("name", String, primary_key=True),
    Column("mapping", JSON),
    Column("last_run", JSON),
    # The rest is set only for a source that is pulled.
    Column("location", Text),
    Column("every_minutes", Integer),
    Column("options", JSON),
    Column("files_read", JSON),
    Column("checked_at", Moment),
    Column("next_pull_at", Moment),
)

uploads = Table(
    "feed_uploads",
    metadata,
    Column("id", String, primary_key=True),
    Column("file_id", String),
    Column("file_name", String, nullable=False),
    Column("state", String, nullable=False),
    Column("options", JSON, nullable=False),
    Column("step", String),
    Column("share", Double),
    Column("preview", JSON),
    Column("report", JSON),
    Column("error", Text),
    Column("updated_at", Moment, nullable=False),
)
