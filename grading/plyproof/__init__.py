"""Grades chess games from engine output. Pure: it asks for searches and is handed results."""

from plyproof.engine.search import Result, Search
from plyproof.model.errors import PlyproofError
from plyproof.model.game import Game
from plyproof.pgn import Refusal, read_game, read_games
from plyproof.review.analysis import Analysis
from plyproof.review.annotated import write_pgn
from plyproof.review.digest import digest_of
from plyproof.review.document import Review, decode_review, encode_review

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
