"""The rulebooks. A new one is a new file, named here."""

from plyproof.errors import RulebookError
from plyproof.rulebooks import chessgrader, gchess, lichess, rookahead
from plyproof.rulebooks.rule import Rulebook

RULEBOOKS = {
    module.RULEBOOK.id: module.RULEBOOK for module in (chessgrader, gchess, rookahead, lichess)
}
DEFAULT_RULEBOOK = "chessgrader"


def rulebook_named(name: str) -> Rulebook:
    if name not in RULEBOOKS:
        raise RulebookError(f"There is no rulebook {name!r}. Choose from {', '.join(RULEBOOKS)}.")
    rulebook: Rulebook = RULEBOOKS[name]
    return rulebook
