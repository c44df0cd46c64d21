"""Where a game ends. When in doubt it goes on, so that the reader reports what it finds."""

import re
from itertools import islice

from plyproof.pgn.sequel import number_due, sequel
from plyproof.pgn.starts import ANY_MOVE, BARE_FEN, FIRST_MOVE, NUMBERED, START, end_of, skip_space
from plyproof.pgn.tags import starts_tag
from plyproof.pgn.tokens import DASHES, MAX_DEPTH, RESULT, WHOLE_MOVE, end_of_comment, tokens

_NUMBERED_MOVE = re.compile(NUMBERED)
_FIRST_NUMBER = re.compile(rf"(?:{WHOLE_MOVE}[!?]*\s+(?:\{{[^{{}}]*\}}\s*)*)?{NUMBERED}")
_LATER_NUMBER = re.compile(r"(?<![\w.])(?:[2-9]|\d\d+)[.) ]")
_RESULT = re.compile(rf"(?<![\w/:{DASHES}])(?:{RESULT})|(?<!\*)\*(?![\w*])")
# Passes over all that cannot end a game. It cannot fail, so it never backtracks.
_PLAIN = re.compile(
    rf"(?:[^{DASHES}{{;()\[*½/:\n]+|\{{[^{{}}\\]*\}}|(?<=[Oa-h2-46-8])-"
    r"|\n(?=[2-9{($]|1\d|[a-hKQRBNO][a-h1-8x-]{1,4}[\s+])){0,2000}"
)


def end_of_moves(text: str, start: int, tagged: bool) -> int:
    """The end of the movetext at `start`: after its result, or where something else begins."""
    at, depth = start, 0
    while (at := end_of(_PLAIN, text, at)) < len(text):
        char = text[at]
        if char == "{":
            at = end_of_comment(text, at)[0]
        elif char == ";":
            at = _end_of_line(text, at)
        elif char == "[" and starts_tag(text, at) and (at > start or tagged):
            return at
        elif char in "()":
            depth = depth + 1 if char == "(" else max(depth - 1, 0)
            at += 1
            if depth > MAX_DEPTH:
                next_game = text.find("\n[", at)
                return next_game if next_game >= 0 else len(text)
        elif char == "\n":
            ahead = skip_space(text, at)
            if depth == 0 and (resume := _after_break(text, start, at, ahead)) is None:
                return at
            at = ahead if depth else resume or ahead
        elif depth == 0 and (end := _end_of_result(text, at)):
            at = _past_comments(text, end)
            if not _goes_on(text, start, end, at):
                if (resume := _past_interruption(text, start, at)) is None:
                    return at
                at = resume
        else:
            at += 1
    return len(text)


def _after_break(text: str, start: int, at: int, ahead: int) -> int | None:
    """Where the game goes on after the line break at `at`; None if it ends without a result."""
    blank_line = text.count("\n", at, ahead) > 1
    if FIRST_MOVE.match(text, ahead):
        so_far = islice((t for t in tokens(text[start:at]) if t.kind == "move"), 3)
        moves = len(list(so_far))
        again = moves > 2 or (moves == 2 and blank_line)
        return None if again else ahead
    if BARE_FEN.match(text, ahead):
        return sequel(text, start, at)
    word = text[ahead : min(_end_of_line(text, ahead, 80), ahead + 80)]
    first = next(tokens(word), None)
    signature = blank_line and word.strip() == "--"
    if not first or starts_tag(text, ahead) or not (first.kind == "junk" or signature):
        return ahead
    if not blank_line and not re.match(r"[^\W\d]{4,}\b", word):
        return ahead
    following = START.search(text, ahead)
    end = following.start() if following else len(text)
    fresh = not following or following["tag"] or following["fen"] or FIRST_MOVE.match(text, end)
    damaged_move = re.match(r"\S{0,6}\d", word) and len(first.text) < 8
    if fresh and not damaged_move and not ANY_MOVE.search(text, ahead, end):
        return _past_interruption(text, start, at)
    return max(end, ahead)


def _past_interruption(text: str, start: int, at: int) -> int | None:
    """Most games are followed at once by the next, which spares the search for a sequel."""
    ahead = skip_space(text, at)
    if starts_tag(text, ahead) or FIRST_MOVE.match(text, ahead):
        return None
    return sequel(text, start, at)


def _end_of_result(text: str, at: int) -> int | None:
    for start in range(max(at - 4, 0), at + 1):
        if (result := _RESULT.match(text, start)) and result.end() > at:
            return result.end()
    return None


def _past_comments(text: str, at: int) -> int:
    """A comment right after the result still belongs to the game."""
    while text.startswith("{", ahead := skip_space(text, at)) and text.count("\n", at, ahead) < 2:
        end, closed = end_of_comment(text, ahead)
        if not closed:
            break
        at = end
    return at


def _goes_on(text: str, start: int, result_end: int, at: int) -> bool:
    """Whether moves of the same game follow a result, which then must not cut it short."""
    ahead = skip_space(text, at)
    if text.startswith("[", ahead) or FIRST_MOVE.match(text, ahead):
        return False
    first = _FIRST_NUMBER.match(text, ahead) if "\n" in text[at:ahead] else None
    if first and not 0 <= int(first["number"]) - number_due(text[start:result_end]) <= 1:
        return False  # another game, which has lost its head and is refused by itself
    if numbered := _NUMBERED_MOVE.match(text, ahead):
        recent = _LATER_NUMBER.findall(text, max(start, result_end - 2000), result_end)
        played = {1, *(int(number[:-1][:4]) for number in recent)}
        number = int(numbered["number"])
        line = text[ahead : _end_of_line(text, ahead, 200)]
        is_prose = "\n" in text[at:ahead] and any(t.kind == "junk" for t in tokens(line))
        return not is_prose and (number in played or number - 1 in played)
    if not ANY_MOVE.match(text, ahead):
        return False
    return "\n" not in text[at:ahead] or bool(re.match(r"\d+\.", text[start : start + 6]))


def _end_of_line(text: str, at: int, limit: int | None = None) -> int:
    stop = len(text) if limit is None else min(at + limit, len(text))
    end = text.find("\n", at, stop)
    return end if end >= 0 else stop
