"""Grades chess games from engine output. Pure: it asks for searches and is handed results.

The examples in this package go on from these lines:

>>> from plyproof import *
>>> from plyproof_server import Reviewer
>>> reviewer = Reviewer()
>>> review = reviewer.review(read_game("1. f3 e5 2. g4 Qh4#"), "lichess")
"""

from plyproof.engine.nnue import EngineRecord
from plyproof.engine.search import Result, Search
from plyproof.model.errors import PlyproofError
from plyproof.model.game import Game
from plyproof.model.report import Move, Report
from plyproof.pgn import Refusal, read_game, read_games
from plyproof.review.analysis import Analysis
from plyproof.review.annotated import write_pgn
from plyproof.review.digest import digest_of
from plyproof.review.document import Review, decode_review, encode_review

__all__ = [
    "Analysis",
    "EngineRecord",
    "Game",
    "Move",
    "PlyproofError",
    "Refusal",
    "Report",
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
