import pytest
from msgspec.structs import replace

from plyproof import Game
from plyproof.insights.trends import TrendFilter, trends_of
from plyproof.pgn.time_class import speed_of
from tests.grading.insights.players_games import anns_games, anns_review, planted_reviews

ALL = TrendFilter(rulebook="chessgrader")


def numbers(games, **wanted):
    return [point.game for point in trends_of(games, replace(ALL, **wanted)).accuracy.points]


def test_the_rolling_average_follows_the_dates_and_spans_ten_games():
    games = anns_games(planted_reviews())
    series = trends_of(games[::-1], ALL).accuracy
    values = [game.side.accuracy for game in games]
    assert [point.value for point in series.points] == values
    assert [point.average for point in series.points[:4]] == [None] * 4
    assert series.points[4].average == pytest.approx(sum(values[:5]) / 5, abs=0.051)
    assert series.points[-1].average == pytest.approx(sum(values[1:]) / 10, abs=0.051)


def test_errors_are_the_rulebooks_serious_labels():
    reviews = [anns_review("dropped-queen", "white", 1), anns_review("opera", "white", 2)]
    errors = trends_of(anns_games(reviews), ALL).errors
    assert ([point.value for point in errors.points], errors.mean) == ([1, 0], 0.5)


def test_filters():
    games = anns_games(
        [
            anns_review("fools-mate", "white", 1, TimeControl="60"),
            anns_review("fools-mate", "black", 2, TimeControl="300"),
            anns_review("fools-mate", "white", 3, "lichess"),
            anns_review("fools-mate", "white", 4, Date="????.??.??"),
        ]
    )
    assert numbers(games) == [4, 1, 2]
    assert numbers(games, rulebook="lichess") == [3]
    assert numbers(games, speed="bullet") == [1]
    assert numbers(games, color="black") == [2]
    assert numbers(games, since="2025-03-02") == [2]
    assert numbers(games, until="2025-03-01") == [1]
    assert trends_of(games, replace(ALL, speed="daily")).accuracy.mean is None


def test_the_rating_lies_between_the_games_own_and_skips_short_games():
    reviews = [anns_review(name, "black", 1) for name in ("opera", "immortal", "fools-mate")]
    rating = trends_of(anns_games(reviews), ALL).rating
    low, high = sorted(review.report.black.rating for review in reviews[:2])
    assert rating.games == 2
    assert rating.estimate.low < low <= rating.rating <= high < rating.estimate.high


@pytest.mark.parametrize(
    ("tags", "speed"),
    [
        ({"TimeControl": "120+1"}, "bullet"),
        ({"TimeControl": "120 + 1.5"}, "blitz"),
        ({"TimeControl": "180"}, "blitz"),
        ({"TimeControl": "300+5"}, "rapid"),
        ({"TimeControl": "40/7200:1800+30"}, "classical"),
        ({"TimeControl": "1/86400"}, "daily"),
        ({"TimeControl": "-", "Event": "Rated Correspondence game"}, "daily"),
        ({}, "unknown"),
    ],
)
def test_time_controls(tags, speed):
    assert speed_of(Game(moves=("e2e4",), tags=tags)) == speed
