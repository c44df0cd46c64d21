"""A game's result, from the three places that can state it: the tag, the moves' end, the board."""

from collections.abc import Iterable

import chess

DECIDED = ("1-0", "0-1", "1/2-1/2")


def settled_result(
    tag: str | None, marker: str | None, start: chess.Board, moves: Iterable[chess.Move]
) -> tuple[str | None, str | None]:
    """The Result tag's value, and a remark for the player if the three disagree.

    No grade rests on the result, so a contradiction is no reason to refuse the moves.
    """
    written = {"the Result tag says": tag, "the moves end with": marker}
    claims = {source: result for source, result in written.items() if result in DECIDED}
    if not claims:
        return tag, None
    board = start.copy(stack=False)
    for move in moves:
        board.push(move)
    mate = board.result() if board.is_checkmate() else None
    if len({*claims.values(), mate} - {None}) == 1:
        return (marker if (tag or "").strip() in ("*", "?", "") else tag), None
    said = " and ".join(f"{source} {result}" for source, result in claims.items())
    if mate:
        return mate, f"Plyproof: {said}. The checkmate makes it {mate}."
    return "*", f"Plyproof: {said}, so the result is unknown."
