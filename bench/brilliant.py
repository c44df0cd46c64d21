"""Chess.com's Brilliant moves that `plyproof` finds, against its false calls in ordinary games."""

from collections.abc import Sequence
from typing import NamedTuple

from bench.reviewed import arguments, game_of, rows_of
from bench.tables import print_table
from plyproof import Game
from plyproof.engine.score import PERCENT
from plyproof.grade.grades import Grade
from plyproof.grade.rule import Rulebook
from plyproof.grade.survey import Survey
from plyproof.grade.turns import Turn, color_name, turns_of
from plyproof.rulebooks import plyproof_1, rulebook_named
from plyproof_server import Reviewer

LATER_PLIES = 3


class Limits(NamedTuple):
    """Other numbers for the rule of a sound sacrifice in `plyproof`."""

    loss: float
    best_other: float

    def calls(self, grade: Grade) -> bool:
        conditions = plyproof_1.sound_sacrifice(*self)
        sound = grade.rule.label.kind != "book" and all(c.holds(grade.facts) for c in conditions)
        return sound or grade.rule.id == "mating-sacrifice"


CURVE = [Limits(*each) for each in ((0.1, 92), (2, 92), (5, 92), (7.5, 92), (10, 92), (5, 96))]


def graded(turns: Sequence[Turn], ply: int, rulebook: Rulebook, reviewer: Reviewer) -> Grade:
    """Reviews the moves around one, which gives it the searches that it gets in the whole game."""
    first = turns[max(0, ply - 2)]
    since = first.before.since
    moves = (*since, *(turn.uci for turn in turns[first.ply - 1 : ply + LATER_PLIES]))
    survey = Survey(Game(fen=first.before.root, moves=moves), rulebook)
    while searches := survey.missing():
        for result in reviewer.search(searches):
            survey.evidence.add(result)
    return survey.grades()[len(since) + ply - first.ply]


def describe(grade: Grade) -> str:
    turn, outcome = grade.facts.turn, grade.facts.outcome
    return (
        f"{turn.before.fen}  {turn.san}: {grade.rule.label.id}, loss {outcome.loss / PERCENT:.1f}, "
        f"after {outcome.after / PERCENT:.0f}{'' if turn.sacrifice else ', no sacrifice'}"
    )


def main() -> None:
    options = arguments(__doc__).parse_args()
    rulebook = rulebook_named("plyproof")
    marked: list[Grade] = []
    ordinary: list[Grade] = []
    moves = 0
    with Reviewer(options.jobs, options.cache) as reviewer:
        for row in rows_of(options.data / "brilliant/brilliant.ndjson"):
            marked.append(graded(turns_of(game_of(row)), row["ply"], rulebook, reviewer))
        for row in rows_of(options.data / "brilliant/ordinary.ndjson"):
            turns = turns_of(game_of(row), rulebook.yardsticks)
            own = [turn for turn in turns if color_name(turn.color) == row["side"]]
            moves += len(own)
            # Nothing but a sacrifice can be called Brilliant.
            plies = [t.ply for t in own if t.sacrifice and t.ply not in row["brilliant"]]
            ordinary += (graded(turns, ply, rulebook, reviewer) for ply in plies)

    def line(title: str, found: int, false: int) -> tuple[str, ...]:
        return (
            title,
            f"{found} ({found / len(marked):.0%})",
            f"{1000 * false / moves:.1f} ({false})",
        )

    missed = [grade for grade in marked if grade.rule.label.kind != "brilliant"]
    false = [grade for grade in ordinary if grade.rule.label.kind == "brilliant"]
    print_table(
        ("Rule", f"Found, of {len(marked)}", f"False calls per 1,000 of {moves:,} moves"),
        line("The rulebook", len(marked) - len(missed), len(false)),
        *(
            line(
                f"Loss under {limits.loss:g}, best other move at most {limits.best_other:g}",
                sum(map(limits.calls, marked)),
                sum(map(limits.calls, ordinary)),
            )
            for limits in CURVE
        ),
    )
    print("Missed:", *map(describe, missed), "False calls:", *map(describe, false), sep="\n")


if __name__ == "__main__":
    main()
