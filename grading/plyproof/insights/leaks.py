"""Which errors cost a player most. Within a breakdown each error counts once."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from plyproof.explain.lessons import CAUSES, PACES, Topic
from plyproof.insights import advice as say
from plyproof.insights.advice import counted
from plyproof.insights.progress import Skill, Trend, in_order, leak_trend, skills_of
from plyproof.insights.summary import PlayerGame, Slip

FEWEST_GAMES = 10
# A pattern is this many errors, spread over this many games.
PATTERN_ERRORS, PATTERN_GAMES = 5, 3
STANDS_OUT = 1.5
"""How much more a phase, an opening or a colour must cost than the rest to earn advice."""
_POINT = 1_000


class LeakPosition(Struct, frozen=True):
    game: int
    ply: int
    move: str
    points: float


class Rate(Struct, frozen=True):
    """A leak against the play in which it could happen, so that large groups do not look worse."""

    sample: int
    unit: Literal["game", "move"]
    points: float
    """Lost in a game, or in 100 moves."""
    text: str


class Leak(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    meaning: str
    points_per_game: float
    """Over all of the report's games, so that a breakdown adds up to the report's total."""
    cost: str
    """The same as players count, such as `one game in nine`."""
    trend: Trend
    points: float
    errors: int
    games: int
    """Those with at least one of these errors."""
    rate: Rate | None
    pattern: bool
    """Whether there is enough of it to claim anything."""
    evidence: str
    mostly: str | None
    """Where most of a cause's errors fall."""
    advice: str | None
    positions: tuple[LeakPosition, ...]
    """Costliest first."""


class Breakdown(Struct, frozen=True):
    id: str
    name: str
    leaks: tuple[Leak, ...]


class LeakReport(Struct, frozen=True, kw_only=True):
    """Points are expected points: a loss of 20 Win% is 0.2."""

    headline: str
    games: int
    enough_games: bool
    errors: int
    points: float
    points_per_game: float
    leaks: tuple[Leak, ...]
    """By cause, worst first."""
    breakdowns: tuple[Breakdown, ...]
    skills: tuple[Skill, ...]


class _Error(NamedTuple):
    slip: Slip
    game: PlayerGame
    position: LeakPosition


def position_of(game: PlayerGame, slip: Slip) -> LeakPosition:
    return LeakPosition(game.number, slip.ply, slip.move, slip.loss / _POINT)


def leak_report(games: Sequence[PlayerGame]) -> LeakReport:
    errors = [
        _Error(slip, game, position_of(game, slip)) for game in games for slip in game.side.slips
    ]
    errors.sort(key=lambda error: -error.slip.loss)
    tally = _Tally(errors, games)
    moves = Counter[str]()
    for game in games:
        moves.update(game.side.moves)
    openings = {game.number: _opening_name(game) for game in games}
    colors = Counter[str](game.color for game in games)
    causes = tally.by_cause()
    breakdowns = {
        "phase": tally.by("phase", lambda e: e.slip.phase, say.PHASES, moves, "move"),
        "clock": tally.by("clock", lambda e: e.slip.pace, PACES, moves, "move"),
        "opening": tally.by(
            "opening",
            lambda e: openings[e.game.number],
            {name: say.OPENING._replace(name=name) for name in openings.values()},
            Counter(openings.values()),
            "game",
        ),
        "color": tally.by("color", lambda e: e.game.color, say.COLORS, colors, "game"),
    }
    return LeakReport(
        headline=_headline(causes, len(games)),
        games=len(games),
        enough_games=len(games) >= FEWEST_GAMES,
        errors=len(errors),
        points=tally.loss / _POINT,
        points_per_game=tally.loss / (_POINT * len(games)) if games else 0.0,
        leaks=causes,
        breakdowns=tuple(Breakdown(id_, say.BREAKDOWNS[id_], of) for id_, of in breakdowns.items()),
        skills=skills_of(games),
    )


