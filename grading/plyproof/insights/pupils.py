"""One line about a player, for a coach's overview."""

from collections.abc import Sequence

from msgspec import Struct

from plyproof.engine.score import rounded
from plyproof.insights.leaks import leak_report
from plyproof.insights.progress import Trend, accuracy_trend, in_order
from plyproof.insights.summary import PlayerGame
from plyproof.insights.trends import is_telling


class Standing(Struct, frozen=True, kw_only=True):
    games: int
    score: float | None
    """In percent, of the games that have a result."""
    accuracy: float | None
    """By the rulebook of the last game, as those of others do not compare."""
    trend: Trend
    leak: str | None
    """The costliest that is a pattern."""


def standing_of(games: Sequence[PlayerGame]) -> Standing:
    ordered = in_order(games)
    alike = [game for game in ordered if game.summary.rulebook == ordered[-1].summary.rulebook]
    tenths = [round(10 * (game.side.accuracy or 0)) for game in alike if is_telling(game.side)]
    points = [points for game in games if (points := game.half_points) is not None]
    return Standing(
        games=len(games),
        score=rounded(50 * sum(points), len(points)) if points else None,
        accuracy=rounded(sum(tenths), 10 * len(tenths)) if tenths else None,
        trend=accuracy_trend(tenths),
        leak=next((leak.name for leak in leak_report(games).leaks if leak.pattern), None),
    )
