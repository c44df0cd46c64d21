"""Files of reviews. They can be far larger than memory, so they are read in pieces."""

from collections.abc import Iterator
from typing import IO

from plyproof.model.errors import DocumentError
from plyproof.model.records import is_json, json_records

# No JSON value holds these bytes.
_SEAMS = (b"}\n{", b"}\r\n{")
PIECE_BYTES = 1 << 20
_HEAD_BYTES = 1_024
_MOST_MEGABYTES = 250


def read_records(file: IO[bytes]) -> Iterator[str]:
    unread = bytearray(file.read(_HEAD_BYTES))
    # Noise has seams too, and an endless stream of it must reach the limit.
    seams = _SEAMS if is_json(bytes(unread)) else ()
    while piece := file.read(PIECE_BYTES):
        searched = max(0, len(unread) - 3)  # A seam may straddle two pieces.
        unread += piece
        if end := max((unread.rfind(seam, searched) for seam in seams), default=-1) + 1:
            yield from json_records(bytes(unread[:end]))
            del unread[:end]
        if len(unread) > _MOST_MEGABYTES * 1_000_000:
            raise DocumentError(
                f"A file of over {_MOST_MEGABYTES} MB must hold one review a line, in UTF-8."
            )
    yield from json_records(bytes(unread))
