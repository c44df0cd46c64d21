"""Each way to draw. A draw is a merit when the game was lost, and the fault when it was won."""

from collections import Counter

import chess

from plyproof.explain.claims import Claim, Tier, merit
from plyproof.explain.play import Play
from plyproof.explain.words import Cite, Phrase, say

_DRAWN = 12
"""Centipawns. The engine scores a draw as 0, give or take its own noise."""
_FIFTY_MOVES = 100
_CHECKS_SHOWN = 5


@merit("stalemate", Tier.DRAW)
def stalemates(play: Play) -> Claim | None:
    if not _is_drawn(play) or not play.steps[-1].after.is_stalemate():
        return None
    if len(play.steps) == 1:
        return Claim(92, say("is stalemate, so the game is drawn"))
    return _leads_to(play, 92, say("stalemate"), len(play.steps))


@merit("fiftyMoves", Tier.DRAW)
def runs_out_of_moves(play: Play) -> Claim | None:
    left = _FIFTY_MOVES - play.after.halfmove_clock
    if not _is_drawn(play) or left >= len(play.steps) or play.after.is_checkmate():
        return None
    if left <= 0:
        return Claim(91, say("draws by the fifty-move rule"))
    if play.steps[left].after.halfmove_clock < _FIFTY_MOVES:
        return None
    return _leads_to(play, 91, say("a draw by the fifty-move rule"), left + 1)


@merit("insufficientMaterial", Tier.DRAW)
def leaves_too_little(play: Play) -> Claim | None:
    if not _is_drawn(play) or play.before.is_insufficient_material():
        return None
    last = next((step for step in play.steps[:4] if step.after.is_insufficient_material()), None)
    if last is None:
        return None
    if last.index == 0:
        return Claim(69, say("leaves neither side enough to mate"))
    return _leads_to(play, 69, say("a draw with too little left to mate"), last.index + 1)


@merit("perpetualCheck", Tier.DRAW)
def checks_for_ever(play: Play) -> Claim | None:
    """The engine scores it as drawn, and every move that it gives is a check."""
    steps = play.steps
    checks = steps[2::2] if play.taken and len(steps) > 4 else steps[::2]
    if not _is_drawn(play) or not all(step.after.is_check() for step in checks):
        return None
    plies = _repeats_after(play, 2) or len(steps)
    is_endless = plies < len(steps) or (play.cp == 0 and not any(s.taken for s in steps[3::2]))
    if len(steps) < 3 or not is_endless:
        return None
    return _leads_to(play, 90, say("perpetual check"), max(3, min(plies, _CHECKS_SHOWN)))


@merit("repetition", Tier.DRAW)
def repeats(play: Play) -> Claim | None:
    plies = _repeats_after(play, 3)
    if plies == 1:
        return Claim(93, say("draws by repeating the position for the third time"))
    if plies is not None and plies <= 4:
        return _leads_to(play, 89, say("a draw by repetition"), plies)
    return None


@merit("repetition")
def goes_back(play: Play) -> Claim | None:
    if _key(play.after) not in _seen(play):
        return None
    return Claim(47, say("repeats an earlier position, and a third time would draw"))


def _is_drawn(play: Play) -> bool:
    return abs(play.cp) <= _DRAWN


def _leads_to(play: Play, weight: int, draw: Phrase, plies: int) -> Claim:
    noun = say("{draw}: {line}", draw=draw, line=Cite(play.steps[:plies]))
    return Claim(weight, say("leads to {draw}", draw=noun), play.uci(plies), noun=noun)


def _repeats_after(play: Play, times: int) -> int | None:
    """The plies until a position has stood on the board so many times."""
    if not _is_drawn(play):
        return None
    seen = _seen(play)
    for step in play.steps:
        seen[_key(step.after)] += 1
        if seen[_key(step.after)] >= times:
            return step.index + 1
    return None


def _seen(play: Play) -> Counter[tuple[int, ...]]:
    since = play.past[max(0, len(play.past) - play.before.halfmove_clock) :]
    return Counter(map(_key, [*(step.before for step in since), play.before]))


def _key(board: chess.Board) -> tuple[int, ...]:
    men = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    en_passant = board.ep_square is not None and board.has_legal_en_passant()
    return (*men, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, en_passant)
