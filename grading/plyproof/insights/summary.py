"""The little of a review that reports over many games need. The page stores it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from plyproof.estimates.course import Swing, course_of
from plyproof.estimates.rating import rating_of
from plyproof.explain.causes import Cause, cause_of, is_error
from plyproof.explain.clock import Timing, timings
from plyproof.explain.recall import recalled_reasons
from plyproof.explain.story import move_name
from plyproof.model.game import Game
from plyproof.model.report import Color, Move, Phase
from plyproof.pgn.time_class import Speed, speed_of
from plyproof.review.document import Review

SUMMARY_VERSION = 3
"""Raise it with any change to what a summary holds, causes included, to remake stored ones."""

Pace = Literal["time-trouble", "too-fast", "normal-pace", "no-clock"]

_DATE = re.compile(r"(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?", re.ASCII)


class Slip(Struct, frozen=True):
    """One error."""

    ply: int
    move: str
    loss: int
    """In thousandths of a point, so that sums are exact."""
    cause: Cause
    phase: Phase
    pace: Pace


class SideSummary(Struct, frozen=True, kw_only=True):
    accuracy: float | None
    acpl: float | None
    rating: int | None
    """Estimated anew, as an old report has it from an older model."""
    labelled_errors: int
    """Mistakes, misses and blunders, by the review's rulebook."""
    moves: dict[str, int]
    """Moves played in each phase, and at each pace."""
    slips: tuple[Slip, ...]


class GameSummary(Struct, frozen=True, kw_only=True):
    rulebook: str
    date: str | None
    """`2025-03-09`. A missing month or day counts as the first."""
    time: str
    speed: Speed
    opening: str | None
    """Without its variation, as single variations come up too seldom."""
    white: SideSummary
    black: SideSummary


class PlayerGame(Struct, frozen=True):
    """One game of the player whom a report is about."""

    number: int
    """Any number by which the caller knows the game."""
    color: Color
    summary: GameSummary

    @property
    def side(self) -> SideSummary:
        return self.summary.white if self.color == "white" else self.summary.black


def summarize(review: Review) -> GameSummary:
    game, opening = review.game, review.report.opening
    paces = [_pace(timing) for timing in timings(game)]
    course = course_of(review.report.start, review.report.moves)
    return GameSummary(
        rulebook=review.rulebook.id,
        date=_date(game),
        time=game.tags.get("UTCTime", ""),
        speed=speed_of(game),
        opening=re.split("[:,]", opening.name)[0] if opening else None,
        white=_side(review, "white", paces, course),
        black=_side(review, "black", paces, course),
    )


def _side(
    review: Review, color: Color, paces: Sequence[Pace], course: Sequence[Swing]
) -> SideSummary:
    totals = review.report.white if color == "white" else review.report.black
    own = [(move, paces[move.ply - 1]) for move in review.report.moves if move.color == color]
    return SideSummary(
        accuracy=totals.accuracy,
        acpl=totals.acpl,
        rating=rating_of(review.game, course, color),
        labelled_errors=sum(move.kind in ("mistake", "miss", "blunder") for move, _ in own),
        moves=dict(Counter(key for move, pace in own for key in (move.phase, pace))),
        slips=tuple(
            Slip(
                move.ply,
                move_name(move),
                round(move.loss * 10),
                _cause(review, move),
                move.phase,
                pace,
            )
            for move, pace in own
            if is_error(move)
        ),
    )


def _cause(review: Review, move: Move) -> Cause:
    game, report = review.game, review.report
    has_reasons = bool(report.guides)
    reasons = move.reasons if has_reasons else recalled_reasons(game, report.moves, move)
    return cause_of(game, report.moves, move, reasons)


def _pace(timing: Timing | None) -> Pace:
    if timing is None:
        return "no-clock"
    return "time-trouble" if timing.trouble else "too-fast" if timing.hasty else "normal-pace"


def _date(game: Game) -> str | None:
    for tag in ("UTCDate", "Date"):
        if found := _DATE.match(game.tags.get(tag, "").strip()):
            year, month, day = (int(part or 1) for part in found.groups())
            if 1 <= month <= 12 and 1 <= day <= 31:
                return f"{year:04}-{month:02}-{day:02}"
    return None
