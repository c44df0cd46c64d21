import pytest

from plyproof.model.game import Game
from plyproof.model.identity import game_id, place_of


# The ids are those that the first release's page gave.
@pytest.mark.parametrize(
    ("tags", "stored"),
    [
        ({"White": "Ann", "Black": "Bob", "Date": "2025.01.02"}, "2b6eb2c23e63e3e6"),
        (
            {"White": "ann ", "Black": "BOB", "UTCDate": "2025-01-02", "Site": "x"},
            "2b6eb2c23e63e3e6",
        ),
        ({}, "ffc4b1d0b198be80"),
        (
            {"White": 'Re\u0301ti,\xa0 "R"\\\ufeff', "Black": "ΟΔΥΣΣΕΑΣ İ\x85😀\x1f"},
            "c21ce49a6e52401b",
        ),
        ({"White": " ?? ", "UTCDate": "????.??.??", "Date": "1858.??.٣"}, "a12bbb02ad0eb40c"),
    ],
)
def test_a_games_id_never_changes(tags, stored):
    assert game_id(Game(moves=("e2e4",), tags=tags)) == stored


def test_another_round_or_result_is_another_game_whichever_came_first():
    def played(**tags):
        return Game(moves=("e2e4",), tags=tags)

    first = game_id(played())
    held = {first: {"Round": "1", "Result": "1-0"}}
    assert place_of(played(Round="?", Result="*"), held) == first
    assert place_of(played(Round="2"), held) == place_of(played(Result="0-1"), held) == f"{first}1"
    assert place_of(played(Round="2"), {f"{first}1": {"Round": "2"}}) == f"{first}1"
