from sqlalchemy import JSON, Column, Integer, String, Table

from mansard.storage.schema import metadata

# Each `document` is a record of records.py, with a version.
locations = Table(
    "master_locations",
    metadata,
    Column("id", String, primary_key=True),
    Column("document", JSON, nullable=False),
)

projects = Table(
    "master_projects",
    metadata,
    Column("id", String, primary_key=True),
    Column("revision", Integer, nullable=False, index=True),
    Column("document", JSON, nullable=False),
)

towers = Table(
    "master_towers",
    metadata,
    Column("id", String, primary_key=True),
    Column("project_id", String, nullable=False, index=True),
    Column("document", JSON, nullable=False),
)

units = Table(
    "master_units",
    metadata,
    Column("id", String, primary_key=True),
    Column("project_id", String, nullable=False, index=True),
    Column("tower_id", String, nullable=False),
    Column("number_key", String, nullable=False),
    Column("document", JSON, nullable=False),
)

reference_lists = Table(
    "master_lists",
    metadata,
    Column("id", String, primary_key=True),
    Column("document", JSON, nullable=False),
)

# One row, raised by every write, by which each process learns that its index of names is out of date.
revisions = Table(
    "master_revisions",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("revision", Integer, nullable=False),
)
