"""Sides, material and standings in words."""

from collections import Counter
from collections.abc import Sequence

import chess

from plyproof.explain.material import Haul
from plyproof.explain.standing import Standing, standing
from plyproof.explain.words import PIECES, Personal, Phrase, Word, say

_MOST_KINDS = 3
"""A longer list of pieces says less than "material"."""
_SIDES = {chess.WHITE: say("White"), chess.BLACK: say("Black")}
_NUMBERS = {2: say("two"), 3: say("three"), 4: say("four")}
PLURALS = {
    chess.PAWN: say("pawns"),
    chess.KNIGHT: say("knights"),
    chess.BISHOP: say("bishops"),
    chess.ROOK: say("rooks"),
    chess.QUEEN: say("queens"),
}
_VERDICTS: dict[Standing, Phrase] = {
    "winning": say("{side_is} winning"),
    "better": say("{side_is} better"),
    "level": say("the position is about level"),
    "worse": say("{side_is} worse"),
    "losing": say("{side_is} losing"),
}


def side(color: chess.Color) -> Personal:
    return Personal(color, _SIDES[color], say("you"), say("your opponent"))


def whose(color: chess.Color) -> Personal:
    return Personal(color, say("{side}'s", side=_SIDES[color]), say("your"), say("your opponent's"))


def side_is(color: chess.Color) -> Personal:
    named = say("{side} is", side=side(color))
    return Personal(color, named, say("you are"), named)


def side_was(color: chess.Color) -> Personal:
    named = say("{side} was", side=side(color))
    return Personal(color, named, say("you were"), named)


def verdict(color: chess.Color, win: float) -> Phrase:
    return _VERDICTS[standing(win)](side_is=side_is(color))


def listed(words: Sequence[Word]) -> Word:
    if len(words) > 2:
        return say("{first}, {rest}", first=words[0], rest=listed(words[1:]))
    return say("{first} and {last}", first=words[0], last=words[1]) if words[1:] else words[0]


def pieces(kinds: Sequence[chess.PieceType]) -> Word:
    def counted(piece: chess.PieceType, count: int) -> Phrase:
        if count > 1:
            return say("{count} {pieces}", count=_NUMBERS.get(count, count), pieces=PLURALS[piece])
        return say("the queen") if piece == chess.QUEEN else say("a {piece}", piece=PIECES[piece])

    return listed([counted(*each) for each in Counter(kinds).items()])


def spoils(haul: Haul) -> Word:
    if not haul.won or len({*haul.won}) + len({*haul.given}) > _MOST_KINDS:
        return say("material")
    if haul.won == (chess.ROOK,) and haul.given in ((chess.KNIGHT,), (chess.BISHOP,)):
        return say("the exchange")
    if haul.given:
        return say("{won} for {given}", won=pieces(haul.won), given=pieces(haul.given))
    return pieces(haul.won)


def file_name(square: chess.Square) -> str:
    return chess.FILE_NAMES[chess.square_file(square)]


def wing(square: chess.Square) -> Phrase:
    return say("queenside") if chess.square_file(square) < 4 else say("kingside")
