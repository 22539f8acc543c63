"""A PostgreSQL database that lasts for one eval or test, so that neither touches real data."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from mansard.errors import BadInputError, UnavailableError, import_extra


@contextmanager
def scratch_database(server: str, copy_of: str | None = None) -> Iterator[str]:
    """The address of a new database beside the one given: empty, or a copy of one that nobody has open."""
    psycopg = import_extra("psycopg", "postgres")
    try:
        url = make_url(server).set(drivername="postgresql")
    except ArgumentError as error:
        raise BadInputError("A PostgreSQL address looks like postgresql://user:password@host/database") from error

    def run(statement: str) -> None:
        with psycopg.connect(url.render_as_string(hide_password=False), autocommit=True) as connection:
            connection.execute(statement)

    name = f"mansard_scratch_{secrets.token_hex(6)}"
    try:
        run(f'CREATE DATABASE {name} TEMPLATE "{make_url(copy_of).database if copy_of else "template1"}"')
    except psycopg.Error as error:
        raise UnavailableError(f"A scratch database cannot be created: {str(error).splitlines()[0]}") from error
    try:
        yield url.set(database=name).render_as_string(hide_password=False)
    finally:
        run(f"DROP DATABASE {name} WITH (FORCE)")
