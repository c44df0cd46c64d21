"""The accuracy that Chess.com's Game Review would probably show. Its formula is not published."""

from collections.abc import Sequence
from math import fsum

from plyproof.estimates.course import Swing, mean_of, slip_of

# `python -m bench.chesscom` fits and prints these.
WEIGHTS = (100.0, -15.0, 0.0, 0.0)


def terms_of(own: Sequence[Swing]) -> tuple[float, ...]:
    """A constant, the slips, the share of moves that lose under 2, and the share in play."""
    return (
        1,
        slip_of(own) or 0,
        mean_of(swing.loss < 2 for swing in own) or 0,
        mean_of(swing.in_play for swing in own) or 0,
    )


def chesscom_accuracy(own: Sequence[Swing], weights: Sequence[float] = WEIGHTS) -> float | None:
    if not own:
        return None
    value = fsum(weight * term for weight, term in zip(weights, terms_of(own), strict=True))
    return round(10 * max(0, min(100, value))) / 10
