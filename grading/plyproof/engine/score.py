"""Scores and the win curve, in integers: float functions differ between platforms."""

from decimal import ROUND_HALF_EVEN, Context, Decimal
from functools import cache

import chess
from msgspec import Struct

from plyproof.engine.search import Line
from plyproof.model.report import Evaluation

PERCENT = 1_000_000
"""Win%, losses and accuracies are integers in millionths of a percent."""
CP_CAP = 1_000
EXACT = Context(prec=24, rounding=ROUND_HALF_EVEN, Emin=-999, Emax=999, traps=[])
"""For every Decimal operation, so that a host program's own context cannot change a grade."""

_MATE = 1_000_000
_MATE_RANGE = 10_000


class Score(Struct, frozen=True):
    """A score for `side`. `value` is centipawns, or for a mate, more than any centipawns."""

    side: chess.Color
    value: int

    @classmethod
    def of_line(cls, side_to_move: chess.Color, line: Line) -> "Score":
        if line.mate is None:
            return cls(side_to_move, line.cp or 0)
        return cls(side_to_move, (_MATE if line.mate > 0 else -_MATE) - line.mate)

    @classmethod
    def checkmated(cls, side: chess.Color) -> "Score":
        return cls(side, -_MATE)

    def pov(self, side: chess.Color) -> "Score":
        return self if side == self.side else Score(side, -self.value)

    def before_move_by(self, mover: chess.Color) -> "Score":
        """This position's score as a line of the position before: the mover's mate is longer."""
        turned = self.pov(mover)
        return Score(mover, turned.value - 1) if turned.mating else turned

    @property
    def mating(self) -> bool:
        return self.value > _MATE - _MATE_RANGE

    @property
    def mated(self) -> bool:
        return self.value < _MATE_RANGE - _MATE

    @property
    def mate_in(self) -> int | None:
        """Moves to mate, whoever gives it."""
        return _MATE - abs(self.value) if self.mating or self.mated else None

    @property
    def capped(self) -> int:
        return max(-CP_CAP, min(CP_CAP, self.value))


class WinCurve(Struct, frozen=True):
    """100 / (1 + e^(-steepness * cp)), exactly symmetric about 0."""

    steepness: str

    def of(self, score: Score) -> int:
        """The side's Win%. A forced mate is 100 or 0."""
        if score.mating:
            return 100 * PERCENT
        return 0 if score.mated else self.of_cp(score.capped)

    def of_cp(self, cp: int) -> int:
        return _logistic(self.steepness, cp)

    def evaluation(self, score: Score) -> Evaluation:
        """A score as the report shows it."""
        white = score.pov(chess.WHITE)
        win = rounded(self.of(white), PERCENT)
        if white.mate_in is None:
            return Evaluation(cp=white.value, win=win, text=_pawns(white.value))
        if white.mate_in == 0:
            return Evaluation(mate=0, win=win, text="1-0" if white.mating else "0-1")
        mate = white.mate_in if white.mating else -white.mate_in
        return Evaluation(mate=mate, win=win, text=f"#{mate}")


LICHESS_CURVE = WinCurve("0.00368208")


@cache
def _logistic(steepness: str, cp: int) -> int:
    if cp < 0:
        return 100 * PERCENT - _logistic(steepness, -cp)
    odds = EXACT.exp(EXACT.multiply(Decimal(steepness), -cp))
    return int(EXACT.to_integral_value(EXACT.divide(100 * PERCENT, EXACT.add(1, odds))))


def rounded(numerator: int, denominator: int, places: int = 1) -> float:
    """The quotient, rounded half up to a number of decimals."""
    scale: int = 10**places
    return ((2 * numerator * scale + denominator) // (2 * denominator)) / scale


def _pawns(cp: int) -> str:
    sign = "+" if cp > 0 else "-" if cp < 0 else ""
    return f"{sign}{abs(cp) // 100}.{abs(cp) % 100:02}"
