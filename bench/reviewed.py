"""The public games that the quality benchmarks review, with their searches cached."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from rich.console import Console
from rich.progress import track

from plyproof import Game, Review, read_game
from plyproof.model.report import Color
from plyproof_server import Reviewer

Row = dict[str, Any]
SIDES: tuple[Color, ...] = ("white", "black")


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder of benchmark data")
    parser.add_argument("--cache", type=Path, default=True, help="a search cache file")
    parser.add_argument("--jobs", type=int)
    return parser


def rows_of(file: Path) -> list[Row]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def judged_games(data: Path) -> list[Row]:
    """Recent Lichess games on the real spread of ratings."""
    return [row for row in rows_of(data / "lichess/recent.ndjson") if "judgements" in row]


def game_of(row: Row) -> Game:
    """With its clocks and time control, and without the players' ratings."""
    game, clock = read_game(row["moves"]), row.get("clock")
    control = f"{clock['initial']}+{clock['increment']}" if clock else row.get("timeControl")
    clocks = tuple(row.get("clocks", ())[: len(game.moves)])
    return replace(
        game,
        tags={"TimeControl": control} if control else {},
        clocks=clocks if len(clocks) == len(game.moves) else (),
    )


def reviews(reviewer: Reviewer, games: Sequence[Game], rulebook: str) -> Iterator[Review]:
    for game in track(games, rulebook, console=Console(stderr=True), transient=True):
        yield reviewer.review(game, rulebook)
