"""Reading and editing the notes on a game."""

from typing import Literal

from plyproof.bridge import exposed
from plyproof.model.game import Game, Note
from plyproof.pgn import editing
from plyproof.pgn.editing import Page, Writing

_CHANGES = {"keep": editing.with_line, "promote": editing.promoted, "delete": editing.without}


@exposed
def read_notes(game: Game) -> list[Page | None]:
    """One for the start and for each ply."""
    pages = editing.pages_of(game)
    return [pages.get(ply) for ply in range(len(game.moves) + 1)]


@exposed
def note_at(game: Game, place: list[str]) -> Writing | None:
    return editing.writing_at(game, place)


@exposed
def write_note(game: Game, place: list[str], writing: Writing) -> tuple[Note, ...]:
    return editing.with_writing(game, place, writing)


@exposed
def change_variation(
    game: Game, place: list[str], change: Literal["keep", "promote", "delete"]
) -> tuple[Note, ...]:
    return _CHANGES[change](game, place)
