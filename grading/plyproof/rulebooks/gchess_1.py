"""A strict rulebook that speaks of expected points: Win% / 100."""

from plyproof.grade import terms
from plyproof.grade.accuracy import AccuracyCurve
from plyproof.grade.rule import Label, Rule, Rulebook
from plyproof.grade.screening import screening_plan
from plyproof.grade.terms import band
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

before = terms.before.in_points()
after = terms.after.in_points()
loss = terms.loss.in_points()
gap = terms.gap.in_points()
second = terms.second.in_points()

still_open = before.at_most(0.9, terms.ALREADY_WON)
hard_to_find = (terms.verified, terms.engines_move, terms.borne_out, still_open, terms.no_recapture)

RULES = (
    Rule(
        "listed-opening",
        BOOK,
        "A known opening move.",
        (terms.still_in_book, terms.listed, loss.under(0.1, ours=True), terms.no_checkmate),
    ),
    Rule(
        "sacrifice",
        BRILLIANT,
        "The engine's move gives up a piece, in a game that was still open.",
        (
            terms.verified,
            terms.engines_move,
            terms.sacrifice,
            terms.borne_out,
            after.at_least(0.5, terms.NOT_SOUND),
            still_open,
            second.at_most(0.9, terms.WINS_ANYWAY),
        ),
        terms.A_SACRIFICE,
    ),
    Rule(
        "only-move",
        GREAT,
        "The only good move.",
        (*hard_to_find, gap.at_least(0.18, terms.NOT_ALONE)),
        terms.A_CLEAR_BEST,
    ),
    Rule(
        "punish",
        GREAT,
        "The one move that punishes the opponent's error.",
        (*hard_to_find, terms.answers_an_error, gap.at_least(0.1)),
    ),
    terms.CHECKMATE,
    Rule("only-legal-move", terms.BEST, "There was no other move.", (terms.only_legal_move,)),
    terms.ENGINES_MOVE,
    Rule("missed-win", MISS, "A win was let go.", (before.at_least(0.8), after.under(0.55))),
    Rule("missed-mate", MISS, "A forced mate was let go.", (terms.mate_let_go,)),
    band(EXCELLENT, "Almost nothing lost.", loss.under(0.02)),
    band(GOOD, "A small loss.", loss.at_least(0.02), loss.under(0.05)),
    band(INACCURACY, "A clear loss.", loss.at_least(0.05), loss.under(0.1)),
    band(MISTAKE, "A large loss.", loss.at_least(0.1), loss.under(0.2)),
    band(BLUNDER, "A very large loss.", loss.at_least(0.2)),
)

RULEBOOK = Rulebook(
    id="gchess",
    version=1,
    change="First version.",
    place=2,
    name="GChess",
    character="Strict, sparing with praise",
    duration="About four times as long",
    credit="Follows the method that GChess publishes.",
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
    plan=screening_plan(
        24, screens=True, sacrifice=(terms.sacrifice,), punish=(terms.answers_an_error,)
    ),
    yardsticks=PUBLISHED,
    accuracy=AccuracyCurve(bonus=1),
    notes="Its rules speak of expected points, which are Win% / 100.",
)
