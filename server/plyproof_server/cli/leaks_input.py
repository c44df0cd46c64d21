"""What `plyproof leaks` reads: PGN, review documents, or the page's library export."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

import msgspec

from plyproof import Game, PlyproofError, Refusal, Review, decode_review
from plyproof.errors import DocumentError
from plyproof.leaks.players import name_key
from plyproof.pgn import read_games
from plyproof.pgn.refusal import printable
from plyproof_server.cli.files import read_file

_JSON = re.compile(rb'\s*(\[\s*)?\{\s*"')
# One document a line, or pretty-printed ones, whose inner braces are indented.
_DOCUMENT_START = re.compile(rb"\n(?=\{)")
_LIBRARY_FORMAT = 1
_MAX_JSON_BYTES = 1 << 30


class _Line(msgspec.Struct):
    """A line of a library export has a type; a review document has none."""

    type: str | None = None
    format: int | None = None
    review: msgspec.Raw = msgspec.Raw(b"null")


def read_sources(file: BinaryIO) -> Iterator[Game | Review | str]:
    """Each game or review in the file, or why it cannot be read."""
    data = read_file(file)
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    start = _JSON.match(_utf8(data[:1024], is_utf16))
    if start is None:
        yield from (
            each.message if isinstance(each, Refusal) else each for each in read_games(data)
        )
        return
    # Reviews are far larger than their games, so the limit on PGN does not hold for them.
    data += file.read(_MAX_JSON_BYTES)
    if len(data) > _MAX_JSON_BYTES:
        raise DocumentError("The file holds over 1 GB of reviews. Split it between lines.")
    data = _utf8(data, is_utf16).strip()
    number = 0
    for document in _array(data) if start[1] else _DOCUMENT_START.split(data):
        try:
            found: Review | str | None = _review_in(document)
        except _NewerLibraryError:
            raise
        except PlyproofError as error:
            found = f"Review {number + 1}: {printable(str(error), 400)}"
        if found is not None:
            number += 1
            yield found


class _NewerLibraryError(DocumentError):
    """None of such a file's lines can be relied on."""


def identity_of(game: Game) -> object:
    """As in the page's library: the same moves by the same players on the same day."""
    date = re.sub(r"\D", "", game.tags.get("UTCDate", "")) or game.tags.get("Date", "")
    names = tuple(name_key(game.tags.get(side, "?")) for side in ("White", "Black"))
    return game.fen, game.chess960, game.moves, names, re.sub(r"\D", "", date)


def _review_in(document: bytes) -> Review | None:
    try:
        line = msgspec.json.decode(document, type=_Line)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DocumentError(f"This is not a review document: {error}.") from error
    if line.type is None:
        return decode_review(document)
    if line.type == "library" and line.format != _LIBRARY_FORMAT:
        raise _NewerLibraryError(
            f"This library has format {line.format}; "
            f"this version of Plyproof reads format {_LIBRARY_FORMAT}."
        )
    review = bytes(line.review)
    return decode_review(review) if line.type == "entry" and review != b"null" else None


def _array(data: bytes) -> list[bytes]:
    try:
        return [bytes(each) for each in msgspec.json.decode(data, type=list[msgspec.Raw])]
    except (msgspec.DecodeError, RecursionError) as error:
        raise DocumentError(f"This is not a list of review documents: {error}.") from error


def _utf8(data: bytes, is_utf16: bool) -> bytes:
    """Windows PowerShell saves a command's output as UTF-16."""
    if is_utf16:
        return data.decode("utf-16", errors="replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)
