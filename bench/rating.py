"""Fits the rating estimate with our engine, and measures it on games left out of the fit."""

from collections.abc import Sequence
from math import ceil, exp, log
from statistics import linear_regression, mean
from typing import NamedTuple

from bench.reviewed import arguments, game_of, reviews, rows_of
from bench.tables import print_table
from plyproof.grade import rating
from plyproof_server import Reviewer

FOLDS = 10


class Player(NamedTuple):
    game: int
    acpl: float
    rating: int


class Fit(NamedTuple):
    intercept: int
    slope: int
    half_range: int

    def error(self, player: Player) -> int:
        return abs(rating.rating_of(player.acpl, self.intercept, self.slope) - player.rating)


def fit(players: Sequence[Player]) -> Fit:
    """Least squares, and the smallest range that holds as often as the report claims."""
    logarithms = [log(max(player.acpl, rating.LOWEST_ACPL)) for player in players]
    slope, intercept = linear_regression(logarithms, [player.rating for player in players])
    line = Fit(round(intercept), round(-slope), 0)
    errors = sorted(map(line.error, players))
    needed = errors[ceil(len(errors) * rating.COVERAGE / 100)]
    return line._replace(half_range=ceil(needed / rating.STEP) * rating.STEP)


def cross_validate(players: Sequence[Player]) -> None:
    """Both players of a game stay in one fold, as their ratings are close."""
    ours, constant, common, inside = [], [], [], []
    for fold in range(FOLDS):
        training = [player for player in players if player.game % FOLDS != fold]
        fitted, average = fit(training), mean(player.rating for player in training)
        for player in (player for player in players if player.game % FOLDS == fold):
            ours.append(fitted.error(player))
            inside.append(fitted.error(player) <= fitted.half_range)
            constant.append(abs(average - player.rating))
            common.append(abs(3100 * exp(-0.01 * player.acpl) - player.rating))
    print_table(
        (f"Left out of the fit ({len(ours)} players)", "Result"),
        ("Mean error, our estimate", round(mean(ours))),
        ("Mean error, constant guess", round(mean(constant))),
        ("Mean error, 3100·e^(−0.01·ACPL)", round(mean(common))),
        (f"Inside the {rating.COVERAGE}% range", f"{mean(inside):.1%}"),
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--every", type=int, default=7, help="take every nth game")
    options = parser.parse_args()
    rows = rows_of(options.data / "lichess/rated.ndjson")[:: options.every]
    players = []
    with Reviewer(options.jobs, options.cache) as reviewer:
        # The estimate needs only the quick searches, which are all that this rulebook plans.
        reviewed = reviews(reviewer, [game_of(row) for row in rows], "lichess")
        for index, (row, review) in enumerate(zip(rows, reviewed, strict=True)):
            for side in ("white", "black"):
                if estimate := getattr(review.report, side).rating_estimate:
                    players.append(Player(index, estimate.acpl, row[side]["rating"]))
    print_table(
        ("", *Fit._fields),
        (f"Fitted on {len({player.game for player in players})} games", *fit(players)),
        ("In plyproof/rating.py", rating.INTERCEPT, rating.SLOPE, rating.HALF_RANGE),
    )
    cross_validate(players)


if __name__ == "__main__":
    main()
