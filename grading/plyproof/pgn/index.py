"""Finds the games of a text, and their tags, without playing a move."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from plyproof.errors import GameError
from plyproof.pgn.tags import FEN, TAG_START, read_clean_tags, read_tag, starts_tag
from plyproof.pgn.text import decode
from plyproof.pgn.tokens import DASHES, RESULT, SPACE, WHOLE_MOVE, end_of_comment, tokens

MAX_DEPTH = 100
_MOVES_IN_A_TITLE = 8

_GAP = rf"{SPACE}{{1,3}}"
_NUMBERED = rf"(?<![\w.])(?P<number>\d{{1,3}})(?:(?: ?[.…]){{1,4}}|\))?{SPACE}{{0,3}}{WHOLE_MOVE}"
_NO_WORDS = r"(?![Oo0]{2})"  # "000" and "oo" are castling only among moves
_START = re.compile(
    rf"(?P<tag>{TAG_START})|(?P<fen>{FEN})|{_NUMBERED}(?<!00)"
    rf"|(?<!\w){_NO_WORDS}{WHOLE_MOVE}[!?]{{0,2}}(?:{_GAP}(?:{WHOLE_MOVE}|[{{($])|\s*\Z(?<![.?!]))"
    r"|(?m:^)(?:1\. ?[^\s.]{1,6}\s+\S+\s+2\.|(?P<comment>\{))"
)
_FIRST_MOVE = re.compile(rf"1(?:\.|\)|\s)\s{{0,9}}{WHOLE_MOVE}(?![^.]{{0,20}}\b(?:[3-9]|\d\d+)\.)")
_NUMBERED_MOVE = re.compile(_NUMBERED)
_LATER_NUMBER = re.compile(r"(?<![\w.])(?:[2-9]|\d\d+)[.) ]")
_ANY_MOVE = re.compile(rf"(?<![^\W\d]){_NO_WORDS}(?<!\d){WHOLE_MOVE}")
_SPACE = re.compile(rf"(?:{SPACE}|(?m:^%.*)){{0,1000}}")
_FEN = re.compile(FEN)
_RESULT = re.compile(rf"(?<![\w/:{DASHES}])(?:{RESULT})|(?<!\*)\*(?![\w*])")
# Passes over all that cannot end a game. It cannot fail, so it never backtracks.
_PLAIN = re.compile(
    rf"(?:[^{DASHES}{{;()\[*½/:\n]+|\{{[^{{}}\\]*\}}|(?<=[Oa-h2-46-8])-"
    r"|\n(?=[2-9]|1\d|[a-hKQRBNO][a-h1-8x-]{1,4}[\s+])){0,2000}"
)


class Entry(Struct, frozen=True):
    """One game of a file, not yet replayed."""

    index: int
    tags: dict[str, str]
    movetext: str


def index_games(data: bytes | str) -> Iterator[Entry]:
    """Raises GameError if the text holds no game at all."""
    text = decode(data)
    count = 0
    mentions: list[tuple[dict[str, str], str]] = []
    for tags, movetext, is_mention in _sections(text):
        if is_mention:
            mentions.append((tags, movetext))
        else:
            count += 1
            yield Entry(count, tags, movetext)
    if count:
        return
    if not text.strip():
        raise GameError("There is no game: the text is empty.")
    if not mentions:
        raise GameError("This is not PGN: it has no tags, and no moves such as 1. e4 e5.")
    yield from (Entry(index, *mention) for index, mention in enumerate(mentions, 1))


def _sections(text: str) -> Iterator[tuple[dict[str, str], str, bool]]:
    """Tags, movetext, and whether they are a mere mention: no game, if there is a real one."""
    at = 0
    while (start := _next_start(text, at)) is not None:
        before = text[max(at, start - 80) : start].rpartition("\n")[2]
        tags, first = _header(text, start)
        at = max(_end_of_moves(text, first, bool(tags)), start + 1)
        movetext = text[first:at]
        if tags:
            yield (
                tags,
                movetext,
                text[start] != "[" and len(tags) == 1 and not _ANY_MOVE.search(movetext),
            )
        else:
            yield tags, movetext, _is_title(movetext, any(map(str.isalpha, before)))


def _next_start(text: str, at: int) -> int | None:
    """A comment starts a game only if moves follow it."""
    while found := _START.search(text, at):
        if not found["comment"]:
            return found.start()
        at = end_of_comment(text, found.start())[0]
        if (after := _skip_space(text, at)) < len(text) and _FIRST_MOVE.match(text, after):
            return found.start()
    return None


def _is_title(movetext: str, mid_line: bool) -> bool:
    """A few moves among words, as in "I tried 1. e4 c5 again"."""
    kinds = [token.kind for token in islice(tokens(movetext), 200)]
    if "result" in kinds and "junk" not in kinds and kinds.count("move") > 2:
        return False
    has_words = mid_line or bool("junk" in kinds and re.search(r"[^\W\d]{3}\b", movetext))
    return has_words and kinds.count("move") <= _MOVES_IN_A_TITLE


def _header(text: str, at: int) -> tuple[dict[str, str], int]:
    """The tags from `at` on, and where the moves begin."""
    tags, at = read_clean_tags(text, at)
    bare_fen = False
    while True:
        ahead = _skip_space(text, at)
        if text.startswith("1. ", ahead):
            return tags, ahead
        if tag := read_tag(text, ahead):
            name, value, end = tag
        elif fen := _FEN.match(text, ahead):
            name, value, end = "FEN", fen[0], fen.end()
        elif tags and (end := _past_words(text, ahead)) > ahead:
            at = end
            continue
        else:
            return tags, ahead
        if _opens_next_game(tags, name, value) or (name == "Event" and bare_fen):
            return tags, ahead
        bare_fen = not tag and not tags
        tags[name], at = value, end


def _opens_next_game(tags: dict[str, str], name: str, value: str) -> bool:
    """Tags without moves are a game of their own, but some programs repeat a tag in a game."""
    if name not in tags or name not in ("Event", "White", "FEN"):
        return False
    return tags[name] != value or (name != "FEN" and next(reversed(tags)) != name)


def _past_words(text: str, at: int) -> int:
    """Passes over words among or below the tags, unless a move could be hidden in them."""
    first = next(tokens(text, at), None)
    if first and first.kind in ("comment", "remark"):
        end = _skip_space(text, first.start + len(first.text))
        tag = read_tag(text, end)
        return end if tag and tag[0] != "Event" else at
    if not first or first.kind != "junk":
        return at
    start = _next_start(text, at + 1)
    if start is None or _ANY_MOVE.search(text, at, start):
        return at
    words = text[at:start]
    own_lines = "\n" in words and not words.rpartition("\n")[2].strip()
    return start if own_lines or re.fullmatch(r"(?i)(?:moves|pgn|fen):?\s*", words) else at


def _end_of_moves(text: str, start: int, tagged: bool) -> int:
    at, depth = start, 0
    while (at := _end_of(_PLAIN, text, at)) < len(text):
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
            ahead = _skip_space(text, at)
            if depth == 0 and (resume := _after_break(text, start, at, ahead)) is None:
                return at
            at = ahead if depth else resume or ahead
        elif depth == 0 and (end := _end_of_result(text, at)):
            at = _past_comments(text, end)
            if not _goes_on(text, start, end, at):
                return at
        else:
            at += 1
    return len(text)


def _after_break(text: str, start: int, at: int, ahead: int) -> int | None:
    """Where the game goes on after the line break at `at`; None if it ends without a result."""
    blank_line = text.count("\n", at, ahead) > 1
    if _FIRST_MOVE.match(text, ahead):
        so_far = islice((t for t in tokens(text[start:at]) if t.kind == "move"), 3)
        moves = len(list(so_far))
        again = moves > 2 or (moves == 2 and blank_line)
        return None if again else ahead
    if _FEN.match(text, ahead):
        return None
    word = text[ahead : min(_end_of_line(text, ahead, 80), ahead + 80)]
    first = next(tokens(word), None)
    signature = blank_line and word.strip() == "--"
    if not first or starts_tag(text, ahead) or not (first.kind == "junk" or signature):
        return ahead
    if not blank_line and not re.match(r"[^\W\d]{4,}\b", word):
        return ahead
    following = _START.search(text, ahead)
    end = following.start() if following else len(text)
    fresh = not following or following["tag"] or following["fen"] or _FIRST_MOVE.match(text, end)
    damaged_move = re.match(r"\S{0,6}\d", word) and len(first.text) < 8
    if fresh and not damaged_move and not _ANY_MOVE.search(text, ahead, end):
        return None
    return max(end, ahead)


def _end_of_result(text: str, at: int) -> int | None:
    for start in range(max(at - 4, 0), at + 1):
        if (result := _RESULT.match(text, start)) and result.end() > at:
            return result.end()
    return None


def _past_comments(text: str, at: int) -> int:
    """A comment right after the result still belongs to the game."""
    while text.startswith("{", ahead := _skip_space(text, at)) and text.count("\n", at, ahead) < 2:
        end, closed = end_of_comment(text, ahead)
        if not closed:
            break
        at = end
    return at


def _goes_on(text: str, start: int, result_end: int, at: int) -> bool:
    """Whether moves of the same game follow a result, which then must not cut it short."""
    ahead = _skip_space(text, at)
    if text.startswith("[", ahead) or _FIRST_MOVE.match(text, ahead):
        return False
    if numbered := _NUMBERED_MOVE.match(text, ahead):
        recent = _LATER_NUMBER.findall(text, max(start, result_end - 2000), result_end)
        played = {1, *(int(number[:-1][:4]) for number in recent)}
        number = int(numbered["number"])
        line = text[ahead : _end_of_line(text, ahead, 200)]
        is_prose = "\n" in text[at:ahead] and any(t.kind == "junk" for t in tokens(line))
        return not is_prose and (number in played or number - 1 in played)
    if not _ANY_MOVE.match(text, ahead):
        return False
    return "\n" not in text[at:ahead] or bool(re.match(r"\d+\.", text[start : start + 6]))


def _skip_space(text: str, at: int) -> int:
    while (end := _end_of(_SPACE, text, at)) > at:
        at = end
    return at


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _end_of_line(text: str, at: int, limit: int | None = None) -> int:
    stop = len(text) if limit is None else min(at + limit, len(text))
    end = text.find("\n", at, stop)
    return end if end >= 0 else stop
