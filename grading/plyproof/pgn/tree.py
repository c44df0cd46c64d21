"""A game's notes as a tree of moves, which can be edited and written back."""

from collections.abc import Iterator, Sequence

import chess
from msgspec import Struct

from plyproof.model.game import Game, Note, replay
from plyproof.pgn.movetext import main_line
from plyproof.pgn.notation import Style
from plyproof.pgn.notes import braced, note_of, numbered
from plyproof.pgn.refusal import ReadError
from plyproof.pgn.tokens import COMMENTS, Token, comment_of, nag_of, tokens


class Node(Struct, eq=False):
    """The first child goes on with the line, and the others are its variations."""

    move: chess.Move
    board: chess.Board
    """After the move."""
    comments: list[str] = []
    nags: list[int] = []
    lead: list[str] = []
    """The comments before a variation's first move."""
    children: list["Node"] = []

    def add(self, move: chess.Move) -> "Node":
        board = self.board.copy(stack=False)
        board.push(move)
        self.children.append(Node(move, board))
        return self.children[-1]


def tree_of(game: Game) -> list[Node]:
    """The start, and the node of each of the game's moves."""
    line = [Node(chess.Move.null(), replay(game)[0])]
    for uci in game.moves:
        line.append(line[-1].add(chess.Move.from_uci(uci)))
    for note in game.notes:
        node, parent = line[note.ply], line[note.ply - 1] if note.ply else None
        node.nags = list(note.nags)
        written = _normal(note.ply, note.pgn or (note.text and braced(note.text)), parent).pgn
        stream = tokens(written)
        for token in stream:
            _take(token, stream, node, parent)
        if note.arrows and "[%c" not in written:
            node.comments.append(drawing(note.arrows))
    return line


def note_at(line: Sequence[Node], ply: int) -> Note:
    """The note that the reader would make of this move's comments and variations."""
    node, parent = line[ply], line[ply - 1] if ply else None
    return _normal(ply, " ".join(_asides(node, parent)), parent)


def drawing(arrows: Sequence[str]) -> str:
    rings, lines = ([each for each in arrows if len(each) == size] for size in (3, 5))
    return "".join(
        f"[%{name} {','.join(of)}]" for name, of in (("csl", rings), ("cal", lines)) if of
    )


def _normal(ply: int, written: str, parent: Node | None) -> Note:
    """A note that came as JSON could hold moves, or half a comment. It then becomes a comment."""
    try:
        line = main_line(written, chess.Board(), set_up=False)
    except ReadError:
        line = None
    if line is None or line.words or line.fault or line.result:
        return _normal(ply, braced(written.replace("{", "｛")), parent)
    return note_of(ply, line.asides[0], written, parent.board if parent else None, Style())[0]


def _take(token: Token, stream: Iterator[Token], node: Node, parent: Node | None) -> None:
    if token.kind in COMMENTS:
        node.comments.append(comment_of(token))
    elif token.kind == "nag":
        node.nags.append(nag_of(token))
    elif token.kind == "open" and parent:
        _read_variation(stream, parent)


def _read_variation(stream: Iterator[Token], start: Node) -> None:
    lead = Node(chess.Move.null(), start.board)
    node, parent = lead, None
    for token in stream:
        if token.kind == "close":
            break
        if token.kind in ("move", "null"):
            is_first, parent = parent is None, node if parent else start
            node = parent.add(parent.board.parse_san(token.text))
            node.lead = lead.comments if is_first else []
        else:
            _take(token, stream, node, parent)


def _asides(node: Node, parent: Node | None) -> Iterator[str]:
    yield from (f"${nag}" for nag in node.nags)
    yield from map(braced, node.comments)
    if parent and parent.children[0] is node:
        yield from (f"({' '.join(_line(other, parent))})" for other in parent.children[1:])


def _line(first: Node, start: Node) -> Iterator[str]:
    node, parent = first, start
    while True:
        yield from map(braced, node.lead)
        yield numbered(parent.board, parent.board.san(node.move), resumed=True)
        yield from _asides(node, parent)
        if not node.children:
            return
        node, parent = node.children[0], node
