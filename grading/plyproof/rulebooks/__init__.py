"""The rulebooks. A new one is a new file, named here."""

from plyproof.grade.rule import Rulebook
from plyproof.model.errors import RulebookError
from plyproof.rulebooks import chessgrader_1 as chessgrader
from plyproof.rulebooks import gchess_1 as gchess
from plyproof.rulebooks import lichess_1 as lichess
from plyproof.rulebooks import rookahead_1 as rookahead

RULEBOOKS = {
    module.RULEBOOK.id: module.RULEBOOK for module in (chessgrader, gchess, rookahead, lichess)
}
DEFAULT_RULEBOOK = "chessgrader"


def rulebook_named(name: str) -> Rulebook:
    if name not in RULEBOOKS:
        raise RulebookError(f"There is no rulebook {name!r}. Choose from {', '.join(RULEBOOKS)}.")
    rulebook: Rulebook = RULEBOOKS[name]
    return rulebook
