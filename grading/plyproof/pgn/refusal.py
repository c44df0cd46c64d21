"""Why one game of a file was not read."""

from typing import Literal

from msgspec import Struct

from plyproof.model.errors import GameError
from plyproof.model.game import Game

Cause = Literal[
    "illegal",
    "ambiguous",
    "unreadable",
    "null_move",
    "numbering",
    "unclosed",
    "position",
    "variant",
    "no_moves",
    "limit",
]


class Refusal(Struct, frozen=True, kw_only=True):
    """A game that cannot be reviewed as it is written."""

    index: int
    """The game's number in its file, from 1."""
    cause: Cause
    message: str
    """Names the game, the move and the cause."""
    tags: dict[str, str]
    partial: Game | None = None
    """The game up to the bad move, if any move came before it."""


class ReadError(GameError):
    """A fault in a game's text, after `plies` moves that were in order."""

    def __init__(self, cause: Cause, message: str, plies: int = 0) -> None:
        super().__init__(message)
        self.cause: Cause = cause
        self.plies = plies


def printable(text: str, limit: int = 60) -> str:
    """A user's words for a message: one short line, with nothing that a terminal would obey."""
    shown = "".join(
        c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text[:limit]
    )
    return shown + "…" if len(text) > limit else shown
