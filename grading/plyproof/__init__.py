"""Grades chess games from engine output. Pure: it asks for searches and is handed results."""

from plyproof.analysis import Analysis
from plyproof.digest import digest_of
from plyproof.document import Review, decode_review, encode_review
from plyproof.errors import PlyproofError
from plyproof.game import Game
from plyproof.pgn import Refusal, read_game, read_games, write_pgn
from plyproof.search import Result, Search

__all__ = [
    "Analysis",
    "Game",
    "PlyproofError",
    "Refusal",
    "Result",
    "Review",
    "Search",
    "decode_review",
    "digest_of",
    "encode_review",
    "read_game",
    "read_games",
    "write_pgn",
]
