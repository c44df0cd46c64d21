"""Is it working? A leak's trend, and how often the player takes a game's chances."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from plyproof.explain.standing import WINNING
from plyproof.insights.advice import counted
from plyproof.insights.chance import lead
from plyproof.insights.summary import PlayerGame

FEWEST_GAMES, _FEWEST_ERRORS, _FEWEST_CHANCES = 20, 8, 5
_CHANGE = 2
"""Standard errors."""
TOO_FEW = "Too few games to tell."


class Trend(Struct, frozen=True):
    direction: Literal["better", "worse", "steady", "unknown"]
    text: str


class Skill(Struct, frozen=True):
    id: str
    name: str
    done: int
    chances: int
    text: str


def in_order(games: Sequence[PlayerGame]) -> list[PlayerGame]:
    """Oldest first, and games without a date before all others."""
    return sorted(games, key=lambda game: (game.summary.date or "", game.summary.time, game.number))


def leak_trend(errors: Sequence[int]) -> Trend:
    """`errors` counts the leak's errors in each game that has a date, oldest first."""
    if len(errors) < FEWEST_GAMES or sum(errors) < _FEWEST_ERRORS:
        return Trend("unknown", "Too few games to tell whether it is closing.")
    half = len(errors) // 2
    earlier, later = errors[:half], errors[-half:]
    first = counted(sum(earlier), "error")
    counts = f"{first} in the first {half} games, {sum(later)} in the last {half}."
    change = lead(later, earlier)
    if abs(change) < _CHANGE:
        return Trend("steady", f"No clear change: {counts}")
    return (
        Trend("worse", f"Growing: {counts}")
        if change > 0
        else Trend("better", f"Closing: {counts}")
    )


def accuracy_trend(tenths: Sequence[int]) -> Trend:
    if len(tenths) < FEWEST_GAMES:
        return Trend("unknown", TOO_FEW)
    half = len(tenths) // 2
    earlier, later = tenths[:half], tenths[-half:]
    change, points = lead(later, earlier), abs(sum(later) - sum(earlier)) / (10 * half)
    if abs(change) < _CHANGE:
        return Trend("steady", "Steady.")
    return (
        Trend("better", f"Up {points:.1f}.")
        if change > 0
        else Trend("worse", f"Down {points:.1f}.")
    )


def skills_of(games: Sequence[PlayerGame]) -> tuple[Skill, ...]:
    ended = [game for game in games if game.half_points is not None]
    won = [game.half_points == 2 for game in ended if game.side.highest >= WINNING]
    saved = [game.half_points != 0 for game in ended if game.side.lowest <= 100 - WINNING]
    punished, gifts = (sum(getattr(g.side, name) for g in games) for name in ("punished", "gifts"))
    return (
        _skill("converted", "Won positions converted", sum(won), len(won)),
        _skill("saved", "Lost positions saved", sum(saved), len(saved)),
        _skill("punished", "Opponents' errors punished", punished, gifts),
    )


def _skill(id_: str, name: str, done: int, chances: int) -> Skill:
    share = f"{done:,} of {chances:,}"
    if chances < _FEWEST_CHANCES:
        return Skill(id_, name, done, chances, f"{share}: too few to tell")
    return Skill(id_, name, done, chances, f"{share} ({round(100 * done / chances)}%)")
