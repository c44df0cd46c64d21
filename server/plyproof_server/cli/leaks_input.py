"""What `plyproof leaks` reads: PGN, review documents, or the page's library export."""

import re
from collections.abc import Iterable, Sequence
from typing import BinaryIO

import msgspec

from plyproof import Game, PlyproofError, Refusal, Review
from plyproof.insights.advice import counted
from plyproof.model.errors import DocumentError
from plyproof.model.identity import name_key
from plyproof.model.records import json_records, json_text
from plyproof.pgn import read_games
from plyproof.pgn.refusal import printable
from plyproof.review.backup import (
    LibraryFormatError,
    SavedEntry,
    SavedHeader,
    SavedPlayer,
    decode_record,
)
from plyproof_server.cli.files import read_file

_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
_MAX_JSON_BYTES = 1 << 30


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
    if not _JSON.match(json_text(data[:1024])):
        return Sources([x.message if isinstance(x, Refusal) else x for x in read_games(data)])
    # Reviews are far larger than their games, so the limit on PGN does not hold for them.
    data += file.read(_MAX_JSON_BYTES)
    if len(data) > _MAX_JSON_BYTES:
        raise DocumentError("The file holds over 1 GB of reviews. Split it between lines.")
    return _sources_in(json_records(data))


def _sources_in(documents: Iterable[str]) -> Sources:
    found, owed = Sources(), 0
    for document in documents:
        owed -= 1
        try:
            match decode_record(document):
                case SavedHeader(records=records):
                    owed = records
                case SavedPlayer(name=name, aliases=aliases):
                    found.players.append((name, *aliases))
                case (Review() as review) | SavedEntry(review=Review() as review):
                    found.items.append(review)
        except LibraryFormatError:
            raise
        except PlyproofError as error:
            found.items.append(f"Review {len(found.items) + 1}: {printable(str(error), 400)}")
    if owed > 0:
        found.items.append(f"The library is cut short: it lacks {counted(owed, 'record')}.")
    return found
