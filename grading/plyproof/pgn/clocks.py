"""Clock times: `%clk`, `%emt` and the TimeControl tag. All times are in centiseconds."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from plyproof.model.game import Game

Command = Literal["clk", "emt"]
Times = tuple[int | None, ...]

_TIME = re.compile(
    r"\[%(clk|emt)\s+(?:(?:(\d{1,5}):)?(\d{1,4}):)?(\d{1,7})(?:[.,](\d{1,9}))?\s*\]", re.ASCII
)
SECONDS_AND_INCREMENT = r"(\d{1,7}(?:\.\d+)?)(?:\+(\d{1,5}(?:\.\d+)?))?"
_STAGE = re.compile(r"(?:([1-9]\d{0,2})/)?" + SECONDS_AND_INCREMENT, re.ASCII)
SECOND = 100
_DAY = 24 * 60 * 60 * SECOND


class _Stage(NamedTuple):
    moves: int | None
    time: int
    increment: int


def starting_time(game: Game) -> int | None:
    """None if the time control is unknown, or that of a correspondence game."""
    stages = _stages(game.tags)
    return stages[0].time if stages and stages[0].time < _DAY else None


def first_increment(game: Game) -> int:
    return next((stage.increment for stage in _stages(game.tags)), 0)


def time_spent(game: Game) -> Times:
    """How long each ply took, with increments allowed for; None where that is unknown.

    Clocks say nothing sure about a side's first move: sites start them late, or halve them.
    """
    stages = _stages(game.tags)
    clocks = () if stages and stages[0].time >= _DAY else game.clocks
    spent = list(game.elapsed or [None] * len(game.moves))
    for ply in range(2, len(clocks)):
        before, after = clocks[ply - 2], clocks[ply]
        if spent[ply] is None and before is not None and after is not None:
            took = before + _gain(stages, ply // 2 + 1) - after
            # Clocks rounded to seconds can show a gain of up to one.
            spent[ply] = max(took, 0) if took >= -100 else None
    return tuple(spent)


def stated_time(comments: Sequence[str], command: Command) -> int | None:
    for name, hours, minutes, seconds, fraction in _TIME.findall(" ".join(comments)):
        if name == command:
            whole = (int(hours or 0) * 60 + int(minutes or 0)) * 60
            return whole * 100 + _centiseconds(f"{seconds}.{fraction}")
    return None


def without_times(comment: str) -> str:
    return _TIME.sub("", comment)


def clocks_from(elapsed: Times, tags: dict[str, str]) -> Times:
    """The clocks that follow from each move's time, as far as they do."""
    stages = _stages(tags)
    if not stages or not elapsed:
        return ()
    clocks: list[int | None] = []
    for ply, took in enumerate(elapsed):
        before = clocks[ply - 2] if ply >= 2 else stages[0].time
        if before is None or took is None or took > before + _gain(stages, ply // 2 + 1):
            clocks.append(None)
        else:
            clocks.append(before - took + _gain(stages, ply // 2 + 1))
    return tuple(clocks) if any(clock is not None for clock in clocks) else ()


def time_command(command: Command, time: int) -> str:
    seconds, fraction = divmod(time, 100)
    decimals = f".{fraction:02}".rstrip("0") if fraction else ""
    return f"[%{command} {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}{decimals}]"


def _stages(tags: dict[str, str]) -> list[_Stage]:
    stages = []
    for text in tags.get("TimeControl", "").replace(" ", "").split(":")[:9]:
        if not (stage := _STAGE.fullmatch(text)):
            return []
        moves = int(stage[1]) if stage[1] else None
        stages.append(_Stage(moves, _centiseconds(stage[2]), _centiseconds(stage[3] or "0")))
    return stages


def _gain(stages: list[_Stage], move: int) -> int:
    """What a player's clock gains on completing their `move`th move. The last stage repeats."""
    for index, stage in enumerate(stages):
        following = stages[min(index + 1, len(stages) - 1)]
        if stage.moves is None:
            return stage.increment
        if move <= stage.moves or index == len(stages) - 1:
            return stage.increment + (following.time if move % stage.moves == 0 else 0)
        move -= stage.moves
    return 0


def _centiseconds(seconds: str) -> int:
    whole, _, fraction = seconds.partition(".")
    return int(whole) * 100 + int(fraction[:2].ljust(2, "0"))
