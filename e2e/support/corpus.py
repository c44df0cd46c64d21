"""The determinism corpus, which the app's "Check this device" page carries.

`make digests` renews it.
"""

import json
from pathlib import Path

from plyproof.rulebooks import RULEBOOKS
from tests.support.recorded import GAMES, recorded_review

FILE = Path(__file__).parents[2] / "web" / "src" / "features" / "device" / "corpus.json"
TITLES = {
    "scholars-mate": "Scholar's mate",
    "black-starts": "Black moves first",
    "repetition": "Draw by repetition",
    "chess960": "Chess960",
    "underpromotion": "Underpromotion",
    "opera": "The Opera Game",
    "kasparov-topalov": "Kasparov–Topalov, 1999",
}
ALL = [f"{name}/{rulebook}" for name in TITLES for rulebook in RULEBOOKS]
QUICK = ["chess960/plyproof", "scholars-mate/plyproof"]
# Every rulebook and every odd kind of game, at the least engine time.
SHORT = [
    *(f"black-starts/{rulebook}" for rulebook in RULEBOOKS),
    "scholars-mate/plyproof",
    "repetition/lichess",
    "chess960/lichess",
    "underpromotion/lichess",
]


def committed_digests():
    return digests_of(json.loads(FILE.read_text()))


def digests_of(corpus):
    games = corpus["games"]
    return {f"{g['id']}/{book}": digest for g in games for book, digest in g["digests"].items()}


def renewed():
    games = [
        {
            "id": name,
            "title": title,
            "fen": GAMES[name].fen,
            "chess960": GAMES[name].chess960,
            "moves": " ".join(GAMES[name].moves),
            "digests": {book: recorded_review(name, book).report.digest for book in RULEBOOKS},
        }
        for name, title in TITLES.items()
    ]
    return {"quick": QUICK, "games": games}


if __name__ == "__main__":
    FILE.write_text(json.dumps(renewed(), indent=2) + "\n")
