"""Moves and games in plain words, from the engine's lines and the board alone."""

from plyproof.explain.moves import explain_move
from plyproof.explain.story import tell_story
from plyproof.explain.telling import Explanation

__all__ = ["Explanation", "explain_move", "tell_story"]