class _Tally:
    """Groups one list of errors in several ways."""

    def __init__(self, errors: Sequence[_Error], games: Sequence[PlayerGame]) -> None:
        self._errors = errors
        self._games = len(games)
        self._dated = [game.number for game in in_order(games) if game.summary.date]
        self.loss = _loss(errors)

    def by_cause(self) -> tuple[Leak, ...]:
        groups = self._grouped(lambda error: error.slip.cause)
        return _ranked(
            [self._leak(id_, CAUSES[group[0].slip.cause], group) for id_, group in groups.items()]
        )

    def by(
        self,
        breakdown: str,
        key: Callable[[_Error], str],
        topics: Mapping[str, Topic],
        samples: Mapping[str, int],
        unit: Literal["game", "move"],
    ) -> tuple[Leak, ...]:
        leaks, whole = [], sum(samples.get(name, 0) for name in topics)
        for name, group in self._grouped(key).items():
            sample, loss, topic = samples[name], _loss(group), topics[name]
            rest, rest_loss = whole - sample, self.loss - loss
            if loss * rest <= STANDS_OUT * rest_loss * sample:
                topic = topic._replace(advice=None)
            points = loss * (100 if unit == "move" else 1) / (_POINT * sample)
            rate = Rate(sample, unit, points, say.RATES[unit].format(points=points))
            slug = re.sub(r"\W+", "-", name.lower().replace("'", ""))
            leaks.append(self._leak(f"{breakdown}-{slug}", topic, group, rate))
        return _ranked(leaks)

    def _grouped(self, key: Callable[[_Error], str]) -> dict[str, list[_Error]]:
        groups = defaultdict(list)
        for error in self._errors:
            groups[key(error)].append(error)
        return groups

    def _leak(
        self, id_: str, topic: Topic, group: Sequence[_Error], rate: Rate | None = None
    ) -> Leak:
        by_game = Counter(error.game.number for error in group)
        loss, hit = _loss(group), len(by_game)
        # A group of whole games, such as an opening, is judged by those games and not by errors.
        spread = hit >= (PATTERN_ERRORS if rate and rate.unit == "game" else PATTERN_GAMES)
        pattern = self._games >= FEWEST_GAMES and len(group) >= PATTERN_ERRORS and spread
        errors = counted(len(group), "error")
        if rate:
            evidence = say.EVIDENCE_OF_RATE.format(
                errors=errors, sample=counted(rate.sample, rate.unit)
            )
        else:
            games = counted(self._games, "game")
            evidence = say.EVIDENCE.format(errors=errors, hit=hit, games=games)
        return Leak(
            id=id_,
            name=topic.name,
            meaning=topic.meaning,
            points_per_game=loss / (_POINT * self._games),
            cost=say.cost_in_games(loss / (_POINT * self._games)),
            trend=leak_trend([by_game[number] for number in self._dated]),
            points=loss / _POINT,
            errors=len(group),
            games=hit,
            rate=rate,
            pattern=pattern,
            evidence=evidence,
            mostly=_mostly(group) if pattern and not rate else None,
            advice=topic.advice if pattern else None,
            positions=tuple([error.position for error in group]),
        )


def _mostly(group: Sequence[_Error]) -> str | None:
    """Where half or more of a cause's errors fall, if that is anywhere but the usual place."""
    counts = Counter[str](key for error in group for key in (error.slip.pace, error.slip.phase))
    for key, sentence in say.MOSTLY.items():
        if 2 * counts[key] >= len(group) and key != group[0].slip.cause:
            return sentence.format(count=counts[key], total=len(group))
    return None


def _headline(causes: Sequence[Leak], count: int) -> str:
    games = counted(count, "game")
    if count < FEWEST_GAMES:
        return say.TOO_FEW.format(games=games, needed=FEWEST_GAMES) if count else say.NO_GAMES
    for leak in causes:
        if leak.pattern:
            template = say.HEADLINE if leak is causes[0] else say.RUNNER_UP
            return template.format(name=leak.name.lower(), cost=leak.cost)
    return (say.NO_PATTERN if causes else say.NO_ERRORS).format(games=games)


def _opening_name(game: PlayerGame) -> str:
    opening = game.summary.opening or say.UNNAMED_OPENING
    return say.OPENING.name.format(opening=opening, color=game.color.title())


def _ranked(leaks: Sequence[Leak]) -> tuple[Leak, ...]:
    return tuple(sorted(leaks, key=lambda leak: (-leak.points, leak.id)))


def _loss(errors: Sequence[_Error]) -> int:
    return sum([error.slip.loss for error in errors])
