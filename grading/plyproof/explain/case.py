"""A move that was played, beside the better one and the reply."""

from collections.abc import Sequence
from functools import cached_property

import chess

from plyproof.board.motifs import Step
from plyproof.engine.score import Score
from plyproof.explain.material import settled_gain
from plyproof.explain.play import Forecast, Play, Probe, no_probe
from plyproof.explain.tactics import PIECE, Tactic

_PER_PAWN = 30
"""Centipawns that a move must lose for each pawn's worth that is laid at its door."""
_DECIDED = 350


class Case:
    """`played` starts with the move, and goes on with the engine's reply where one is trusted."""

    def __init__(
        self,
        board: chess.Board,
        past: Sequence[Step],
        played: Forecast,
        best: Forecast | None,
        probe: Probe = no_probe,
    ) -> None:
        self.played = Play(board, played, past, probe)
        self._best = best if best and best.moves[0] != played.moves[0] else None
        self.cp_loss = max(0, self._best.score.capped - self.played.cp) if self._best else 0

    @cached_property
    def better(self) -> Play | None:
        """None if the engine's own move was played."""
        played = self.played
        return Play(played.before, self._best, played.past, played.probe) if self._best else None

    @property
    def reply(self) -> Play | None:
        return self.played.answer

    @cached_property
    def threat(self) -> Play | None:
        """What the opponent threatened, measured against the best defence."""
        return (self.better or self.played).threat

    @cached_property
    def cost(self) -> int:
        """The material by which the better line soon comes out ahead of the played one."""
        return self.better.net - self.played.net if self.better else 0

    @property
    def allowed(self) -> Tactic | None:
        """What the reply wins, and would not have after the better move."""
        reply = self.reply
        if reply and self.better and reply.line.moves[0] in self.better.line.moves[1:2]:
            is_same_pawn = reply.taken and reply.taken == self.better.steps[1].taken
            if is_same_pawn and reply.step.gain == 1:
                return None
        taken = self.played.step.gain if reply and not reply.price else 0
        return self._blamed(reply.tactic if reply else None, taken)

    @property
    def missed(self) -> Tactic | None:
        better = self.better
        if not (better and better.tactic):
            return None
        # A gambit's pawn can be taken, but the score shows that it is not won.
        is_gambit = better.tactic.haul.net == 1 and better.cp < 100 * better.lead + 40
        return None if is_gambit and better.in_opening else self._blamed(better.tactic)

    def _blamed(self, tactic: Tactic | None, taken: int = 0) -> Tactic | None:
        """What goes in the better line too, or comes in the played one, is not the move's doing."""
        if not (tactic and self.better and 0 < tactic.haul.net - taken <= 2 * self.cost):
            return None
        if tactic.on_the_spot and tactic.haul.net >= PIECE:
            return tactic
        lasts = settled_gain(self.better.steps) > settled_gain(self.played.steps)
        shows = self.cp_loss >= _PER_PAWN * min(tactic.haul.net, 5)
        # Where the score says little, only the board's own proof will do.
        is_plain = abs(self.better.cp) >= _DECIDED and len(tactic.steps) <= 3
        return tactic if lasts and (shows or (is_plain and not tactic.haul.promotes)) else None


def played_line(uci: str, reply: Sequence[str], score: Score, best: Forecast | None) -> Forecast:
    """The later search knows more, unless the earlier one saw a shorter mate."""
    if best and best.moves[0] == uci and best.score.mating and best.score.value > score.value:
        return best
    return Forecast((uci, *reply), score)
