"""Signs that a legal game is not the one that was played. None is sure enough to refuse it."""

import re
from collections.abc import Iterator

import chess

from plyproof.pgn.movetext import ONLY_MOVES, MainLine
from plyproof.pgn.outcome import DECIDED
from plyproof.pgn.play import place
from plyproof.pgn.position import lacks_turn
from plyproof.pgn.tokens import WHOLE_MOVE, Token

_CLOSED_BY_A_BRACKET = re.compile(rf"[^()\[\]]*+[)\]]\s*+(?:\d++\W*+)?{WHOLE_MOVE}")
# Whole games from a set-up position often state a ply or two more than they have.
_MISCOUNT = 2
_PLY_COUNT = re.compile(r"\d{1,4}", re.ASCII)


def doubts(
    tags: dict[str, str], line: MainLine, start: chess.Board, final: chess.Board
) -> Iterator[str]:
    if lacks_turn(tags) and not line.numbers:
        yield "the FEN does not say whose move it is, so White begins."
    # Up to the last number, the numbering would show a lost move.
    for ply in range(max(line.numbers, default=-1) + 1, len(line.asides)):
        if cause := next(filter(None, map(_hides_moves, line.asides[ply])), None):
            yield f"a comment before move {place(start, ply)} seems to hide moves: {cause}."
            break
    if any(final.legal_moves):
        yield from _cut_off(tags, line, final)


def lacks_its_end(tags: dict[str, str], line: MainLine) -> bool:
    """Programs repeat the Result tag after the last move. People may write "resigns" there."""
    in_words = any(token.kind == "aside" and token.text[0] != "[" for token in line.asides[-1])
    return tags.get("Result") in DECIDED and not line.result and not in_words


def _cut_off(tags: dict[str, str], line: MainLine, final: chess.Board) -> Iterator[str]:
    count = _PLY_COUNT.fullmatch(tags.get("PlyCount", "").strip())
    stated, plies = int(count[0]) if count else 0, len(line.words)
    if stated > plies + (_MISCOUNT if line.result else 0):
        yield f"the game seems cut off: it has {plies} of the {stated} plies that PlyCount gives."
    elif stated != plies and lacks_its_end(tags, line):
        yield f"the game seems cut off: its moves stop without the result, {tags['Result']}."
    if lacks_its_end(tags, line) and _could_be_long_castling(final):
        yield "the last move, O-O, may be what is left of O-O-O."


def _could_be_long_castling(final: chess.Board) -> bool:
    before = final.copy(stack=1)
    played_short = before.is_kingside_castling(before.pop())
    return played_short and any(map(before.is_queenside_castling, before.generate_castling_moves()))


def _hides_moves(token: Token) -> str | None:
    text = token.text
    if token.kind == "remark" and ONLY_MOVES.match(text):
        return "a semicolon turns the rest of its line into a comment"
    left_open = max(map(text.rfind, "([")) > max(map(text.rfind, ")]"))
    if token.kind == "comment" and left_open and _CLOSED_BY_A_BRACKET.match(text):
        return "its brackets do not match"
    return None
