"""Where a game begins, in a text that may hold a title, a mail or other games."""

import re

from plyproof.pgn.tags import FEN, TAG_START
from plyproof.pgn.tokens import SPACE, WHOLE_MOVE, end_of_comment

NUMBERED = rf"(?<![\w.])(?P<number>\d{{1,3}})(?:(?: ?[.…]){{1,4}}|\))?{SPACE}{{0,3}}{WHOLE_MOVE}"
# Among words, "000" and "oo" are not castling.
_PLAIN_MOVE = rf"(?![Oo0]{{2}}){WHOLE_MOVE}"
_MORE_MOVETEXT = rf"{SPACE}{{1,3}}(?:{WHOLE_MOVE}|[{{($])|\s*\Z(?<![.?!])"
_STARTS = (
    f"(?P<tag>{TAG_START})",
    f"(?P<fen>{FEN})",
    f"{NUMBERED}(?<!00)",
    rf"(?<!\w)(?P<unnumbered>{_PLAIN_MOVE})[!?]{{0,2}}(?:{_MORE_MOVETEXT})",
    r"^1\. ?[^\s.]{1,6}\s+\S+\s+2\.",  # moves that cannot be read, and must be reported
    r"^(?P<comment>\{)",
)

START = re.compile("|".join(_STARTS), re.MULTILINE)
BARE_FEN = re.compile(FEN)
ANY_MOVE = re.compile(rf"(?<!\w){_PLAIN_MOVE}")
# A `1.` that is followed by move 3 or later is a slip for `11.` or the like.
FIRST_MOVE = re.compile(rf"1[.)\s]\s{{0,9}}{WHOLE_MOVE}(?![^.{{(]{{0,20}}\b(?:[3-9]|\d\d+)\.)")
_DAMAGED_MOVE = re.compile(r"^[A-Z]?[a-h][1-8]", re.MULTILINE)
_TITLE_NUMBER = re.compile(r"(?<=[^\W\d] )\d+ *\n")  # "Game 4" above unnumbered moves
_SPACE = re.compile(rf"(?:{SPACE}|(?m:^%.*)){{0,1000}}")


def next_start(text: str, at: int) -> int | None:
    """A comment starts a game only if moves follow it."""
    while found := START.search(text, at):
        if found["unnumbered"]:
            return _first_of_moves(text, at, found.start())
        if found["number"] and _TITLE_NUMBER.match(text, found.start()):
            at = found.end("number")
            continue
        if not found["comment"]:
            return found.start()
        at = end_of_comment(text, found.start())[0]
        if (after := skip_space(text, at)) < len(text) and FIRST_MOVE.match(text, after):
            return found.start()
    return None


def _first_of_moves(text: str, at: int, start: int) -> int:
    """Damaged moves just before `start` belong to the game; they must not pass for a title."""
    line = text.rfind("\n", at, start)
    line_before = text.rfind("\n", at, max(line, at))
    damaged = _DAMAGED_MOVE.search(text, max(line_before, at), start)
    return damaged.start() if damaged else start


def skip_space(text: str, at: int) -> int:
    while (end := end_of(_SPACE, text, at)) > at:
        at = end
    return at


def end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at
