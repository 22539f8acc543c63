"""PostgreSQL's vector extension, and what to do when it cannot be had."""

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from mansard.errors import UnavailableError

_NOT_PERMITTED = "42501"
_OFFERED = text("SELECT installed_version FROM pg_available_extensions WHERE name = 'vector'")


def require_pgvector(connection: Connection) -> None:
    """Create the extension in this database unless it is there."""
    offered = connection.execute(_OFFERED).first()
    if offered and offered.installed_version:
        return
    database = connection.engine.url.database or connection.engine.url.username
    create = f'as a superuser, run: psql -d {database} -c "CREATE EXTENSION vector"'
    if offered is None:
        major = (connection.dialect.server_version_info or ("",))[0]
        raise UnavailableError(
            f"The PostgreSQL server lacks pgvector. Install it there (the package postgresql-{major}-pgvector, "
            f"or the image pgvector/pgvector:pg{major}). Then, {create}"
        )
    try:
        connection.execute(text("CREATE EXTENSION IF NOT EXISTS vector"))
    except DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) != _NOT_PERMITTED:
            raise
        raise UnavailableError(f"This database role may not switch on pgvector. Once, {create}") from error
