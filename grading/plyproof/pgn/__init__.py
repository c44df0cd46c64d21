"""Reads games as players really have them, and writes reviews as annotated PGN."""

from plyproof.pgn.reader import read_game, read_games
from plyproof.pgn.refusal import Refusal
from plyproof.pgn.writer import write_pgn

__all__ = ["Refusal", "read_game", "read_games", "write_pgn"]
