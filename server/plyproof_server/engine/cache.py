"""Search results on disk. A search is a pure function, so an entry never goes stale."""

import sqlite3
from pathlib import Path

import platformdirs

from plyproof import PlyproofError, Result, Search
from plyproof.engine.nnue import ENGINE_ID
from plyproof.engine.rows import read_row, write_row
from plyproof.engine.search import search_key

_SCHEMA = """CREATE TABLE IF NOT EXISTS results (
    engine TEXT, search TEXT, result BLOB NOT NULL, PRIMARY KEY (engine, search)
) WITHOUT ROWID"""
_DAMAGE = ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR")


class CacheError(PlyproofError):
    """The search cache cannot be opened, read or written."""


def default_cache_path() -> Path:
    return platformdirs.user_cache_path("plyproof") / "searches.sqlite"


class SearchCache:
    """A SQLite file that any number of processes can share."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(
                path, timeout=60, isolation_level=None, check_same_thread=False
            )
            self._database.execute("PRAGMA journal_mode = WAL")
            self._database.execute("PRAGMA synchronous = NORMAL")
            self._database.execute(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error

    def get(self, search: Search) -> Result | None:
        """None also for a damaged row, which `put` then replaces."""
        query = "SELECT CAST(result AS BLOB) FROM results WHERE engine = ? AND search = ?"
        try:
            row = self._database.execute(query, (ENGINE_ID, search_key(search))).fetchone()
        except sqlite3.Error as error:
            raise self._failure(error) from error
        return read_row(search, row[0]) if row else None

    def put(self, result: Result) -> None:
        row = (ENGINE_ID, search_key(result), write_row(result).encode())
        try:
            self._database.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", row)
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def close(self) -> None:
        self._database.close()

    def _failure(self, cause: Exception) -> CacheError:
        damaged = getattr(cause, "sqlite_errorname", "").startswith(_DAMAGE)
        mend = "Delete that file" if damaged else "See that its folder is writable and has room"
        return CacheError(
            f"The search cache at {self._path} cannot be used: {cause}. "
            f"{mend}, or review without the cache (--no-cache)."
        )
