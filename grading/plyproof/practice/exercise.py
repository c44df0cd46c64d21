"""An exercise, and the verdict on a try."""

import chess
from msgspec import Struct

from plyproof.board.explore import steps_of
from plyproof.grade.turns import Position, Turn
from plyproof.model.report import Step
from plyproof.practice import hints
from plyproof.practice.comparison import Comparison

SHOWN_PLIES = 6


class Hint(Struct, frozen=True):
    text: str
    square: str | None = None
    """To be marked on the board."""


class Exercise(Struct, frozen=True, kw_only=True):
    fen: str
    last: Step | None
    """The opponent's move that led here."""
    played: Step
    hints: tuple[Hint, ...]
    """Each gives away more than the one before."""
    solution: tuple[Step, ...]


class Verdict(Struct, frozen=True, kw_only=True):
    accepted: bool
    text: str
    line: tuple[Step, ...]
    """The try and what follows it: for a wrong try, its refutation."""


def exercise_of(error: Comparison) -> Exercise | None:
    """None unless the deep searches confirm that a clearly better move existed."""
    if error.here.result is None or not error.clearly_worse:
        return None
    board, best = error.turn.before.board, error.here.result.lines[0]
    origin = chess.Move.from_uci(best.pv[0]).from_square
    return Exercise(
        fen=error.turn.before.fen,
        last=_shown(error.last) if error.last else None,
        played=_shown(error.turn),
        hints=(
            Hint(hints.what_to_look_for(error)),
            Hint(hints.which_piece(board, origin), chess.square_name(origin)),
        ),
        solution=_walk(error.turn.before, best.pv),
    )


def verdict_on(attempt: Comparison) -> Verdict:
    turn, here = attempt.turn, attempt.here
    rank = here.rank_of(turn.uci)
    if here.result and rank is not None and attempt.about_as_good:
        line = _walk(turn.before, here.result.lines[rank].pv)
    elif reply := attempt.following.result:
        line = _walk(turn.before, (turn.uci, *reply.lines[0].pv))
    else:
        line = (_shown(turn),)
    text = hints.praise(attempt) if attempt.about_as_good else hints.refutation(attempt)
    return Verdict(accepted=attempt.about_as_good, text=text, line=line)


def _shown(turn: Turn) -> Step:
    return _walk(turn.before, (turn.uci,))[0]


def _walk(start: Position, line: tuple[str, ...]) -> tuple[Step, ...]:
    return steps_of(start.fen, line[:SHOWN_PLIES], start.board.chess960)
