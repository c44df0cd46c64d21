"""The public games that the quality benchmarks review, with their searches cached."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track

from plyproof import Game, Review, read_game
from plyproof_server import Reviewer

Row = dict[str, Any]


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder of benchmark data")
    parser.add_argument("--cache", type=Path, default=True, help="a search cache file")
    parser.add_argument("--jobs", type=int)
    return parser


def rows_of(file: Path) -> list[Row]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def game_of(row: Row) -> Game:
    return read_game(row["moves"])


def reviews(reviewer: Reviewer, games: Sequence[Game], rulebook: str) -> Iterator[Review]:
    for game in track(games, rulebook, console=Console(stderr=True), transient=True):
        yield reviewer.review(game, rulebook)
