"""One sentence on what decided a game, and the moves worth stopping at."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from plyproof.explain import sentences as say
from plyproof.explain.clock import timings
from plyproof.explain.deeds import deed_of
from plyproof.explain.ending import ended_on_time, winner_of
from plyproof.explain.phrases import numbered, verdict_text
from plyproof.explain.recall import opponent
from plyproof.explain.standing import BETTER, WINNING, standing
from plyproof.model.game import Game
from plyproof.model.report import ERROR_KINDS, Color, Moment, Move, Story
from plyproof.pgn.clocks import SECOND

DECISIVE_LOSS = 15
"""Win% that one move must lose to be blamed for the result."""
MOST_ERRORS, FEWEST_ERRORS, MOST_FINDS = 4, 2, 2
"""Key moments of each side. Inaccuracies only make up the fewest."""
_SIDES: tuple[Color, ...] = ("white", "black")

Verdict = tuple[str, Color, Move | None]
"""A sentence, the side that it is about, and the move that it names."""


def tell_story(game: Game, moves: Sequence[Move]) -> Story:
    deed: Callable[[int], str] = cache(lambda ply: deed_of(game, moves, moves[ply - 1]))
    template, side, move = _verdict(game, moves)
    final = _win(moves[-1], side)
    words = {"verdict": verdict_text(side.title(), final)}
    if move:
        words["move"] = numbered(move.number, move.color == "white", move.san)
    if move and "{error}" in template:
        did = _with_clock(game, move, deed(move.ply))
        words["error"] = say.MOVE_AND_DEED.format(move=words["move"], deed=did)
    chosen = {each.ply for color in _SIDES for each in _key_moves(moves, color)}
    plies = sorted(chosen | {move.ply} if move else chosen)
    return Story(
        headline=template.format(side=side.title(), other=opponent(side).title(), **words),
        decisive_ply=move.ply if move else None,
        moments=tuple(_moment(moves, ply, deed) for ply in plies),
    )


def _verdict(game: Game, moves: Sequence[Move]) -> Verdict:
    winner = winner_of(game, moves)
    if winner == "draw":
        return _drawn(game, moves)
    if winner:
        return _lost(game, moves, opponent(winner))
    behind = min(_SIDES, key=lambda side: _win(moves[-1], side))
    if standing(_win(moves[-1], behind)) != "losing":
        return say.UNFINISHED, opponent(behind), None
    error = _fatal_error(moves, behind)
    return (say.UNFINISHED_AFTER_ERROR, behind, error) if error else (say.UNFINISHED, behind, None)


def _lost(game: Game, moves: Sequence[Move], loser: Color) -> Verdict:
    final, flagged = standing(_win(moves[-1], loser)), ended_on_time(game, moves)
    if flagged and final != "losing":
        return say.FLAGGED[final], loser, None
    if final not in ("losing", "worse"):
        return say.LOST_OFF_THE_BOARD, loser, None
    if error := _fatal_error(moves, loser):
        if standing(error.before) == "winning":
            return say.THROWN_THEN_FLAGGED if flagged else say.THROWN, loser, error
        return say.DECIDED_THEN_FLAGGED if flagged else say.DECIDED, loser, error
    if all(_win(move, loser) <= 100 - WINNING for move in moves):
        return say.WON_FROM_THE_START, loser, None
    slide = _since_last(moves, loser, 100 - BETTER)
    collapse = _unforeseen_collapse(slide, loser)
    if flagged:
        return say.COLLAPSED_THEN_FLAGGED if collapse else say.FLAGGED[final], loser, collapse
    for move in slide:
        if move.color != loser and move.kind == "brilliant":
            return say.BY_SACRIFICE, loser, move
    if collapse:
        return say.COLLAPSED, loser, collapse
    worst = _worst([move for move in slide if move.color == loser and move.kind in ERROR_KINDS])
    return say.OUTPLAYED_FROM if worst else say.OUTPLAYED, loser, worst


def _drawn(game: Game, moves: Sequence[Move]) -> Verdict:
    """Tells of the side that was last winning."""
    for move in reversed(moves):
        for side in _SIDES:
            if move is moves[-1] and _win(move, side) >= WINNING:
                flagged = ended_on_time(game, moves) and move.color != side
                return say.DRAWN_ON_TIME if flagged else say.DRAWN_WHILE_WINNING, side, None
        if move.before >= WINNING:
            if move.loss >= DECISIVE_LOSS and _is_own_error(move):
                return say.DRAWN_AFTER_ERROR, move.color, move
            return say.DRAWN_AFTER_FADING, move.color, None
    return say.DRAWN, "white", None


def _fatal_error(moves: Sequence[Move], loser: Color) -> Move | None:
    """The worst error since the loser was last level: earlier ones were forgiven."""
    slide = _since_last(moves, loser, 100 - BETTER)
    worst = _worst([move for move in slide if move.color == loser and _is_own_error(move)])
    return worst if worst and worst.loss >= DECISIVE_LOSS else None


def _unforeseen_collapse(slide: Sequence[Move], loser: Color) -> Move | None:
    """The engine's own move, after which its evaluation fell as it does after a blunder."""

    def fall(move: Move) -> float:
        return move.before - _win(move, loser)

    chosen = [move for move in slide if move.color == loser and not _is_own_error(move)]
    return max((move for move in chosen if fall(move) >= DECISIVE_LOSS), key=fall, default=None)


