"""Tells moves that a title or a sentence mentions from a short game without tags."""

import re
from itertools import islice, takewhile

from plyproof.pgn.starts import FIRST_MOVE
from plyproof.pgn.tokens import tokens

_MOST_MOVES = 8
_MOST_TOKENS = 200
_WORD = re.compile(r"[^\W\d]{3}\b")
_NUMBERED_LABEL = re.compile(r"\W*[^\W\d]+ ?#?\d+\W*")


def is_mention(movetext: str, before: str, below: str) -> bool:
    """A few moves among words, as in "I tried 1. e4 c5 again". `before` begins their line."""
    found = list(islice(tokens(movetext), _MOST_TOKENS))
    kinds = [token.kind for token in found]
    moves = [token.text for token in found if token.kind == "move"]
    mid_line = any(map(str.isalpha, before))
    has_words = "junk" in kinds and bool(_WORD.search(movetext))
    if len(moves) > _MOST_MOVES or not (mid_line or has_words):
        return False
    if "result" in kinds and "junk" not in kinds and len(moves) > 2:
        return False
    numbers = [token.text.rstrip(". ") for token in found if token.kind == "number"]
    unbroken = list(takewhile(lambda kind: kind != "junk", kinds)).count("move")
    from_the_start = numbers[:2] == ["1", "2"] or (kinds[0] == "move" and unbroken > 2)
    if _NUMBERED_LABEL.fullmatch(before) and not has_words and len(moves) > 1:
        return False
    if not from_the_start or len(moves) < 3:
        return True
    if moves[-1].endswith("#") or "result" in kinds:
        return False
    is_sentence = mid_line and has_words and not before.rstrip().endswith(":")
    return is_sentence or (unbroken == len(moves) and _opens_with(below, moves))


def _opens_with(below: str, moves: list[str]) -> bool:
    """A title may name the opening of the game below it."""
    first = FIRST_MOVE.search(below)
    played = (t.text for t in tokens(below, first.start()) if t.kind == "move") if first else ()
    return list(islice(played, len(moves))) == moves
