"""Changes to a game's notes. A place is the moves that lead to it, from the game's start.

The game's own moves never change, so neither does its review.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from plyproof.board.explore import shown_step
from plyproof.model.errors import GameError
from plyproof.model.game import MAX_PLIES, Game, Note, legal_move
from plyproof.model.report import Step
from plyproof.pgn.notes import arrows_in, words_of
from plyproof.pgn.remarks import is_remark
from plyproof.pgn.signature import COMMAND
from plyproof.pgn.tree import Node, drawing, note_at, tree_of

LONGEST_COMMENT = 5_000
_ARROW = re.compile("[GRYB](?:[a-h][1-8]){1,2}")


class Writing(Struct, frozen=True, kw_only=True):
    text: str
    nags: tuple[int, ...]
    arrows: tuple[str, ...]


class Entered(Struct, frozen=True, kw_only=True):
    """A move of a variation."""

    step: Step
    parent: int | None
    """The index of the move before it. None for a move in place of the game's."""
    depth: int
    """1 in a variation of the game, 2 in a variation of that, and so on."""
    starts: bool
    lead: str
    writing: Writing


class Page(Struct, frozen=True):
    """What is written at one ply."""

    writing: Writing
    variations: tuple[Entered, ...]
    """In the order in which a book prints them."""


def pages_of(game: Game) -> dict[int, Page]:
    line, pages = tree_of(game), {}
    for ply in (note.ply for note in game.notes):
        entered: list[Entered] = []
        for node in line[ply - 1].children[1:] if ply else ():
            _enter(node, line[ply - 1], None, 1, entered)
        pages[ply] = Page(_writing(line[ply]), tuple(entered))
    return pages


def writing_at(game: Game, place: Sequence[str]) -> Writing | None:
    path = _longest(tree_of(game)[0], place)
    return _writing(path[-1]) if len(path) > len(place) else None


def with_line(game: Game, place: Sequence[str]) -> tuple[Note, ...]:
    line = tree_of(game)
    return _rewritten(game, line, _reach(line, place))


def with_writing(game: Game, place: Sequence[str], writing: Writing) -> tuple[Note, ...]:
    """Clock times, scores and the reader's remarks stay."""
    if len(writing.text) > LONGEST_COMMENT:
        raise GameError(f"A comment may have at most {LONGEST_COMMENT:,} characters.")
    if not all(map(_ARROW.fullmatch, writing.arrows)):
        raise GameError("Name one square for a circle or two for an arrow, as in e4 or g1f3.")
    line = tree_of(game)
    path = _reach(line, place)
    node = path[-1]
    kept = [each for each in COMMAND.findall(" ".join(node.comments)) if not arrows_in(each)]
    # Other programs would take a `[%` in the user's words for a command.
    text = re.sub(r"\[([%#])", r"[ \1", " ".join(writing.text.split()))
    comment = " ".join(filter(None, (text, drawing(writing.arrows), *kept)))
    node.comments = [*filter(None, [comment]), *filter(is_remark, node.comments)]
    node.nags = list(writing.nags)
    return _rewritten(game, line, path)


def promoted(game: Game, place: Sequence[str]) -> tuple[Note, ...]:
    """The variation takes the place of the line that it left, or of the game's first variation."""
    line = tree_of(game)
    path = _variation(line, place)
    for parent, node in reversed(list(pairwise(path))):
        top = int(parent in line)
        if parent.children.index(node) > top:
            parent.children.remove(node)
            parent.children.insert(top, node)
            break
    return _rewritten(game, line, path)


def without(game: Game, place: Sequence[str]) -> tuple[Note, ...]:
    """Deletes a variation from this move on."""
    line = tree_of(game)
    path = _variation(line, place)
    path[-2].children.remove(path[-1])
    return _rewritten(game, line, path)


def _variation(line: list[Node], place: Sequence[str]) -> list[Node]:
    path = _longest(line[0], place)
    if len(path) <= len(place) or path[-1] in line:
        raise GameError("No variation has this move.")
    return path


def _reach(line: list[Node], place: Sequence[str]) -> list[Node]:
    """The nodes from the start to the place, with those made that were missing."""
    if len(place) > MAX_PLIES:
        raise GameError(f"A line has at most {MAX_PLIES:,} plies.")
    path = _longest(line[0], place)
    if path[-1] is line[-1] and len(path) <= len(place):
        # PGN can only go on after the end with a variation that repeats the last move.
        twins = [node for node in line[-2].children[1:] if node.move == line[-1].move]
        path[-1] = twins[0] if twins else line[-2].add(line[-1].move)
    for uci in place[len(path) - 1 :]:
        if (move := legal_move(path[-1].board, uci)) is None:
            raise GameError(f"{uci!r} is not a legal move in {path[-1].board.fen()}.")
        path.append(path[-1].add(move))
    return path


def _longest(start: Node, place: Sequence[str]) -> list[Node]:
    """Two variations can start with the same move, so every match is followed."""
    paths = [[start]]
    for uci in place:
        longer = [[*p, node] for p in paths for node in p[-1].children if node.move.uci() == uci]
        if not longer:
            break
        paths = longer
    return paths[0]


def _rewritten(game: Game, line: list[Node], path: list[Node]) -> tuple[Note, ...]:
    shared = sum(ours is theirs for ours, theirs in zip(line, path, strict=False))
    ply = min(shared, len(path) - 1)
    notes = {note.ply: note for note in game.notes} | {ply: note_at(line, ply)}
    return tuple(note for at, note in sorted(notes.items()) if note != Note(ply=at))


def _writing(node: Node) -> Writing:
    own = " ".join(comment for comment in node.comments if not is_remark(comment))
    return Writing(text=words_of(own), nags=tuple(node.nags), arrows=arrows_in(own))


def _enter(first: Node, start: Node, after: int | None, depth: int, found: list[Entered]) -> None:
    for node, parent in _onwards(first, start):
        step, here = shown_step(parent.board, node.move), len(found)
        lead, writing = words_of(" ".join(node.lead)), _writing(node)
        found.append(
            Entered(
                step=step,
                parent=after,
                depth=depth,
                starts=node is first,
                lead=lead,
                writing=writing,
            )
        )
        for other in parent.children[1:] if node is not first else ():
            _enter(other, parent, after, depth + 1, found)
        after = here


def _onwards(node: Node, parent: Node) -> Iterator[tuple[Node, Node]]:
    yield node, parent
    while node.children:
        node, parent = node.children[0], node
        yield node, parent
