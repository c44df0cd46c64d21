"""The game as a coach would take one player through it."""

from collections.abc import Sequence

import chess

from plyproof.explain.claims import Tier
from plyproof.explain.hints import hints_for
from plyproof.explain.moves import NOTABLE_LOSS, merits_of_better
from plyproof.explain.points import Explanation
from plyproof.explain.story import DECISIVE_LOSS, headline, is_own_error, move_name, title_of
from plyproof.explain.takeaways import takeaways
from plyproof.explain.words import Phrase, Voice, say
from plyproof.model.game import Game
from plyproof.model.report import ERROR_KINDS, Color, Guide, Move, Stop, Story

_GOOD_MOVES, _OPPONENTS_ERRORS = 2, 1
"""A tour looks for this many of the player's good moves, and of the opponent's errors."""
_WORTH_A_STOP = 45
_TITLES = {
    Tier.MATE: say("Found the mate"),
    Tier.DRAW: say("Found the draw"),
    Tier.MATERIAL: say("Won material"),
}


def guide_for(
    color: Color, game: Game, moves: Sequence[Move], told: Sequence[Explanation], story: Story
) -> Guide:
    voice = Voice(reader=color == "white")
    moments = [moves[moment.ply - 1] for moment in story.moments]
    own = [move for move in moments if move.color == color]
    own += _good_moves([move for move in moves if move.color == color], told, own)
    plies = {move.ply for move in own}
    # The reason for the opponent's error is the answer to the player's next move.
    theirs = [move for move in moments if move.color != color and move.ply + 1 not in plies]
    theirs.sort(key=lambda move: (move.ply != story.decisive_ply, -move.loss))
    stops = sorted(own + theirs[:_OPPONENTS_ERRORS], key=lambda move: move.ply)
    return Guide(
        opening=voice.sentence(headline(game, moves)),
        stops=tuple(_stop(move, moves, told[move.ply - 1], voice) for move in stops),
        takeaways=takeaways(color, game, moves, voice),
    )


def _good_moves(own: list[Move], told: Sequence[Explanation], chosen: list[Move]) -> list[Move]:
    """The engine's own moves with the weightiest reasons. A recapture is too easy to count."""

    def weight(move: Move) -> int:
        points = told[move.ply - 1].points
        is_best = move.kind in ("best", "excellent", "none") and not is_own_error(move)
        if not (is_best and points) or points[0].about != "played" or move.loss >= NOTABLE_LOSS:
            return 0
        claim = points[0].claim
        return 0 if claim.kind in ("recapture", "escape", "repetition") else claim.weight

    wanted = _GOOD_MOVES - sum(move.kind in ("brilliant", "great") for move in chosen)
    picked: dict[str, Move] = {}
    for move in sorted(own, key=weight, reverse=True):
        if weight(move) >= _WORTH_A_STOP and move not in chosen:
            picked.setdefault(move.reasons[0].kind, move)
    return list(picked.values())[: max(0, wanted)]


def _stop(move: Move, moves: Sequence[Move], told: Explanation, voice: Voice) -> Stop:
    is_own = voice.reader == (move.color == "white")
    is_error = is_own_error(move) and (move.kind in ERROR_KINDS or move.loss >= NOTABLE_LOSS)
    title = title_of(moves, move)
    if not is_error and move.kind not in ("brilliant", "great") and move.loss < NOTABLE_LOSS:
        tier = told.points[0].claim.tier if told.points else Tier.POSITION
        title = _TITLES.get(tier, say("A good move"))
    can_retry = is_own and is_error
    return Stop(
        ply=move.ply,
        title=voice.sentence(title),
        text=told.text(voice),
        question=voice.sentence(_question(move, moves, told)) if can_retry else None,
        hints=hints_for(told, voice) if can_retry else (),
        answer=voice.paragraph(_answer(told)) if can_retry else "",
    )


def _answer(told: Explanation) -> list[Phrase]:
    better = told.case.better
    if better is None:
        return []
    merits = merits_of_better(told, better)
    found = say("{move} is the engine's first choice.", move=better.cited)
    return [found, *(say("It {does}.", does=claim.does) for claim in merits[:1])]


def _question(move: Move, moves: Sequence[Move], told: Explanation) -> Phrase:
    board: chess.Board = told.case.played.before
    ask = say("You played {move} here. Can you find a better move?", move=move_name(move))
    if move.ply > 1 and moves[move.ply - 2].loss >= DECISIVE_LOSS and not board.is_check():
        return say("Your opponent has just gone wrong. {ask}", ask=ask)
    return ask
