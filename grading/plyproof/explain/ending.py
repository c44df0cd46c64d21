"""How a game ended: the board first, then the tags."""

from collections.abc import Sequence
from typing import Literal

from plyproof.model.game import Game
from plyproof.model.report import Color, Move

Winner = Color | Literal["draw"] | None
_RESULTS: dict[str, Winner] = {"1-0": "white", "0-1": "black", "1/2-1/2": "draw"}
# Chess.com puts the winner's name first, so only the end of the tag can be trusted.
_ON_TIME = ("time forfeit", "won on time", "timeout vs insufficient material")


def winner_of(game: Game, moves: Sequence[Move]) -> Winner:
    last = moves[-1]
    if last.san.endswith("#"):
        return last.color
    return _RESULTS.get(game.tags.get("Result", ""), "draw" if last.reply is None else None)


def ended_on_time(game: Game, moves: Sequence[Move]) -> bool:
    termination = game.tags.get("Termination", "").strip().lower()
    return termination.endswith(_ON_TIME) and moves[-1].reply is not None
