import re

import pytest

from plyproof.explain.words import Voice
from plyproof.review import reporting
from tests.support.recorded import ENGINE, GAMES, recorded_analysis, recorded_review

LOST = recorded_review("elephant-trap", "plyproof").report


def test_each_side_is_spoken_to():
    assert "your 6.Nxd5" in LOST.guides["white"].opening
    assert "your opponent's 6.Nxd5" in LOST.guides["black"].opening


@pytest.mark.parametrize("name", GAMES)
def test_only_own_errors_are_retried_and_no_question_names_the_answer(name):
    report = recorded_review(name, "plyproof").report
    for color, guide in report.guides.items():
        assert len(guide.takeaways) <= 3
        for stop in guide.stops:
            move = report.moves[stop.ply - 1]
            if move.kind == "blunder" and move.best.uci[0] != move.uci:
                assert bool(stop.question) == (move.color == color)
            if stop.question:
                asked = " ".join([stop.question, *(hint.text for hint in stop.hints)])
                assert move.color == color
                assert f".{move.best.san[0]}" not in asked
                assert move.best.san[0] in stop.answer


def test_the_winner_is_shown_good_moves_and_the_loser_what_to_practise():
    won, lost = LOST.guides["black"], LOST.guides["white"]
    assert {LOST.moves[stop.ply - 1].kind for stop in won.stops} & {"brilliant", "great", "best"}
    assert LOST.story.decisive_ply in lost.takeaways[0].plies


def test_every_word_of_a_reason_comes_from_a_template(monkeypatch):
    def shouting(reader=None):
        def translate(template):
            return re.sub(
                r"\{\w+\}|[^{]+", lambda m: m[0] if "{" in m[0] else m[0].upper(), template
            )

        return Voice(reader, translate)

    monkeypatch.setattr(reporting, "Voice", shouting)
    report = recorded_analysis(GAMES["kasparov-topalov"], "plyproof").review(ENGINE).report
    said = " ".join(move.explanation for move in report.moves)
    # What is left in small letters is moves, squares and files.
    assert len(said) > 4000
    assert re.findall(r"\b[a-z]{2,}\b", said) == []
