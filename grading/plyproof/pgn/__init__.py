"""Reads games as players really have them, and writes reviews as annotated PGN."""

from plyproof.pgn.reader import read_game, read_games
from plyproof.pgn.refusal import RefusedGame
from plyproof.pgn.writer import write_pgn

__all__ = ["RefusedGame", "read_game", "read_games", "write_pgn"]
