"""Lichess's own arithmetic, so that our numbers can be checked against published ones."""

from collections.abc import Sequence

import chess

from plyproof.engine.score import Score
from plyproof.grade import terms
from plyproof.grade.accuracy import AccuracyCurve
from plyproof.grade.facts import MoveFacts
from plyproof.grade.losses import Outcome
from plyproof.grade.plan import Plan
from plyproof.grade.readings import Reading
from plyproof.grade.rule import CENTIPAWNS, Condition, Label, Measure, Rule, Rulebook
from plyproof.grade.screening import QUICK
from plyproof.grade.terms import band
from plyproof.grade.turns import PUBLISHED, Turn

NONE = Label("none", "none")
INACCURACY = Label("inaccuracy", "inaccuracy")
MISTAKE = Label("mistake", "mistake")
BLUNDER = Label("blunder", "blunder")

START_CP = 15
win_curve = PUBLISHED.curve.of_cp


def between_successive_scores(turn: Turn, here: Reading, following: Reading) -> Outcome:
    """Even the engine's own move can lose. A mate counts as 1000 cp."""
    at_start = turn.ply == 1 and turn.standard_start
    earlier = Score(turn.color, START_CP) if at_start else here.settled
    later = following.settled.before_move_by(turn.color)
    before, after = win_curve(earlier.capped), win_curve(later.capped)
    loss, cp_loss = max(0, before - after), max(0, earlier.capped - later.capped)
    return Outcome(earlier, later, before, after, loss, cp_loss, scored=not turn.checkmate)


def _graph(moves: Sequence[MoveFacts]) -> list[int]:
    scores = [moves[0].outcome.best, *(move.outcome.played for move in moves)]
    return [win_curve(score.pov(chess.WHITE).capped) for score in scores]


def _cp(score: Score) -> int | None:
    return score.value if score.mate_in is None else None


def _drop(move: MoveFacts) -> int | None:
    earlier, later = _cp(move.outcome.best), _cp(move.outcome.played)
    if earlier is None or later is None:
        return None
    return max(0, win_curve(earlier) - win_curve(later))


drop = Measure("The drop between the two scores, uncapped,", _drop)
score_before = Measure("The score before the move", lambda m: _cp(m.outcome.best), CENTIPAWNS)
score_after = Measure("The score after the move", lambda m: _cp(m.outcome.played), CENTIPAWNS)
into_mate = Condition(
    "It walks into a forced mate",
    lambda move: move.outcome.played.mated and not move.outcome.best.mated,
)
same_mate = Condition(
    "It neither walks into a forced mate nor lets one go", lambda move: _drop(move) is None
)

RULES = (
    Rule("engines-move", NONE, "The engine's own choice is never judged.", (terms.engines_move,)),
    Rule(
        "into-mate-when-lost",
        INACCURACY,
        "Allows mate in a hopeless position.",
        (into_mate, score_before.under(-999)),
    ),
    Rule(
        "into-mate-when-losing",
        MISTAKE,
        "Allows mate in a lost position.",
        (into_mate, score_before.under(-700)),
    ),
    Rule("into-mate", BLUNDER, "Allows a forced mate.", (into_mate,)),
    Rule(
        "mate-let-go-when-won",
        INACCURACY,
        "Lets a mate go, and stays far ahead.",
        (terms.mate_let_go, score_after.above(999)),
    ),
    Rule(
        "mate-let-go-when-winning",
        MISTAKE,
        "Lets a mate go, and is still winning.",
        (terms.mate_let_go, score_after.above(700)),
    ),
    Rule("mate-let-go", BLUNDER, "Lets a forced mate go.", (terms.mate_let_go,)),
    band(BLUNDER, "A very large drop.", drop.at_least(15)),
    band(MISTAKE, "A large drop.", drop.at_least(10), drop.under(15)),
    band(INACCURACY, "A clear drop.", drop.at_least(5), drop.under(10)),
    band(NONE, "Too small a drop to judge.", drop.under(5)),
    Rule("same-mate", NONE, "A forced mate is on the board, and no harm is done.", (same_mate,)),
)

RULEBOOK = Rulebook(
    id="lichess",
    version=1,
    change="First version.",
    place=4,
    name="Lichess",
    character="Strictest, marks errors only",
    duration="A little longer",
    credit="Follows the arithmetic of Lichess's server analysis.",
    labels=(NONE, INACCURACY, MISTAKE, BLUNDER),
    rules=RULES,
    plan=Plan(QUICK),
    yardsticks=PUBLISHED,
    accuracy=AccuracyCurve("103.1668100711649", "0.04354415386753951", "3.166924740191411", 1),
    arithmetic=between_successive_scores,
    graph=_graph,
    notes=(
        "A loss is the drop between successive scores, so the engine's own move can lose. "
        f"The standard start counts as +{START_CP} cp; any other start has its own score (our "
        "choice). For accuracy a mate counts as 1000 cp, and the mating move is not scored."
    ),
)
