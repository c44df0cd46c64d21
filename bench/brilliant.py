"""Chess.com's Brilliant moves that a rulebook finds, against its false calls in ordinary games."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bench.reviewed import Row, arguments, game_of, rows_of
from bench.tables import print_table
from plyproof.engine.score import PERCENT
from plyproof.grade.grades import Grade
from plyproof.grade.survey import Survey
from plyproof.grade.turns import color_name
from plyproof.rulebooks import plyproof_1, rulebook_named
from plyproof_server import Reviewer


class Limits(NamedTuple):
    """Other numbers for the rule of a sound sacrifice in `plyproof`."""

    loss: float
    best_other: float

    def calls(self, grade: Grade) -> bool:
        conditions = plyproof_1.sound_sacrifice(*self)
        sound = grade.rule.label.kind != "book" and all(c.holds(grade.facts) for c in conditions)
        return sound or grade.rule.id == "mating-sacrifice"


CURVE = [Limits(*each) for each in ((0.1, 92), (2, 92), (5, 92), (7.5, 92), (10, 92), (5, 96))]


def graded(rows: Sequence[Row], rulebook: str, reviewer: Reviewer) -> Iterator[list[Grade]]:
    for row in rows:
        survey = Survey(game_of(row), rulebook_named(rulebook))
        while searches := survey.missing():
            for result in reviewer.search(searches):
                survey.evidence.add(result)
        yield survey.grades()


def describe(grade: Grade) -> str:
    turn, outcome = grade.facts.turn, grade.facts.outcome
    return (
        f"{turn.before.fen}  {turn.san}: {grade.rule.label.id}, loss {outcome.loss / PERCENT:.1f}, "
        f"after {outcome.after / PERCENT:.0f}{'' if turn.sacrifice else ', no sacrifice'}"
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--rulebook", default="plyproof")
    options = parser.parse_args()
    with Reviewer(options.jobs, options.cache) as reviewer:
        rows = rows_of(options.data / "brilliant/brilliant.ndjson")
        games = zip(rows, graded(rows, options.rulebook, reviewer), strict=True)
        marked = [grades[row["ply"] - 1] for row, grades in games]
        rows = rows_of(options.data / "brilliant/ordinary.ndjson")
        ordinary = [
            grade
            for row, grades in zip(rows, graded(rows, options.rulebook, reviewer), strict=True)
            for ply, grade in enumerate(grades, 1)
            if color_name(grade.facts.turn.color) == row["side"] and ply not in row["brilliant"]
        ]

    def line(title: str, found: int, false: int) -> tuple[str, ...]:
        return (
            title,
            f"{found} ({found / len(marked):.0%})",
            f"{1000 * false / len(ordinary):.1f} ({false})",
        )

    missed = [grade for grade in marked if grade.rule.label.kind != "brilliant"]
    false = [grade for grade in ordinary if grade.rule.label.kind == "brilliant"]
    print_table(
        ("Rule", f"Found, of {len(marked)}", f"False calls per 1,000 of {len(ordinary):,} moves"),
        line(f"`{options.rulebook}`", len(marked) - len(missed), len(false)),
        *(
            line(
                f"Loss under {limits.loss:g}, best other move at most {limits.best_other:g}",
                sum(map(limits.calls, marked)),
                sum(map(limits.calls, ordinary)),
            )
            for limits in (CURVE if options.rulebook == "plyproof" else ())
        ),
    )
    print("Missed:", *map(describe, missed), "False calls:", *map(describe, false), sep="\n")


if __name__ == "__main__":
    main()
