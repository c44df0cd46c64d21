"""Ann's games, with a leak planted in them: she keeps hanging her queen."""

from msgspec.structs import replace

from plyproof.insights.summary import PlayerGame, summarize
from tests.support.recorded import ENGINE, GAMES, recorded_analysis

# In six games she hangs it. In the others she errs in other ways, or not at all.
PLANTED = [("dropped-queen", "white")] * 6 + [
    ("fools-mate", "white"),
    ("scholars-mate", "black"),
    ("opera", "black"),
    ("elephant-trap", "black"),
    ("underpromotion", "white"),
]


def anns_review(name, color, day, rulebook="chessgrader", clocks=(), **tags):
    players = {"White": "Ann", "Black": f"Rival {day}"}
    if color == "black":
        players = {"White": f"Rival {day}", "Black": "Ann"}
    game = GAMES[name]
    tags = game.tags | players | {"Date": f"2025.03.{day:02}"} | tags
    return recorded_analysis(replace(game, tags=tags, clocks=clocks), rulebook).review(ENGINE)


def planted_reviews(rulebook="chessgrader"):
    return [anns_review(*game, day, rulebook) for day, game in enumerate(PLANTED, 1)]


def anns_games(reviews):
    return [
        PlayerGame(
            number, "white" if each.game.tags["White"] == "Ann" else "black", summarize(each)
        )
        for number, each in enumerate(reviews, 1)
    ]
