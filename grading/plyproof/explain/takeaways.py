"""The three things for one player to remember from a game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from plyproof.explain.causes import Cause, cause_of, is_error
from plyproof.explain.clock import timings
from plyproof.explain.lessons import CAUSES, PACES, Topic
from plyproof.explain.phrases import listed
from plyproof.explain.story import move_name
from plyproof.explain.words import Phrase, Voice, say
from plyproof.model.game import Game
from plyproof.model.report import Color, Move, Takeaway

_TAKEAWAYS, _NAMED = 3, 3
_STRENGTHS: tuple[tuple[set[str], Phrase, Phrase], ...] = (
    (
        {"mate", "sacrifice", "fork", "pin", "skewer", "discoveredAttack", "trappedPiece"},
        say("You saw the tactics"),
        say("Keep looking at checks, captures and threats before anything else."),
    ),
    (
        {"hangingPiece", "winsMaterial"},
        say("You took what was offered"),
        say("Keep asking what your opponent's last move left unguarded."),
    ),
    (
        {"defence", "escape"},
        say("You met the threats"),
        say("Keep asking what your opponent wants before you go on with your own plan."),
    ),
    (
        {"development", "castling", "centre"},
        say("You got your pieces out"),
        say("Keep to that order: the centre, the minor pieces, then the king."),
    ),
    (
        {"passedPawn", "kingActivity", "opposition"},
        say("You used your king and pawns"),
        say("Keep the king active and the passed pawns moving once the queens are off."),
    ),
)


def takeaways(
    color: Color, game: Game, moves: Sequence[Move], voice: Voice
) -> tuple[Takeaway, ...]:
    """The costliest kinds of error, then the clock, then what went well. Never a made-up one."""
    own = [move for move in moves if move.color == color]
    errors = list(filter(is_error, own))
    found = chain(_faults(game, moves, errors, voice), _pace(game, errors, voice))
    return tuple(islice(chain(found, _strengths(own, voice)), _TAKEAWAYS))


def _faults(game: Game, moves: Sequence[Move], errors: list[Move], voice: Voice) -> list[Takeaway]:
    groups: dict[Cause, list[Move]] = defaultdict(list)
    for move in errors:
        groups[cause_of(game, moves, move, move.reasons)].append(move)
    costliest = sorted(groups, key=lambda cause: -sum(round(10 * m.loss) for m in groups[cause]))
    return [_to_mend(CAUSES[cause], groups[cause], voice) for cause in costliest]


def _pace(game: Game, errors: list[Move], voice: Voice) -> Iterator[Takeaway]:
    times = timings(game)
    timed = [(move, time) for move in errors if (time := times[move.ply - 1])]
    for pace, hit in (
        ("time-trouble", [move for move, time in timed if time.trouble]),
        ("too-fast", [move for move, time in timed if time.hasty and not time.trouble]),
    ):
        if 2 * len(hit) > len(errors) > 1:
            yield _to_mend(PACES[pace], hit, voice)


def _strengths(own: list[Move], voice: Voice) -> Iterator[Takeaway]:
    sound = [move for move in own if move.loss < 2 and move.reasons and not is_error(move)]
    for kinds, title, advice in _STRENGTHS:
        shown = [m for m in sound if m.reasons[0].about == "played" and m.reasons[0].kind in kinds]
        if shown:
            seen = voice.sentence(_seen(shown))
            yield Takeaway(title=voice.text(title), seen=seen, advice=voice.text(advice), plies=())


def _to_mend(topic: Topic, errors: list[Move], voice: Voice) -> Takeaway:
    worst = sorted(errors, key=lambda move: -move.loss)
    return Takeaway(
        title=voice.translate(topic.name),
        seen=voice.sentence(_seen(worst)),
        advice=voice.translate(topic.advice or topic.meaning),
        plies=tuple(move.ply for move in worst),
    )


def _seen(moves: list[Move]) -> Phrase:
    named = sorted(moves[:_NAMED], key=lambda move: move.ply)
    return say("In this game: {moves}.", moves=listed([move_name(move) for move in named]))
