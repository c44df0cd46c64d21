import pytest

from plyproof.model.game import Game
from plyproof.model.identity import game_id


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
