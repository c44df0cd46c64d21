"""Plain words for a move and for a game."""

from collections.abc import Sequence

import chess
from msgspec import Struct

from plyproof.facts import MoveFacts
from plyproof.game import Game
from plyproof.report import Kind, Moment, Move, Story

_ERRORS = ("inaccuracy", "mistake", "miss", "blunder")


class Explanation(Struct, frozen=True):
    text: str
    motifs: tuple[str, ...] = ()


def explain_move(facts: MoveFacts, kind: Kind) -> Explanation:
    if kind not in _ERRORS or facts.best_line is None:
        return Explanation("")
    better = facts.turn.before.board.san(chess.Move.from_uci(facts.best_line.pv[0]))
    return Explanation(f"{better} was better.")


def tell_story(game: Game, moves: Sequence[Move]) -> Story:
    errors = [move for move in moves if move.kind in _ERRORS]
    moments = tuple(Moment(ply=m.ply, color=m.color, title=m.label.capitalize()) for m in errors)
    worst = max(errors, key=lambda move: move.loss, default=None)
    if worst is None:
        return Story(headline="Neither side made a clear error.", decisive_ply=None, moments=())
    headline = f"The largest error was {worst.san} on move {worst.number}."
    return Story(headline=headline, decisive_ply=worst.ply, moments=moments)
