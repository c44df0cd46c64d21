"""A game's result, from the three places that can state it: the tag, the moves' end, the board."""

import re

import chess

from plyproof.pgn.refusal import printable
from plyproof.pgn.tokens import DASHES, RESULT, result_of, tokens

DECIDED = ("1-0", "0-1", "1/2-1/2")
DOUBLE_FORFEIT = "0-0"

_UNKNOWN = ("*", "?", "")
_RESULT = re.compile(RESULT)
_OTHER_SPELLINGS = {
    "1-0": re.compile("white (?:wins|won)|black (?:resigns|resigned|lost)"),
    "0-1": re.compile("black (?:wins|won)|white (?:resigns|resigned|lost)"),
    "1/2-1/2": re.compile("drawn?|draw agreed|stalemate|remise?|tablas|patta|nulle|="),
    DOUBLE_FORFEIT: re.compile(f"0 ?[{DASHES}:] ?0"),
}


def standard_spelling(tag: str) -> str:
    """A Result tag that says a result and no more, such as `½:½` or `draw`; any other as it is."""
    words = " ".join(tag.lower().split())
    if _RESULT.fullmatch(words):
        return result_of(next(tokens(words)))
    spelled = (result for result, pattern in _OTHER_SPELLINGS.items() if pattern.fullmatch(words))
    return next(spelled, tag)


def forced_result(final: chess.Board) -> tuple[str, str] | None:
    """The result and its cause, if the side to move has no move."""
    if final.is_checkmate():
        return "0-1" if final.turn == chess.WHITE else "1-0", "checkmate"
    return ("1/2-1/2", "stalemate") if final.is_stalemate() else None


def settled_result(
    tag: str | None, marker: str | None, final: chess.Board
) -> tuple[str | None, str | None]:
    """The Result tag's value, and a remark for the player if it is not what was written.

    No grade rests on the result, so a contradiction is no reason to refuse the moves.
    """
    written = {"the Result tag says": tag, "the moves end with": marker}
    claims = {
        source: text for source, text in written.items() if text and text.strip() not in _UNKNOWN
    }
    if not claims:
        return tag, None
    forced = forced_result(final)
    meant = {result for text in claims.values() if (result := _meant(text))}
    results = meant | {forced[0]} if forced else meant
    if len(results) == 1 and set(claims.values()) == results:
        return results.pop(), None
    said = " and ".join(f"{source} {printable(text)}" for source, text in claims.items())
    if forced:
        return forced[0], f"{said}. The {forced[1]} makes it {forced[0]}."
    if len(results) == 1:
        return min(results), f"{said}, which is read as {min(results)}."
    return "*", f"{said}, so the result is unknown."


def _meant(text: str) -> str | None:
    """`1-0 by default` means 1-0."""
    if text == DOUBLE_FORFEIT:
        return text
    found = _RESULT.match(text.strip())
    return result if found and (result := standard_spelling(found[0])) in DECIDED else None
