"""A forgiving rulebook, and the default of the command line and the library."""

from msgspec.structs import replace

from plyproof.grade import terms
from plyproof.grade.accuracy import AccuracyCurve
from plyproof.grade.facts import MoveFacts
from plyproof.grade.rule import CENTIPAWNS, Condition, Label, Measure, Rule, Rulebook
from plyproof.grade.screening import screening_plan
from plyproof.grade.terms import after, band, before, cp_loss, gap, gift, kept, loss, stood
from plyproof.grade.turns import PUBLISHED

BRILLIANT = Label("brilliant", "brilliant")
GREAT = Label("great", "great")
EXCELLENT = Label("excellent", "excellent")
GOOD = Label("good", "good")
BOOK = Label("book", "book")
INACCURACY = Label("inaccuracy", "inaccuracy")
MISTAKE = Label("mistake", "mistake")
MISS = Label("miss", "miss")
BLUNDER = Label("blunder", "blunder")


def _is_offer(move: MoveFacts) -> bool:
    return move.turn.sacrifice is not None and move.turn.sacrifice.offered


def _behind_first_line(move: MoveFacts) -> int | None:
    """Uncapped, as +12 is not as good as a mate; two mates are level only if equally fast."""
    best, played = move.outcome.best, move.outcome.played
    if best != played and (best.mate_in is not None or played.mate_in is not None):
        return None
    return best.value - played.value


offer = Condition(
    "It is a sacrifice: the moved piece is offered",
    _is_offer,
    "the piece is left to be taken, not offered",
)
early = Condition(
    "It is one of moves 1 to 8", lambda move: move.turn.before.board.fullmove_number <= 8
)
second_line = Condition(
    "It is the deep search's second line",
    lambda move: move.verified and move.here.rank_of(move.turn.uci) == 1,
)
behind = Measure("The distance to the first line", _behind_first_line, CENTIPAWNS)
hard_to_find = (
    terms.verified,
    terms.engines_move,
    terms.borne_out,
    terms.no_recapture,
    replace(terms.no_checkmate, ours=True),
)
turns_the_game = (
    terms.answers_an_error,
    stood.at_most(55, ours=True),
    after.at_least(65, ours=True),
)

RULES = (
    Rule(
        "sacrifice",
        BRILLIANT,
        "The engine's move offers a piece, in a game that was not won anyway.",
        (
            terms.verified,
            terms.engines_move,
            offer,
            terms.borne_out,
            after.at_least(45, terms.NOT_SOUND, ours=True),
            terms.second.at_most(90, terms.WINS_ANYWAY, ours=True),
        ),
        terms.A_SACRIFICE,
    ),
    Rule(
        "listed-opening",
        BOOK,
        "A known opening move.",
        (terms.still_in_book, early, terms.listed, loss.under(10, ours=True)),
    ),
    Rule(
        "sound-opening",
        BOOK,
        "An early move that loses next to nothing.",
        (terms.still_in_book, early, cp_loss.at_most(25, ours=True)),
    ),
    Rule(
        "only-move",
        GREAT,
        "The only good move.",
        (*hard_to_find, gap.at_least(18, terms.NOT_ALONE)),
        terms.A_CLEAR_BEST,
    ),
    Rule(
        "punish",
        GREAT,
        "The one move that turns the opponent's error into a clear advantage.",
        (*hard_to_find, *turns_the_game, gap.at_least(10, ours=True)),
    ),
    terms.CHECKMATE,
    terms.ENGINES_MOVE,
    Rule(
        "as-good",
        terms.BEST,
        "As good as the engine's own choice.",
        (second_line, behind.at_most(10)),
    ),
    Rule(
        "missed-mate",
        MISS,
        "Still winning, but a forced mate was let go.",
        (terms.mate_let_go, after.at_least(75, ours=True)),
    ),
    Rule(
        "missed-gift",
        MISS,
        "The opponent's error went unpunished.",
        (
            gift.at_least(20, ours=True),
            before.at_least(65, ours=True),
            loss.at_least(10, ours=True),
            kept.at_least(-5, ours=True),
            after.under(65, ours=True),
        ),
    ),
    band(BLUNDER, "A very large loss.", loss.at_least(30)),
    band(MISTAKE, "A large loss.", loss.at_least(20), loss.under(30)),
    band(INACCURACY, "A clear loss.", loss.at_least(10), loss.under(20)),
    band(EXCELLENT, "Almost nothing lost.", cp_loss.at_most(25)),
    band(GOOD, "A small loss.", cp_loss.above(25), loss.under(10)),
)

RULEBOOK = Rulebook(
    id="chessgrader",
    version=1,
    change="First version.",
    place=1,
    name="ChessGrader",
    character="Forgiving",
    duration="About twice as long",
    credit="Follows the method that ChessGrader publishes.",
    labels=(
        BRILLIANT,
        GREAT,
        terms.BEST,
        EXCELLENT,
        GOOD,
        BOOK,
        INACCURACY,
        MISTAKE,
        MISS,
        BLUNDER,
    ),
    rules=RULES,
    plan=screening_plan(12, screens=False, sacrifice=(offer,), punish=turns_the_game),
    yardsticks=PUBLISHED,
    accuracy=AccuracyCurve(),
)
