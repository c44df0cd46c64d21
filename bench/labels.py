"""How well the labels agree with published ones. Once its searches are cached, it takes seconds."""

from collections import Counter
from pathlib import Path
from statistics import mean

import chess

from bench.published import grades_from_published_scores
from bench.reviewed import Row, arguments, game_of, reviews, rows_of
from bench.tables import print_table
from plyproof import Game, read_games
from plyproof.engine.score import PERCENT, rounded
from plyproof.grade.totals import accuracy_of, scored_moves
from plyproof.rulebooks import RULEBOOKS
from plyproof_server import Reviewer

SIDES = {"white": chess.WHITE, "black": chess.BLACK}
PRAISING = ("plyproof", "rookahead", "gchess", "chessgrader")


def _judgement(row: Row, ply: int) -> str:
    return str(row["judgements"].get(str(ply), "none")).lower()


def arithmetic(data: Path, _: Reviewer) -> None:
    """The `lichess` rulebook, fed Lichess's own scores."""
    rows, seen = rows_of(data / "lichess/accuracy.ndjson"), Counter[str]()
    for row in rows:
        grades = grades_from_published_scores(row)
        scored = scored_moves(RULEBOOKS["lichess"], grades)
        for side, color in SIDES.items():
            own = [move for move in scored if move.turn.color == color]
            acpl = rounded(sum(move.cp_loss for move in own), len(own), places=0)
            seen["accuracy"] += rounded(accuracy_of(own), PERCENT, 0) == row[side]["accuracy"]
            seen["acpl"] += acpl == row[side]["acpl"]
        for grade in grades:
            published, ours = _judgement(row, grade.facts.turn.ply), grade.rule.label.id
            if published != "none":
                seen["published"] += 1
                seen["found"] += ours == published
            elif ours != "none":
                seen[f"extra {ours}"] += 1
    extra = ", ".join(f"{count} {name[6:]}" for name, count in seen.items() if "extra" in name)
    print_table(
        ("Fed Lichess's scores", "Equal"),
        ("Accuracies", f"{seen['accuracy']} of {2 * len(rows)}"),
        ("ACPLs", f"{seen['acpl']} of {2 * len(rows)}"),
        ("Judgements", f"{seen['found']} of {seen['published']}; extra: {extra or 'none'}"),
    )


def lichess(data: Path, reviewer: Reviewer) -> None:
    """The `lichess` rulebook with our engine."""
    rows = rows_of(data / "lichess/accuracy.ndjson")
    errors: list[float] = []
    same: list[bool] = []
    reviewed = reviews(reviewer, [game_of(row) for row in rows], "lichess")
    for row, review in zip(rows, reviewed, strict=True):
        errors += (abs(getattr(review.report, s).accuracy - row[s]["accuracy"]) for s in SIDES)
        same += (move.label == _judgement(row, move.ply) for move in review.report.moves)
    print_table(
        ("With our engine", "Result"),
        ("Mean distance to the published accuracy", f"{mean(errors):.2f} points"),
        ("Moves with the published judgement", f"{mean(same):.1%} of {len(same):,}"),
    )


def every_move(data: Path, reviewer: Reviewer) -> None:
    """Games with Chess.com's label on every move."""
    rows = rows_of(data / "brilliant/every-move.ndjson")
    table = []
    for rulebook in PRAISING:
        reviewed = reviews(reviewer, [game_of(row) for row in rows], rulebook)
        same = [
            move.kind == label.lower()
            for row, review in zip(rows, reviewed, strict=True)
            for move, label in zip(review.report.moves, row["labels"], strict=True)
        ]
        table.append((f"`{rulebook}`", f"{mean(same):.0%} of {len(same)}"))
    print_table(("Rulebook", "Same label as Chess.com"), *table)


def famous(data: Path, reviewer: Reviewer) -> None:
    """How the default rulebook spreads its labels over classic games."""
    read = list(read_games((data / "famous.pgn").read_bytes()))
    games = [game for game in read if isinstance(game, Game)]
    reviewed = reviews(reviewer, games, "chessgrader")
    counts = Counter(move.label for review in reviewed for move in review.report.moves)
    labels = [label.id for label in RULEBOOKS["chessgrader"].labels]
    print_table(
        ("Games", *labels), (f"{len(games)} of {len(read)}", *map(counts.__getitem__, labels))
    )


PARTS = {part.__name__: part for part in (arithmetic, lichess, every_move, famous)}

if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    options = parser.parse_args()
    with Reviewer(options.jobs, options.cache) as shared:
        for name in options.only or PARTS:
            PARTS[name](options.data, shared)
