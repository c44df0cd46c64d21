"""Database URLs."""

from pathlib import Path

import sqlalchemy
from sqlalchemy import URL, exc

from plyproof.model.errors import PlyproofError


class DatabaseError(PlyproofError):
    """The database cannot be opened."""


def parse_url(text: str) -> URL:
    """Error messages leave the text out, as it may hold a password."""
    wanted = "A database URL is sqlite:///path/to/file or postgresql://user@host/name."
    try:
        url = sqlalchemy.make_url(text.strip())
    except (exc.ArgumentError, ValueError) as error:
        raise DatabaseError(wanted) from error
    if "@" in (url.host or ""):
        raise DatabaseError("In a database URL, write a password's @ as %40.")
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql")
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise DatabaseError(wanted)
    return url.set(database=str(Path(url.database or "").expanduser()))
