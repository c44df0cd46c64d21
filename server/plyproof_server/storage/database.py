"""SQLite or PostgreSQL behind one small door."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

import alembic.command
import alembic.config
import alembic.util
import sqlalchemy
from sqlalchemy import URL, Connection, Engine, Table, delete, exc, func, select
from sqlalchemy.dialects import postgresql, sqlite

from plyproof_server.storage.address import DatabaseError, parse_url
from plyproof_server.storage.tables import fingerprints

_ADVISORY_LOCK = int.from_bytes(b"plyproof")
_DEADLINE_SECONDS = 5
_CONNECTING: dict[str, Any] = {"connect_timeout": _DEADLINE_SECONDS}
_LITTLE_ROOM = 16 << 20
_TRIAL_BYTES = 256 << 10  # more than a long game's share


class Database:
    """Opening it creates it and brings its tables up to date. Threads may share it."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_postgresql = self.url.drivername == "postgresql"
        self._file = Path(self.url.database or "")
        self._writer = threading.Lock()
        self._writes_in_doubt = True
        self._engine = _postgresql(self.url) if self.is_postgresql else _sqlite(self.url)
        try:
            if not self.is_postgresql:
                self._file.parent.mkdir(parents=True, exist_ok=True)
                if self._file.exists() and not self._file.is_file():
                    raise self._failure("it is not a regular file")
            self._migrate()
        except alembic.util.CommandError as error:
            raise self._failure(f"a newer Plyproof has changed its tables ({error})") from error
        except exc.DBAPIError as error:
            hint = ", and its disk is full or nearly so" if self._is_cramped() else ""
            raise self._failure(str(error.orig).strip() + hint) from error
        except OSError as error:
            raise self._failure(str(error)) from error

    def read(self) -> Connection:
        """Use it in a `with`. Each statement stands alone."""
        return self._engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends."""
        # SQLite's own way of waiting for a writer is to sleep, and is not fair.
        turn = nullcontext() if self.is_postgresql else self._writer
        try:
            with turn, self._engine.connect() as connection:
                if self.is_postgresql:
                    connection.execution_options(isolation_level="READ COMMITTED")
                else:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
                connection.commit()
        except exc.DBAPIError:
            self._writes_in_doubt = True
            raise

    def check_writable(self) -> None:
        """Raises what storing a share would. It writes only when there is reason to doubt."""
        if self._writes_in_doubt or self._is_cramped():
            with self.write() as connection:
                key = os.urandom(16)
                insert_new(connection, fingerprints, search=key, lines=os.urandom(_TRIAL_BYTES))
                connection.execute(delete(fingerprints).where(fingerprints.c.search == key))
            self._writes_in_doubt = False

    def libpq_options(self) -> dict[str, Any]:
        """For a pool of psycopg's own. libpq does not read every URL as SQLAlchemy writes it."""
        _, options = self._engine.dialect.create_connect_args(self.url)
        return _CONNECTING | {name: options[name] for name in options if name != "context"}

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        config = alembic.config.Config()
        config.set_main_option("script_location", f"{__package__}:migrations")
        with self.write() as connection:
            if self.is_postgresql:
                # A migration may take long, and so may the wait for another process's.
                connection.exec_driver_sql("SET statement_timeout = 0")
                cast(Any, connection.connection.driver_connection).patience = None
            take_turns(connection)
            config.attributes["connection"] = connection
            alembic.command.upgrade(config, "head")
        if self.is_postgresql:
            self._engine.dispose()  # so that no request gets that patient connection

    def _is_cramped(self) -> bool:
        return not self.is_postgresql and shutil.disk_usage(self._file.parent).free < _LITTLE_ROOM

    def _failure(self, cause: str) -> DatabaseError:
        self.close()
        name = self.url.set(query={}) if self.is_postgresql else self.url.database
        return DatabaseError(f"The database {name} cannot be used: {cause.rstrip('.')}.")


def take_turns(connection: Connection) -> None:
    """Transactions that call this run one at a time from here on, as all do in SQLite."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


def insert_new(connection: Connection, table: Table, **values: object) -> bool:
    """False if a row with that key is already there."""
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    statement = insert(table).on_conflict_do_nothing().returning(*table.primary_key)
    return connection.execute(statement, values).first() is not None


def in_utc(moment: datetime) -> datetime:
    """SQLite forgets the zone, and PostgreSQL answers in the session's."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _postgresql(url: URL) -> Engine:
    from plyproof_server.storage.deadline import ImpatientConnection  # slow to import

    engine = sqlalchemy.create_engine(
        url.set(drivername="postgresql+psycopg"),
        isolation_level="AUTOCOMMIT",
        pool_pre_ping=True,
        pool_size=10,
        max_overflow=0,
        pool_timeout=_DEADLINE_SECONDS,
        hide_parameters=True,
        connect_args=_CONNECTING,
    )

    @sqlalchemy.event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> ImpatientConnection:
        connection = ImpatientConnection.connect(*args, **options)
        # A little over the server's own time-out, which does not cost the connection.
        connection.patience = _DEADLINE_SECONDS + 1
        return connection

    @sqlalchemy.event.listens_for(engine, "connect")
    def configure(connection: sqlalchemy.engine.interfaces.DBAPIConnection, _: object) -> None:
        # A machine that loses power inside a transaction must not hold its locks for hours.
        connection.cursor().execute("SET idle_in_transaction_session_timeout = '60s'")
        connection.cursor().execute(f"SET statement_timeout = '{_DEADLINE_SECONDS}s'")
        connection.commit()

    return engine


def _sqlite(url: URL) -> Engine:
    engine = sqlalchemy.create_engine(
        url,
        pool_size=16,
        max_overflow=-1,
        hide_parameters=True,
        connect_args={"timeout": 30, "isolation_level": None},
    )

    @sqlalchemy.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
