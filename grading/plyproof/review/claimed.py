"""A review that cannot be regraded, reduced to its labels and numbers.

Its author chose every word in it, so the words are made again here or left out.
"""

import chess
from msgspec.structs import asdict, replace

from plyproof.engine.score import Score, evaluation
from plyproof.engine.search import Line
from plyproof.grade.turns import Turn, turns_of
from plyproof.model.errors import DocumentError, EvidenceError
from plyproof.model.report import Evaluation, Kind, Move, PlayedMove, Report, Side, Story, Why
from plyproof.review.document import Review
from plyproof.rulebooks import RULEBOOKS

_KINDS: dict[str, Kind] = {
    label.id: label.kind for rulebook in RULEBOOKS.values() for label in rulebook.labels
}
_WHY = Why(
    rule="not-regraded",
    text="An older version of the rulebook gave this label, and it has not been checked.",
    checks=(),
    search=None,
    near_misses=(),
)


def claimed_review(submitted: Review) -> Review:
    """It keeps its digest, which covers none of what is left out."""
    turns, claimed = turns_of(submitted.game), submitted.report
    _check_positions(submitted, turns)
    if len(claimed.moves) != len(turns):
        raise DocumentError(f"The report must grade the game's {len(turns)} plies.")
    moves = tuple(_move(turn.played, move) for turn, move in zip(turns, claimed.moves, strict=True))
    labels = [label.id for label in RULEBOOKS[submitted.rulebook.id].labels]
    report = Report(
        digest=claimed.digest,
        white=_side(claimed.white, labels, [m.label for m in moves if m.color == "white"]),
        black=_side(claimed.black, labels, [m.label for m in moves if m.color == "black"]),
        start=_evaluation(claimed.start),
        opening=None,
        story=Story(headline="Graded by an older rulebook.", decisive_ply=None, moments=()),
        moves=moves,
    )
    return replace(submitted, report=report)


def _check_positions(submitted: Review, turns: list[Turn]) -> None:
    """Lines for any other position have not been checked, and are no evidence."""
    positions = [turns[0].before, *(turn.after for turn in turns)]
    searchable = {each.search(0, 0) for each in positions if each.final_score is None}
    for result in submitted.evidence:
        if replace(result.search, nodes=0, multipv=0) not in searchable:
            raise EvidenceError(f"The search of {result.fen!r} is not from this game.")


def _move(played: PlayedMove, claimed: Move) -> Move:
    if claimed.label not in _KINDS:
        raise DocumentError(f"No rulebook has the label {claimed.label!r}.")
    return replace(
        claimed,
        **asdict(played),
        kind=_KINDS[claimed.label],
        explanation="",
        motifs=(),
        evaluation=_evaluation(claimed.evaluation),
        best=None,
        reply=None,
        why=_WHY,
    )


def _side(claimed: Side, labels: list[str], given: list[str]) -> Side:
    counts = {label: given.count(label) for label in labels}
    return replace(claimed, rating=None, rating_estimate=None, counts=counts)


def _evaluation(claimed: Evaluation) -> Evaluation:
    if claimed.mate == 0:
        return evaluation(Score.checkmated(chess.BLACK if claimed.win > 50 else chess.WHITE))
    cp = None if claimed.mate else claimed.cp or 0
    line = Line(depth=1, cp=cp, mate=claimed.mate, pv=("",))
    return evaluation(Score.of_line(chess.WHITE, line))
