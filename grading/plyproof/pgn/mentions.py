"""Tells moves that a title or a sentence mentions from a short game without tags."""

import re
from itertools import islice, takewhile

from plyproof.pgn.sequel import outside_variations
from plyproof.pgn.starts import FIRST_MOVE
from plyproof.pgn.tokens import WHOLE_MOVE, tokens

_MOST_MOVES = 8
_MOST_TOKENS = 200
_WORD = re.compile(r"[^\W\d]{3}\b")
_BOTH_SIDES = re.compile(rf"1\W+{WHOLE_MOVE}[!?]*\s+{WHOLE_MOVE}")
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


def end_of_mention(movetext: str, before: str) -> int | None:
    """Where a game starts at move 1, if the moves ahead of it are only mentioned."""
    moves, has_words = 0, False
    for token in islice(outside_variations(movetext), _MOST_TOKENS):
        moves += token.kind == "move"
        has_words |= token.kind == "junk" and bool(_WORD.search(token.text))
        if moves > _MOST_MOVES:
            break
        if moves and token.kind == "number" and FIRST_MOVE.match(movetext, token.start):
            head, rest = movetext[: token.start], movetext[token.start :]
            # Some write "1. e4" and "1. e5" on two lines, so a line break alone is not enough.
            apart = has_words or ("\n" in head and _BOTH_SIDES.match(rest))
            if apart and is_mention(head, before, rest):
                return token.start
    return None


def _opens_with(below: str, moves: list[str]) -> bool:
    """A title may name the opening of the game below it."""
    first = FIRST_MOVE.search(below)
    played = (t.text for t in tokens(below, first.start()) if t.kind == "move") if first else ()
    return list(islice(played, len(moves))) == moves
