"""Whether a game's numbering goes on below something that looks like its end."""

import re
from collections.abc import Iterator

from plyproof.pgn.starts import BARE_FEN, NUMBERED
from plyproof.pgn.tags import starts_tag
from plyproof.pgn.tokens import MAX_DEPTH, Token, tokens

_LOOK_AHEAD = 5000
_MOVES_IN_A_SENTENCE = 4
_NUMBERED_MOVE = re.compile(NUMBERED)


def sequel(text: str, start: int, end: int) -> int | None:
    """Where the moves from `start` to `end` go on, if they do before the next game begins."""
    # A FEN's counters are no move numbers.
    below = BARE_FEN.sub(lambda fen: " " * len(fen[0]), text[end : end + _LOOK_AHEAD])
    if not _NUMBERED_MOVE.search(below):
        return None
    due = None
    for token in outside_variations(below):
        if starts_tag(below, token.start) or token.text in ("1.", "1..."):
            return None
        found = _NUMBERED_MOVE.match(below, token.start) if token.kind == "number" else None
        if not found or re.match(r"\d+\s*\n", found[0]):  # as in the title "Game 2"
            continue
        number, due = int(found["number"]), due or number_due(text[start:end])
        if number == 1:
            return None
        if not _in_a_sentence(below, token.start):
            return end + token.start if due <= number <= due + 1 else None
        due += number == due
    return None


def number_due(movetext: str) -> int:
    ply = 2
    for token in outside_variations(movetext):
        if token.kind == "number":
            number = int(re.split(r"\D", token.text)[0])
            ply = ply if number == ply // 2 else 2 * number
        ply += token.kind == "move"
    return ply // 2


def _in_a_sentence(text: str, at: int) -> bool:
    """As in "Was 7. Kh1 bad?" below a game."""
    before, after = text[:at].rpartition("\n")[2], text[at:].partition("\n")[0]
    kinds = [token.kind for token in tokens(after)]
    has_words = "junk" in kinds or any(token.kind == "junk" for token in tokens(before))
    return has_words and "result" not in kinds and kinds.count("move") <= _MOVES_IN_A_SENTENCE


def outside_variations(text: str) -> Iterator[Token]:
    depth = 0
    for token in tokens(text):
        depth = max(depth + (token.kind == "open") - (token.kind == "close"), 0)
        if depth > MAX_DEPTH:  # the game is refused, whatever follows
            return
        if not depth or starts_tag(text, token.start):
            yield token
