"""A player's errors by the time that was left and the time that was spent."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from plyproof.engine.score import rounded
from plyproof.explain.lessons import PACES
from plyproof.explain.standing import BETTER
from plyproof.insights.chance import SURE, excess
from plyproof.insights.leaks import FEWEST_GAMES, PATTERN_ERRORS, STANDS_OUT
from plyproof.insights.summary import TIME_LEFT, TIME_SPENT, PlayerGame

# Long thinks come in hard positions, so their errors say nothing about the clock.
_ADVICE = {TIME_LEFT[0]: PACES["time-trouble"].advice, TIME_SPENT[0]: PACES["too-fast"].advice}
_FLAG_FALLS = 3


class Band(Struct, frozen=True):
    name: str
    moves: int
    errors: int
    per_100_moves: float
    stands_out: bool


class Timekeeping(Struct, frozen=True, kw_only=True):
    headline: str
    games: int
    """Those with clock times."""
    by_time_left: tuple[Band, ...]
    by_time_spent: tuple[Band, ...]
    lost_on_time: tuple[int, ...]
    """The games that were lost on time from a better position."""
    advice: tuple[str, ...]


def timekeeping_of(games: Sequence[PlayerGame]) -> Timekeeping:
    timed = [game for game in games if game.side.moves.keys() & TIME_LEFT]
    moves, errors = Counter[str](), Counter[str]()
    for game in timed:
        moves.update(game.side.moves)
        errors.update(band for slip in game.side.slips for band in slip.clock)
    enough = len(timed) >= FEWEST_GAMES
    left, spent = (_bands(names, moves, errors, enough) for names in (TIME_LEFT, TIME_SPENT))
    lost = [game for game in games if game.half_points == 0]
    flagged = [game.number for game in lost if game.summary.on_time and game.side.last >= BETTER]
    advice = [_advice(band, bands) for bands in (left, spent) for band in bands if band.stands_out]
    if len(flagged) >= max(_FLAG_FALLS, len(lost) / 10):
        advice.append(
            f"{len(flagged)} of your {len(lost)} losses came on time from a better position. "
            "When you are ahead, choose the simple move and play it."
        )
    return Timekeeping(
        headline=_headline(len(timed), bool(advice)),
        games=len(timed),
        by_time_left=left,
        by_time_spent=spent,
        lost_on_time=tuple(flagged),
        advice=tuple(advice),
    )


def _bands(
    names: Sequence[str], moves: Counter[str], errors: Counter[str], enough: bool
) -> tuple[Band, ...]:
    def band(name: str) -> Band:
        own, played = errors[name], moves[name]
        others, rest = (sum(of[n] for n in names if n != name) for of in (errors, moves))
        is_more = own * rest >= STANDS_OUT * others * played and own >= PATTERN_ERRORS
        is_sure = enough and name in _ADVICE and excess(own, played, others, rest) >= SURE
        return Band(name, played, own, rounded(100 * own, played), is_more and is_sure)

    return tuple(band(name) for name in names if moves[name])


def _advice(band: Band, bands: Sequence[Band]) -> str:
    others = [each for each in bands if each is not band]
    usual = 100 * sum(each.errors for each in others) / sum(each.moves for each in others)
    return (
        f"{band.name}: {band.per_100_moves:.0f} errors in 100 moves, "
        f"against {usual:.0f} otherwise. {_ADVICE[band.name]}"
    )


def _headline(games: int, has_advice: bool) -> str:
    if has_advice:
        return "The clock is costing you games."
    if not games:
        return "None of these games has clock times."
    if games < FEWEST_GAMES:
        return f"Too few games to tell: {games} with clock times, where it takes {FEWEST_GAMES}."
    return "The clock is not your problem: haste and time trouble bring no clear rise in errors."
