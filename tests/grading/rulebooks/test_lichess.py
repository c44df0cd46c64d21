from functools import partial

import pytest

from plyproof.engine.score import PERCENT
from tests.support import scenes
from tests.support.recorded import recorded_review
from tests.support.scenes import QUIET
from tests.support.scripted import game_of, judge, label, win

grade = partial(label, "lichess", deep=False)


@pytest.mark.parametrize(
    ("limit", "under", "over"),
    [(5, "none", "inaccuracy"), (10, "inaccuracy", "mistake"), (15, "mistake", "blunder")],
)
def test_judgements_by_drop(limit, under, over):
    assert grade(QUIET, 0, rank=None, after=win(50.2 - limit)) == under
    assert grade(QUIET, 0, rank=None, after=win(49.8 - limit)) == over


def test_the_drop_is_not_capped_at_1000_cp():
    assert grade(QUIET, 1000, rank=None, after=750) == "none"
    assert grade(QUIET, 3000, rank=None, after=750) == "inaccuracy"


@pytest.mark.parametrize(
    ("before", "expected"),
    [(-1000, "inaccuracy"), (-999, "mistake"), (-701, "mistake"), (-700, "blunder")],
)
def test_walking_into_mate(before, expected):
    assert grade(QUIET, before, rank=None, after="#-3") == expected


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (1000, "inaccuracy"),
        (999, "mistake"),
        (701, "mistake"),
        (700, "blunder"),
        ("#-3", "blunder"),
        ("#9", "none"),
    ],
)
def test_letting_a_mate_go(after, expected):
    assert grade(QUIET, "#3", rank=None, after=after) == expected


def test_the_engines_move_is_not_judged_but_its_drop_counts():
    graded = judge("lichess", QUIET, 0, after=win(43), deep=False)
    assert graded.rule.label.id == "none"
    assert graded.facts.outcome.loss == pytest.approx(7 * PERCENT, rel=0.01)


def test_the_standard_start_counts_as_15_cp():
    assert judge("lichess", game_of("a3"), 40, rank=None, after=-5).facts.outcome.cp_loss == 20


def test_another_start_counts_as_its_own_score():
    game = game_of("a6", scenes.MIDDLEGAME)
    assert judge("lichess", game, 40, rank=None, after=-5).facts.outcome.cp_loss == 45


def test_the_mating_move_is_not_scored():
    *_, defence, mate = recorded_review("scholars-mate", "lichess").report.moves
    assert mate.accuracy is None
    assert defence.accuracy < 20
