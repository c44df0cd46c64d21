"""How the labels agree with Chess.com's, and the fit of `chesscom_accuracy`."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from bench.fitting import least_squares, left_out
from bench.reviewed import SIDES, arguments, game_of, reviews, rows_of
from bench.tables import print_table
from plyproof.estimates.chesscom import chesscom_accuracy, terms_of
from plyproof.estimates.course import Swing, course_of
from plyproof.model.report import ERROR_KINDS
from plyproof.rulebooks import RULEBOOKS
from plyproof_server import Reviewer

MARKED = ("brilliant", "great", *ERROR_KINDS)


class Player(NamedTuple):
    swings: list[Swing]
    published: float
    headline: float


def labels(data: Path, reviewer: Reviewer) -> None:
    rows = rows_of(data / "chesscom/labels.ndjson")
    table = []
    for rulebook in RULEBOOKS:
        reviewed = reviews(reviewer, [game_of(row) for row in rows], rulebook)
        pairs = [
            (move.kind if move.kind in MARKED else None, label and label.lower())
            for row, review in zip(rows, reviewed, strict=True)
            for move, label in zip(review.report.moves, row["labels"], strict=True)
        ]
        same = mean(ours == theirs for ours, theirs in pairs)
        marked = mean(ours == theirs for ours, theirs in pairs if ours or theirs)
        table.append((f"`{rulebook}`", f"{same:.1%} of {len(pairs):,}", f"{marked:.1%}"))
    print_table(("Rulebook", "Same label, or none", "Of the moves that either marks"), *table)


def fit(players: Sequence[Player]) -> list[float]:
    return least_squares([terms_of(p.swings) for p in players], [p.published for p in players])


def accuracy(data: Path, reviewer: Reviewer) -> None:
    rows, games = rows_of(data / "chesscom/accuracy.ndjson")[::10], []
    reviewed = reviews(reviewer, [game_of(row) for row in rows], "plyproof")
    for row, review in zip(rows, reviewed, strict=True):
        course = course_of(review.report.start, review.report.moves)
        games.append(
            [
                Player(own, row[side]["accuracy"], getattr(review.report, side).accuracy)
                for side in SIDES
                if (own := [swing for swing in course if swing.move.color == side])
            ]
        )
    tried = left_out(games, fit)
    error = mean(abs((chesscom_accuracy(p.swings, fit) or 0) - p.published) for p, fit in tried)
    headline = mean(abs(p.headline - p.published) for p, _ in tried)
    print_table(
        (f"Mean distance to Chess.com's accuracy, {len(rows)} games", "Points"),
        ("`chesscom_accuracy`, left out of the fit", f"{error:.2f}"),
        ("The headline accuracy", f"{headline:.2f}"),
    )
    print(f"WEIGHTS = {tuple(round(each, 2) for each in fit([p for p, _ in tried]))}")


PARTS = {part.__name__: part for part in (labels, accuracy)}

if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    options = parser.parse_args()
    with Reviewer(options.jobs, options.cache) as shared:
        for name in options.only or PARTS:
            PARTS[name](options.data, shared)
