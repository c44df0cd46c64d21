"""What `plyproof leaks` reads: PGN, review documents, or the page's library export."""

import codecs
import re
from collections.abc import Iterable, Sequence
from typing import BinaryIO

import msgspec

from plyproof import Game, PlyproofError, Refusal, Review, decode_review
from plyproof.bridge.library import LibraryFormatError, check_export_format
from plyproof.insights.advice import counted
from plyproof.insights.players import name_key
from plyproof.model.errors import DocumentError
from plyproof.pgn import read_games
from plyproof.pgn.refusal import printable
from plyproof_server.cli.files import read_file

_JSON = re.compile(rb'\s*(\[\s*)?\{\s*"')
# One document a line, or pretty-printed ones, whose inner braces are indented.
_DOCUMENT_START = re.compile(rb"\n(?=\{)")
_MAX_JSON_BYTES = 1 << 30


class _Line(msgspec.Struct):
    """A line of a library export has a type; a review document has none."""

    type: str | None = None
    format: int | None = None
    records: int = 0
    name: str = ""
    aliases: tuple[str, ...] = ()
    review: msgspec.Raw = msgspec.Raw(b"null")


class Sources(msgspec.Struct):
    items: list[Game | Review | str] = []
    """Each game or review in the file, or why it cannot be read."""
    players: list[tuple[str, ...]] = []
    """The names of each player in a library export."""

    def with_aliases(self, names: Sequence[str]) -> tuple[str, ...]:
        keys = set(map(name_key, names))
        meant = [player for player in self.players if keys & set(map(name_key, player))]
        return (*names, *(name for player in meant for name in player))


def read_sources(file: BinaryIO) -> Sources:
    data = read_file(file)
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    start = _JSON.match(_utf8(data[:1024], is_utf16))
    if start is None:
        return Sources([x.message if isinstance(x, Refusal) else x for x in read_games(data)])
    # Reviews are far larger than their games, so the limit on PGN does not hold for them.
    data += file.read(_MAX_JSON_BYTES)
    if len(data) > _MAX_JSON_BYTES:
        raise DocumentError("The file holds over 1 GB of reviews. Split it between lines.")
    data = _utf8(data, is_utf16).strip()
    return _sources_in(_array(data) if start[1] else _DOCUMENT_START.split(data))


def identity_of(game: Game) -> object:
    """As in the page's library: the same moves by the same players on the same day."""
    date = re.sub(r"\D", "", game.tags.get("UTCDate", "")) or game.tags.get("Date", "")
    names = tuple(name_key(game.tags.get(side, "?")) for side in ("White", "Black"))
    return game.fen, game.chess960, game.moves, names, re.sub(r"\D", "", date)


def _sources_in(documents: Iterable[bytes]) -> Sources:
    found, owed = Sources(), 0
    for document in documents:
        owed -= 1
        try:
            line = _line_of(document)
            if line.type is None:
                found.items.append(decode_review(document))
            elif line.type == "library":
                owed = line.records
            elif line.type == "player":
                found.players.append((line.name, *line.aliases))
            elif line.type == "entry" and (review := bytes(line.review)) != b"null":
                found.items.append(decode_review(review))
        except LibraryFormatError:
            raise
        except PlyproofError as error:
            found.items.append(f"Review {len(found.items) + 1}: {printable(str(error), 400)}")
    if owed > 0:
        found.items.append(f"The library is cut short: it lacks {counted(owed, 'record')}.")
    return found


def _line_of(document: bytes) -> _Line:
    try:
        line = msgspec.json.decode(document, type=_Line)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DocumentError(f"This is not a review document: {error}.") from error
    if line.type == "library":
        check_export_format(line.format)
    return line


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
