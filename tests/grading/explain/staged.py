"""A move between two made-up engine lines."""

import chess
from msgspec.structs import astuple, replace

from plyproof import Result
from tests.support.recorded import ENGINE
from tests.support.scripted import analysed, board_of, game_of, line


def staged(fen, played, best, reply=None, **tags):
    """`best` and `reply` are (score for the side to move, line) around the last played move."""
    game = replace(game_of(played, fen), tags=tags)
    board = chess.Board(game.fen)
    for uci in game.moves[:-1]:
        board.push_uci(uci)
    script = {board.epd(): best}
    board.push_uci(game.moves[-1])
    script[board.epd()] = reply

    def engine(search):
        position = board_of(search)
        moves = sorted((move.uci() for move in position.legal_moves), key=game.moves.count)
        score, sans = script.get(position.epd()) or (0, position.san(position.parse_uci(moves[0])))
        pv = [position.push_san(san).uci() for san in sans.split()]
        second = next((uci for uci in moves if uci != pv[0]), None)
        lines = [line(score, *pv), *([line(score, second)] if second else [])]
        return Result(*astuple(search), tuple(lines[: search.multipv]))

    return analysed(game, engine=engine).review(ENGINE)
