"""The rating that a level of play suggests. bench/rating.py fits these numbers."""

from collections.abc import Sequence
from decimal import Decimal

from plyproof.engine.score import EXACT, rounded
from plyproof.model.report import RatingEstimate

FEWEST_MOVES = 10
STEP = 25
INTERCEPT = 3405
SLOPE = 470
LOWEST_ACPL = 5
"""The logarithm runs away below this, and the fit has hardly any games there."""
HALF_RANGE = 575
COVERAGE = 80
SCALE = "Lichess rapid"
CAVEATS = (
    f"The player's real rating lies in this range in {COVERAGE} of 100 games.",
    "One game is a tiny sample.",
    "Time control matters: faster games are less accurate and read lower.",
    "A one-sided game flatters both players.",
)


def rating_of(acpl: float, intercept: int = INTERCEPT, slope: int = SLOPE) -> int:
    """intercept - slope * ln(ACPL), to the nearest step."""
    logarithm = EXACT.ln(Decimal(str(max(acpl, LOWEST_ACPL))))
    steps = EXACT.divide(EXACT.subtract(intercept, EXACT.multiply(slope, logarithm)), STEP)
    return max(0, int(EXACT.to_integral_value(steps)) * STEP)


def estimate(acpls: Sequence[float]) -> tuple[int, RatingEstimate]:
    """A rating and its range, from the `RatingEstimate.acpl` of one game or of several.

    The range does not narrow with more games: the fit has one game a player, so it cannot tell
    how much of its error is a player's own and would never average out.
    """
    total = sum(map(rating_of, acpls))
    rating = int(rounded(total, len(acpls) * STEP, places=0)) * STEP
    return rating, RatingEstimate(
        low=max(0, rating - HALF_RANGE),
        high=rating + HALF_RANGE,
        acpl=rounded(sum(round(acpl * 10) for acpl in acpls), 10 * len(acpls)),
        scale=SCALE,
        caveats=CAVEATS,
    )
