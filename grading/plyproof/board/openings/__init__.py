"""The opening list: which positions lie along its lines, and which of them have a name."""

from functools import cache
from hashlib import sha256

from plyproof.board.openings.catalogue import CATALOGUE


def position_key(fen: str) -> str:
    """Leaves out the move counters, so that transpositions meet."""
    return sha256(fen.rsplit(" ", 2)[0].encode()).hexdigest()[:12]


def is_listed(fen: str) -> bool:
    return position_key(fen) in _positions()


def opening_name(fen: str) -> tuple[str, str] | None:
    """The ECO code and the name of exactly this position."""
    eco, _, name = _positions().get(position_key(fen), "").partition(" ")
    return (eco, name) if name else None


@cache
def _positions() -> dict[str, str]:
    return {row[:12]: row[13:] for row in CATALOGUE.splitlines()}
