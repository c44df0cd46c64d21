"""Reads games as players really have them."""

from plyproof.pgn.reader import read_game, read_games
from plyproof.pgn.refusal import Refusal

__all__ = ["Refusal", "read_game", "read_games"]
