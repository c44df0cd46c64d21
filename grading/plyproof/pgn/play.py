"""Plays a game's written moves, in the one reading that makes all of them legal."""

from collections.abc import Sequence
from typing import NamedTuple

import chess

from plyproof.pgn.notation import LANGUAGES, Style, matches, meanings, readings, style_of
from plyproof.pgn.refusal import ReadError, printable

_MAX_READINGS = 32


class Played(NamedTuple):
    """The moves up to the end, or up to the fault."""

    moves: list[chess.Move]
    style: Style
    fault: ReadError | None = None


def play(start: chess.Board, words: Sequence[str], styles: Sequence[Style] = ()) -> Played:
    """PGN is English, so a game that is legal in plain English is never read another way.

    Any other is tried in `styles`: by default, in each language as the words suggest.
    """
    plain = _play_in(start, words, Style())[0] if words else Played([], Style())
    # `Gxf4` is not plain: it is the g-pawn's capture or a Polish bishop's.
    if not plain.fault and not any(word[0] in "GH" for word in words):
        return plain
    styles = styles or [style_of(words, language) for language in LANGUAGES]
    known = [sum(bool(meanings(word, style)) for word in words) for style in styles]
    fitting = [style for style, count in zip(styles, known, strict=True) if count == max(known)]
    attempts = [attempt for style in fitting for attempt in _play_in(start, words, style)]
    furthest = max(len(attempt.moves) for attempt in attempts)
    best, *others = (attempt for attempt in attempts if len(attempt.moves) == furthest)
    for other in others:
        if other.moves != best.moves:
            return _fork(start, words, best, other)
    return best


def place(start: chess.Board, plies: int, word: str = "") -> str:
    """`12. Nf3` or `12... Nf6`, for the move that follows `plies` moves."""
    number, black = divmod(start.ply() + plies, 2)
    return f"{number + 1}{'...' if black else '.'} {printable(word, 30)}".rstrip()


def _play_in(start: chess.Board, words: Sequence[str], style: Style) -> list[Played]:
    """Every reading that gets furthest. There can be several only where case is no guide."""
    boards = [start.copy(stack=False)]
    for word in words:
        steps = [
            (board, move)
            for board in boards
            for move in dict.fromkeys(m[0] for m in readings(board, word, style) if len(m) == 1)
        ]
        if not steps:
            return [Played(b.move_stack, style, _fault(start, b, word, style)) for b in boards]
        forks = len({id(board) for board, _ in steps}) < len(steps)
        boards = [board.copy() if forks else board for board, _ in steps]
        for board, (_, move) in zip(boards, steps, strict=True):
            board.push(move)
        if len(boards) > _MAX_READINGS:
            first, last = (Played(board.move_stack, style) for board in (boards[0], boards[-1]))
            return [_fork(start, words, first, last)]
    return [Played(board.move_stack, style) for board in boards]


def _fork(start: chess.Board, words: Sequence[str], one: Played, other: Played) -> Played:
    ply = next(i for i, move in enumerate(one.moves) if move != other.moves[i])
    board = start.copy(stack=False)
    for move in one.moves[:ply]:
        board.push(move)
    fault = _ambiguous(start, board, words[ply], [one.moves[ply], other.moves[ply]])
    return Played(one.moves[:ply], one.style, fault)


def _ambiguous(
    start: chess.Board, board: chess.Board, word: str, moves: list[chess.Move]
) -> ReadError:
    plies = len(board.move_stack)
    options = " or ".join(sorted(board.san(move) for move in moves))
    message = f"{place(start, plies, word)} is ambiguous: write {options}."
    return ReadError("ambiguous", message, plies)


def _fault(start: chess.Board, board: chess.Board, word: str, style: Style) -> ReadError:
    plies = len(board.move_stack)
    where = place(start, plies, word)
    if not meanings(word, style):
        return ReadError(
            "unreadable", f"{where} is not a move in {style.language} notation.", plies
        )
    if fits := readings(board, word, style):
        return _ambiguous(start, board, word, fits[0])
    meaning = meanings(word, style)[0]
    if not meaning.promotion and matches(board, meaning._replace(promotion=chess.QUEEN)):
        message = f"{where} is ambiguous: name the new piece, as in {word.rstrip('+#')}=Q."
        return ReadError("ambiguous", message, plies)
    return ReadError("illegal", f"{where} is illegal: {_why_illegal(board, word, style)}.", plies)


def _why_illegal(board: chess.Board, word: str, style: Style) -> str:
    meaning = meanings(word, style)[0]
    side = chess.COLOR_NAMES[board.turn]
    if not any(board.legal_moves):
        return f"the game has ended in {'checkmate' if board.is_check() else 'stalemate'}"
    if meaning.castling:
        return f"{side.title()} cannot castle on that side here"
    movers = board.pieces_mask(meaning.piece, board.turn) if meaning.piece else chess.BB_ALL
    unsafe = board.generate_pseudo_legal_moves(meaning.origins & movers, meaning.targets)
    if any(move.promotion == meaning.promotion for move in unsafe):
        return f"the {side} king would be in check"
    piece = chess.piece_name(meaning.piece) if meaning.piece else "piece"
    return f"no {side} {piece} can make that move"
