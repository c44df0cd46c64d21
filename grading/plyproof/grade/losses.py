"""What a move lost. One loss drives its label, its accuracy and its centipawn loss."""

from collections.abc import Callable

from msgspec import Struct

from plyproof.engine.score import Score
from plyproof.grade.readings import Reading
from plyproof.grade.turns import Turn


class Outcome(Struct, frozen=True):
    """From the mover's side. `before`, `after` and `loss` are fixed-point Win%."""

    best: Score
    played: Score
    before: int
    after: int
    loss: int
    cp_loss: int
    scored: bool = True
    """Whether the move counts for accuracy and centipawn loss."""


Arithmetic = Callable[[Turn, Reading, Reading], Outcome]


def against_the_best_line(turn: Turn, here: Reading, following: Reading) -> Outcome:
    """The played move's own line where the search has it, else the next position's score."""
    rank = here.rank_of(turn.uci)
    played = following.settled.before_move_by(turn.color)
    if rank == 0:
        played = here.best
    elif here.second and not turn.checkmate and (rank == 1 or here.second.value < played.value):
        played = here.second
    before, after = turn.win(here.best), turn.win(played)
    # The only legal move is the engine's own, and nothing beats a checkmate: neither can lose.
    loss, cp_loss = max(0, before - after), max(0, here.best.capped - played.capped)
    return Outcome(here.best, played, before, after, loss, cp_loss)
