"""A game's time control as a class."""

from typing import Literal

from plyproof.model.game import Game
from plyproof.pgn.clocks import SECOND, first_increment, starting_time

Speed = Literal["bullet", "blitz", "rapid", "classical", "daily", "unknown"]

# Lichess's classes: the seconds that 40 moves may take are under these.
_LIMITS: tuple[tuple[Speed, int], ...] = (("bullet", 180), ("blitz", 480), ("rapid", 1500))
_MOVES = 40


def forty_moves(game: Game) -> int | None:
    """The seconds that a side has for 40 moves. None in a daily game, or without a time control."""
    start = starting_time(game)
    return None if start is None else (start + _MOVES * first_increment(game)) // SECOND


def speed_of(game: Game) -> Speed:
    control, seconds = game.tags.get("TimeControl", "").strip(), forty_moves(game)
    if seconds is None:
        # Chess.com writes `1/86400`. Lichess writes `-`, and says so in the event.
        by_event = "correspondence" in game.tags.get("Event", "").lower()
        return "daily" if by_event or control.startswith("1/") else "unknown"
    return next((speed for speed, limit in _LIMITS if seconds < limit), "classical")
