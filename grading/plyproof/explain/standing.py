"""Win% in the five words that players use."""

from typing import Literal

Standing = Literal["losing", "worse", "level", "better", "winning"]

# About 1.1 and 3 pawns.
BETTER, WINNING = 60, 75


def standing(win: float) -> Standing:
    if win >= BETTER:
        return "winning" if win >= WINNING else "better"
    if win <= 100 - BETTER:
        return "losing" if win <= 100 - WINNING else "worse"
    return "level"
