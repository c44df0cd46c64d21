"""The author's comments, NAGs, arrows and variations, as movetext that every program reads."""

import re
from collections.abc import Iterator, Sequence

import chess

from plyproof.model.game import Note
from plyproof.pgn.clocks import without_times
from plyproof.pgn.notation import Style, readings
from plyproof.pgn.signature import COMMAND, checksum, unsigned
from plyproof.pgn.tokens import COMMENTS, Token, comment_of, end_of_comment, nag_of

_DRAWING = re.compile(r"\[%c[as]l\s([^\[\]]*)\]")
_SHAPE = re.compile(r"\b[GRYB](?:[a-h][1-8]){1,2}\b")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LOOKALIKE_BRACES = str.maketrans("{}", "｛｝")


def note_of(
    ply: int, asides: Sequence[Token], source: str, before: chess.Board | None, style: Style
) -> tuple[Note, list[str]]:
    """The note, and its comments. `before` is the position that its variations start from.

    What an earlier export of ours added is left out.
    """
    if not asides:
        return Note(ply=ply), []
    nags: list[int] = []
    comments: list[str] = []
    parts: list[str] = []
    ours: set[str] = set()
    stream = iter(asides)
    for token in stream:
        if token.kind == "nag":
            nags.append(nag_of(token))
        elif token.kind in COMMENTS:
            comment, checksums = unsigned(comment_of(token))
            comments.append(comment)
            ours.update(checksums)
            if without_times(comment).strip():
                parts.append(braced(comment))
        elif token.kind == "open":
            parts.append(_variation(token, stream, source, before, style))
            if parts[-1].startswith("{"):
                comments.append(parts[-1][1:-1])
    if ours:
        nags = [nag for nag in nags if checksum(f"${nag}") not in ours]
        parts = [part for part in parts if part[0] == "{" or checksum(part) not in ours]
    joined = " ".join(comments)
    note = Note(
        ply=ply,
        text=words_of(joined),
        nags=tuple(dict.fromkeys(nags)),
        arrows=arrows_in(joined),
        pgn=" ".join(parts),
    )
    return note, comments


def words_of(comment: str) -> str:
    return " ".join(_CONTROL.sub(" ", COMMAND.sub(" ", comment)).split())


def arrows_in(comment: str) -> tuple[str, ...]:
    return tuple(_SHAPE.findall(" ".join(_DRAWING.findall(comment))))


def braced(comment: str) -> str:
    """PGN has no way to escape a brace, so one that would end the comment gets a lookalike."""
    comment = _CONTROL.sub(" ", comment)
    if comment.endswith("\\"):
        comment += " "
    text = f"{{{comment}}}"
    if "}" in comment or end_of_comment(text, 0) != (len(text), True):
        return f"{{{comment.translate(_LOOKALIKE_BRACES)}}}"
    return text


def numbered(board: chess.Board, san: str, *, resumed: bool) -> str:
    """Black's move needs its number only after a comment or a variation."""
    if board.turn == chess.WHITE:
        return f"{board.fullmove_number}. {san}"
    return f"{board.fullmove_number}... {san}" if resumed else san


def _variation(
    opening: Token, stream: Iterator[Token], source: str, start: chess.Board | None, style: Style
) -> str:
    """Reads up to the closing bracket.

    Other programs drop a whole game for one bad move in a variation. So from such a move on,
    the variation is kept as a comment, word for word.
    """
    board = start.copy(stack=False) if start else None
    before = None
    parts: list[str] = []
    resumed, rest, end = True, None, len(source)
    for token in stream:
        if token.kind == "close":
            end = token.start
            break
        if token.kind in ("number", "dots"):
            rest = token.start if rest is None else rest
            continue
        if token.kind in COMMENTS:
            parts.append(braced(comment_of(token)))
        elif token.kind == "open":
            parts.append(_variation(token, stream, source, before, style))
        elif token.kind == "nag" and before and rest is None:
            parts.append(f"${nag_of(token)}")
        elif token.kind == "nag":
            parts.append(braced(token.text))
        elif board and (move := _playable(board, token, style)) is not None:
            before = board.copy(stack=False)
            parts.append(numbered(before, board.san_and_push(move), resumed=resumed))
        else:
            end = skip_variation(stream, len(source))
            parts.append(braced(source[token.start if rest is None else rest : end].strip()))
            break
        resumed, rest = parts[-1][-1] in "})", None
    return f"({' '.join(parts)})" if before else braced(source[opening.start : end + 1])


def _playable(board: chess.Board, token: Token, style: Style) -> chess.Move | None:
    if token.kind == "null":
        return None if board.is_check() else chess.Move.null()
    fits = readings(board, token.text, style) if token.kind == "move" else []
    return fits[0][0] if len(fits) == 1 and len(fits[0]) == 1 else None


def skip_variation(stream: Iterator[Token], end_of_text: int) -> int:
    depth = 1
    for token in stream:
        depth += (token.kind == "open") - (token.kind == "close")
        if not depth:
            return token.start
    return end_of_text
