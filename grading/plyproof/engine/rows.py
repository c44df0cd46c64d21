"""A result as a row of a search cache. One changed digit in it would change a digest unseen."""

from zlib import crc32

import msgspec
from msgspec.structs import asdict

from plyproof.engine.search import Result, Search


class Row(Result, frozen=True):
    """Still a result in JSON, so that a release without checksums can share the cache."""

    checksum: int


def row_of(result: Result) -> Row:
    return Row(**asdict(result), checksum=_checksum(result))


def write_row(result: Result) -> str:
    return msgspec.json.encode(row_of(result)).decode()


def read_row(search: Search, text: bytes | str) -> Result | None:
    """None unless the row is of this search, and has a checksum that holds."""
    try:
        row = msgspec.json.decode(text, type=Row)
    except (msgspec.DecodeError, UnicodeError):
        return None
    result = Result(row.fen, row.moves, row.chess960, row.nodes, row.multipv, row.lines)
    return result if row.search == search and row.checksum == _checksum(result) else None


def _checksum(result: Result) -> int:
    """Of the values and not of the text, which the page may spell anew."""
    return crc32(msgspec.json.encode(result))
