"""The measures, conditions and rules that several rulebooks share."""

from plyproof.grade.facts import MoveFacts
from plyproof.grade.rule import CENTIPAWNS, Condition, Label, Measure, Promise, Rule

before = Measure("The position before the move", lambda move: move.outcome.before)
after = Measure("The position after the move", lambda move: move.outcome.after)
loss = Measure("The loss", lambda move: move.outcome.loss)
cp_loss = Measure("The loss", lambda move: move.outcome.cp_loss, CENTIPAWNS)
second = Measure("The second line", lambda move: move.second)
gap = Measure("The gap to the second line", lambda move: move.gap)
gift = Measure(
    "The opponent's last loss", lambda move: move.last.outcome.loss if move.last else None
)
stood = Measure("The position before the opponent's last move", lambda move: move.stood)
kept = Measure(
    "The gain since before the opponent's last move",
    lambda move: None if move.stood is None else move.outcome.after - move.stood,
)

verified = Condition(
    "A deep search verified it", lambda move: move.verified, "no deep search verified it"
)
engines_move = Condition(
    "It is the engine's move", lambda move: move.engines_move, "the engine prefers another move"
)
borne_out = Condition(
    "The next search does not contradict it",
    lambda move: not move.here.contradicted,
    "the next search contradicts it",
)
only_legal_move = Condition("It is the only legal move", lambda move: move.turn.before.only_move)
checkmate = Condition("It is checkmate", lambda move: move.turn.checkmate)
no_checkmate = Condition(
    "It is not checkmate", lambda move: not move.turn.checkmate, "it is simply checkmate"
)
no_recapture = Condition(
    "It is not a recapture", lambda move: not move.turn.recapture, "it is a recapture"
)
sacrifice = Condition(
    "It is a sacrifice: a piece is offered, or left to be taken",
    lambda move: move.turn.sacrifice is not None,
)
listed = Condition("The position is on the opening list", lambda move: move.turn.listed)
still_in_book = Condition(
    "The game began from the standard start, and no move has left the book",
    lambda move: move.turn.standard_start and (move.last is None or move.last.kind == "book"),
)


def _answers_an_error(move: MoveFacts) -> bool:
    return move.last is not None and move.last.kind in ("mistake", "blunder", "miss")


answers_an_error = Condition(
    "The opponent's last move was a Mistake, Blunder or Miss", _answers_an_error
)
mate_let_go = Condition(
    "There was a forced mate, and now there is none",
    lambda move: move.outcome.best.mating and not move.outcome.played.mating,
)

NOT_SOUND = "the position after it is not good enough"
WINS_ANYWAY = "the second line also wins"
ALREADY_WON = "the game was already won"
NOT_ALONE = "the second line is not far enough behind"

A_SACRIFICE = Promise("A sacrifice", (loss.under(10), sacrifice))
A_CLEAR_BEST = Promise("A move that stands out", (verified, engines_move, gap.at_least(7)))

BEST = Label("best", "best")
ENGINES_MOVE = Rule("engines-move", BEST, "The engine's own choice.", (engines_move,))
CHECKMATE = Rule("checkmate", BEST, "Checkmate.", (checkmate,))


def band(label: Label, text: str, *conditions: Condition) -> Rule:
    """The rule for a range of losses."""
    return Rule(label.id, label, text, conditions)
