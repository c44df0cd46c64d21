"""Moves, pieces and material in words."""

from collections import Counter
from collections.abc import Sequence

import chess

from plyproof.board.motifs import Man, Motif, Step
from plyproof.explain import sentences as say
from plyproof.explain.diagnosis import Tactic
from plyproof.explain.material import Haul
from plyproof.explain.standing import standing

_MOST_KINDS = 3
"""A longer list of pieces says less than "material"."""


def numbered(number: int, white: bool, san: str) -> str:
    return f"{number}{'.' if white else '...'}{san}"


def move_text(board: chess.Board, uci: str) -> str:
    # `san` pushes and pops, and the board may be shared.
    san = board.copy(stack=False).san(chess.Move.from_uci(uci))
    return numbered(board.fullmove_number, board.turn, san)


def line_text(steps: Sequence[Step]) -> str:
    board = steps[0].before.copy(stack=False)
    words: list[str] = []
    for step in steps:
        number, white = board.fullmove_number, board.turn
        san = board.san_and_push(step.move)
        words.append(numbered(number, white, san) if white or not words else san)
    return " ".join(words)


def man_text(man: Man) -> str:
    if man.piece == chess.KING:
        return "the king"
    return f"the {chess.piece_name(man.piece)} on {chess.square_name(man.square)}"


def pieces_text(pieces: Sequence[chess.PieceType]) -> str:
    def counted(piece: chess.PieceType, count: int) -> str:
        if count == 1 and piece == chess.QUEEN:
            return "the queen"
        return f"{say.NUMBERS[count]} {chess.piece_name(piece)}{'s' * (count > 1)}"

    return _listed([counted(*each) for each in Counter(pieces).items()])


def haul_text(haul: Haul) -> str:
    if not haul.won or len({*haul.won}) + len({*haul.given}) > _MOST_KINDS:
        return say.MATERIAL
    if haul.won == (chess.ROOK,) and haul.given in ((chess.KNIGHT,), (chess.BISHOP,)):
        return say.EXCHANGE
    won = pieces_text(haul.won)
    return say.HAUL.format(won=won, given=pieces_text(haul.given)) if haul.given else won


def gains_text(haul: Haul) -> str:
    return say.PROMOTES if haul.promotes else say.WINS.format(haul=haul_text(haul))


def mate_text(tactic: Tactic) -> str:
    back_rank = tactic.motifs and tactic.motifs[0].name == "backRankMate"
    return (say.BACK_RANK_MATE if back_rank else say.MATE).format(moves=tactic.mate)


def scene_text(motif: Motif, steps: Sequence[Step]) -> str:
    took_under_cover = motif.name == "pin" and motif.payoff == motif.index
    template = say.PINNED_DEFENDER if took_under_cover else say.MOTIF_SCENES[motif.name]
    targets = [man_text(man) for man in motif.targets]
    return template.format(
        line=line_text(steps[: motif.index + 1]),
        actor=chess.piece_name(motif.actor.piece),
        targets=_listed(targets),
        first=targets[0],
        last=targets[-1],
    )


def verdict_text(side: str, win: float) -> str:
    return say.VERDICTS[standing(win)].format(side=side)


def _listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]
