"""A strict rulebook with its own names. It also praises sacrifices that are not the best move."""

from plyproof.grade import terms
from plyproof.grade.accuracy import AccuracyCurve
from plyproof.grade.facts import MoveFacts
from plyproof.grade.rule import Condition, Label, Rule, Rulebook
from plyproof.grade.screening import screening_plan
from plyproof.grade.terms import after, band, before, gap, gift, kept, loss
from plyproof.grade.turns import PUBLISHED

LEGENDARY = Label("legendary", "brilliant")
CLUTCH = Label("clutch", "great")
STRONG = Label("strong", "excellent")
SOLID = Label("solid", "good")
THEORY = Label("theory", "book")
FORCED = Label("forced", "forced")
SLIP = Label("slip", "inaccuracy")
MISTAKE = Label("mistake", "mistake")
OVERSIGHT = Label("oversight", "miss")
BLUNDER = Label("blunder", "blunder")

stands_out = gap.at_least(10, terms.NOT_ALONE)


def _is_no_routine_exchange(move: MoveFacts) -> bool:
    sacrifice = move.turn.sacrifice
    return not (sacrifice and sacrifice.rook_for_minor) or stands_out.holds(move)


def _starts_the_fastest_mate(move: MoveFacts) -> bool:
    return move.engines_move and move.outcome.best.mating


def _nothing_else_mates_as_fast(move: MoveFacts) -> bool:
    second = move.here.second
    if second is None or not second.mating:
        return True
    return (second.mate_in or 0) >= (move.outcome.best.mate_in or 0) + 2


no_routine_exchange = Condition(
    "If it gives a rook for a minor piece, the gap to the second line is at least 10 Win%",
    _is_no_routine_exchange,
    "it gives a rook for a minor piece, and the second line is not far enough behind",
    value=stands_out.value,
)
fastest_mate = Condition("It starts the fastest mate", _starts_the_fastest_mate)
no_other_mate = Condition(
    "The second line mates at least two moves later, or not at all", _nothing_else_mates_as_fast
)
verified_sacrifice = (terms.verified, terms.sacrifice, terms.borne_out)

RULES = (
    Rule("only-legal-move", FORCED, "There was no other move.", (terms.only_legal_move,)),
    Rule(
        "listed-opening",
        THEORY,
        "A known opening move.",
        (terms.still_in_book, terms.listed, loss.under(10), terms.no_checkmate),
    ),
    Rule(
        "mating-sacrifice",
        LEGENDARY,
        "A sacrifice that mates faster than anything else.",
        (*verified_sacrifice, fastest_mate, no_other_mate),
    ),
    Rule(
        "sound-sacrifice",
        LEGENDARY,
        "A sound sacrifice, in a game that was not yet won.",
        (
            *verified_sacrifice,
            loss.under(3.5, "it loses too much against the best move", ours=True),
            after.at_least(45, terms.NOT_SOUND, ours=True),
            before.under(97, terms.ALREADY_WON, ours=True),
            no_routine_exchange,
        ),
        terms.A_SACRIFICE,
    ),
    Rule(
        "only-move",
        CLUTCH,
        "The only good move, however obvious.",
        (
            terms.verified,
            terms.engines_move,
            terms.borne_out,
            terms.no_recapture,
            terms.no_checkmate,
            stands_out,
            after.at_least(30, terms.NOT_SOUND, ours=True),
        ),
        terms.A_CLEAR_BEST,
    ),
    terms.CHECKMATE,
    terms.ENGINES_MOVE,
    Rule(
        "missed-gift",
        OVERSIGHT,
        "The opponent's error went unpunished.",
        (
            loss.at_least(10),
            gift.at_least(10, ours=True),
            before.at_least(45, ours=True),
            kept.at_least(-5, ours=True),
            kept.at_most(10, ours=True),
        ),
    ),
    band(STRONG, "Almost nothing lost.", loss.under(2)),
    band(SOLID, "A small loss.", loss.at_least(2), loss.under(5)),
    band(SLIP, "A clear loss.", loss.at_least(5), loss.under(10)),
    band(MISTAKE, "A large loss.", loss.at_least(10), loss.under(20)),
    band(BLUNDER, "A very large loss.", loss.at_least(20)),
)

RULEBOOK = Rulebook(
    id="rookahead",
    version=1,
    change="First version.",
    place=3,
    name="Rookahead",
    character="Strict, generous with praise",
    duration="About four times as long",
    credit="Follows the method that Rookahead publishes.",
    labels=(
        LEGENDARY,
        CLUTCH,
        terms.BEST,
        STRONG,
        SOLID,
        THEORY,
        FORCED,
        SLIP,
        MISTAKE,
        OVERSIGHT,
        BLUNDER,
    ),
    rules=RULES,
    plan=screening_plan(24, screens=True, sacrifice=(terms.sacrifice,)),
    yardsticks=PUBLISHED,
    accuracy=AccuracyCurve(bonus=1),
    notes="The method gives no accuracy formula, so this one is our choice.",
)
