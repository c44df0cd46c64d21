"""Search results on disk. A search is a pure function, so an entry never goes stale."""

import sqlite3
from pathlib import Path

import msgspec
import platformdirs

from plyproof import PlyproofError, Result, Search
from plyproof.engine.nnue import ENGINE_ID
from plyproof.engine.search import search_key

_SCHEMA = """CREATE TABLE IF NOT EXISTS results (
    engine TEXT, search TEXT, result BLOB NOT NULL, PRIMARY KEY (engine, search)
) WITHOUT ROWID"""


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
        query = "SELECT result FROM results WHERE engine = ? AND search = ?"
        try:
            row = self._database.execute(query, (ENGINE_ID, search_key(search))).fetchone()
            return msgspec.json.decode(row[0], type=Result) if row else None
        except (sqlite3.Error, msgspec.DecodeError) as error:
            raise self._failure(error) from error

    def put(self, result: Result) -> None:
        row = (ENGINE_ID, search_key(result), msgspec.json.encode(result))
        try:
            self._database.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?)", row)
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def close(self) -> None:
        self._database.close()

    def _failure(self, cause: Exception) -> CacheError:
        return CacheError(
            f"The search cache at {self._path} cannot be used: {cause}. "
            "Delete that file, or review without the cache (--no-cache)."
        )
