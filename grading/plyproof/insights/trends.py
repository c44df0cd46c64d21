"""A player's accuracy and errors over time, by one rulebook."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from plyproof.engine.score import rounded
from plyproof.grade.rating import estimate
from plyproof.insights.advice import RATING_CAVEATS
from plyproof.insights.summary import PlayerGame
from plyproof.insights.time_class import Speed
from plyproof.model.report import Color, RatingEstimate

WINDOW = 10
"""Games in a rolling average. None is given until there are half as many."""


class TrendFilter(Struct, frozen=True, kw_only=True):
    rulebook: str
    """Accuracies and labels of different rulebooks cannot be compared."""
    speed: Speed | None = None
    color: Color | None = None
    since: str | None = None
    """The first day, as `2025-03-09`. A limit leaves out the games without a date."""
    until: str | None = None


class TrendPoint(Struct, frozen=True):
    game: int
    date: str | None
    value: float
    average: float | None


class Series(Struct, frozen=True):
    points: tuple[TrendPoint, ...]
    """Oldest first, and games without a date before all others."""
    mean: float | None


class TrendRating(Struct, frozen=True):
    rating: int
    games: int
    estimate: RatingEstimate


class Trends(Struct, frozen=True, kw_only=True):
    games: int
    window: int
    accuracy: Series
    errors: Series
    """Mistakes, misses and blunders in each game."""
    rating: TrendRating | None


def trends_of(games: Sequence[PlayerGame], wanted: TrendFilter) -> Trends:
    chosen = [game for game in games if _matches(game, wanted) and game.side.accuracy is not None]
    chosen.sort(key=lambda game: (game.summary.date or "", game.summary.time, game.number))
    acpls = [game.side.acpl for game in chosen if game.side.acpl is not None]
    rating = None
    if acpls:
        value, spread = estimate(acpls)
        caveats = RATING_CAVEATS if len(acpls) > 1 else spread.caveats
        rating = TrendRating(value, len(acpls), replace(spread, caveats=caveats))
    return Trends(
        games=len(chosen),
        window=WINDOW,
        accuracy=_series(chosen, [round((game.side.accuracy or 0) * 10) for game in chosen]),
        errors=_series(chosen, [game.side.labelled_errors * 10 for game in chosen]),
        rating=rating,
    )


def _matches(game: PlayerGame, wanted: TrendFilter) -> bool:
    summary, date = game.summary, game.summary.date
    return (
        summary.rulebook == wanted.rulebook
        and wanted.speed in (None, summary.speed)
        and wanted.color in (None, game.color)
        and (not wanted.since or (date is not None and date >= wanted.since))
        and (not wanted.until or (date is not None and date <= wanted.until))
    )


def _series(games: Sequence[PlayerGame], tenths: Sequence[int]) -> Series:
    points = []
    for index, game in enumerate(games):
        window = tenths[max(0, index + 1 - WINDOW) : index + 1]
        average = _mean(window) if len(window) >= WINDOW // 2 else None
        points.append(TrendPoint(game.number, game.summary.date, tenths[index] / 10, average))
    return Series(tuple(points), _mean(tenths) if tenths else None)


def _mean(tenths: Sequence[int]) -> float:
    return rounded(sum(tenths), 10 * len(tenths))