def _since_last(moves: Sequence[Move], side: Color, win: int) -> Sequence[Move]:
    held = [move.ply for move in moves if move.color == side and move.before > win]
    return moves[held[-1] - 1 :] if held else moves


def _key_moves(moves: Sequence[Move], side: Color) -> Iterator[Move]:
    own = [move for move in moves if move.color == side]
    errors = sorted((move for move in own if move.kind in ERROR_KINDS), key=lambda move: -move.loss)
    serious = [move for move in errors if move.kind != "inaccuracy"]
    yield from serious[:MOST_ERRORS]
    yield from errors[:FEWEST_ERRORS]
    yield from (move for move in own if move.kind == "brilliant")
    finds = [move for move in own if move.kind == "great"]
    yield from sorted(finds, key=lambda move: not move.motifs)[:MOST_FINDS]


def _moment(moves: Sequence[Move], ply: int, deed: Callable[[int], str]) -> Moment:
    move = moves[ply - 1]
    if move.kind == "brilliant":
        title = say.TITLE_MATING_SACRIFICE if "mate" in move.motifs else say.TITLE_SACRIFICE
    elif move.kind == "great":
        punishes = ply > 1 and moves[ply - 2].loss >= DECISIVE_LOSS
        title = say.TITLE_PUNISH if punishes else say.TITLE_ONLY_MOVE
    elif move.kind not in ERROR_KINDS and not _is_own_error(move):
        title = say.TITLE_COLLAPSE
    else:
        title = deed(ply).capitalize()
    return Moment(ply=ply, color=move.color, title=title)


def _with_clock(game: Game, move: Move, deed: str) -> str:
    time = timings(game)[move.ply - 1]
    if time and time.trouble:
        return say.WITH_TIME_LEFT.format(deed=deed, time=_seconds(time.left))
    if time and time.hasty:
        return say.IN_HASTE.format(deed=deed, time=_seconds(time.spent or 0))
    return deed


def _seconds(centiseconds: int) -> str:
    count = centiseconds // SECOND
    return say.SECONDS[min(count, 2)].format(count=count)


def _worst(moves: Sequence[Move]) -> Move | None:
    return max(moves, key=lambda move: move.loss, default=None)


def _is_own_error(move: Move) -> bool:
    """The lichess rulebook can charge a loss to the engine's own move."""
    return move.best is not None and move.best.uci[0] != move.uci


def _win(move: Move, side: Color) -> float:
    return move.evaluation.win if side == "white" else 100 - move.evaluation.win
