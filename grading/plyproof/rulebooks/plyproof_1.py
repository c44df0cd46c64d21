"""Our own rulebook: labels true to a player's eye, and nodes spent where a label needs them."""

from functools import partial

from plyproof.board.obvious import only_escapes, wins_on_the_spot
from plyproof.board.openings import is_listed
from plyproof.board.sacrifice import find_sacrifice
from plyproof.engine.score import PERCENT, WinCurve
from plyproof.engine.search import Budget
from plyproof.grade import floors, terms
from plyproof.grade.accuracy import AccuracyCurve
from plyproof.grade.facts import MoveFacts
from plyproof.grade.floors import dropped, mate_allowed, mate_on_offer
from plyproof.grade.rule import Condition, Label, Measure, Rule, Rulebook
from plyproof.grade.terms import after, band, before, gap, gift, kept, loss
from plyproof.grade.tiers import tiered_plan
from plyproof.grade.turns import Yardsticks

BRILLIANT = Label("brilliant", "brilliant")
GREAT = Label("great", "great")
EXCELLENT = Label("excellent", "excellent")
GOOD = Label("good", "good")
BOOK = Label("book", "book")
FORCED = Label("forced", "forced")
INACCURACY = Label("inaccuracy", "inaccuracy")
MISTAKE = Label("mistake", "mistake")
MISS = Label("miss", "miss")
BLUNDER = Label("blunder", "blunder")

OUTCOMES = (40, 60, 75)
"""The Win% at which a worse game becomes level, a level one better, and a better one won."""
DECIDED = 90
FLAT_LOSS = 100
"""Centipawns that are too many for an Excellent move, however little Win% they cost."""


def _best_other(move: MoveFacts) -> int | None:
    return move.second if move.engines_move else move.outcome.before


def _is_the_only_fast_mate(move: MoveFacts) -> bool:
    best, second = move.here.best, move.here.second
    if not (move.engines_move and best.mating and (best.mate_in or 0) <= floors.SHORT_MATE):
        return False
    return second is None or not second.mating or (second.mate_in or 0) >= (best.mate_in or 0) + 2


def _changes_the_outcome(move: MoveFacts) -> bool:
    first, second = move.outcome.before, move.second
    return second is not None and any(second < edge * PERCENT <= first for edge in OUTCOMES)


def _scores_as_well(move: MoveFacts) -> bool:
    best, played = move.outcome.best, move.outcome.played
    in_play = abs(move.outcome.before - 50 * PERCENT) < (DECIDED - 50) * PERCENT
    return played.value >= best.value and (in_play or best.mating)


def _keeps_the_score(move: MoveFacts) -> bool:
    best, played = move.outcome.best, move.outcome.played
    return best.value - played.value < (FLAT_LOSS if best.mate_in is None else 2)


best_other = Measure("The best other move", _best_other)
only_fast_mate = Condition(
    f"It mates within {floors.SHORT_MATE} moves, and every other move takes two more or fails",
    _is_the_only_fast_mate,
)
changes_the_outcome = Condition(
    "It keeps a level, better or won game ({}, {} or {} Win%), and no other move does".format(
        *OUTCOMES
    ),
    _changes_the_outcome,
    "the other moves lead to the same result",
)
as_good = Condition(
    "It mates as fast as the engine's move, or scores as well while neither side has "
    f"{DECIDED} Win%",
    _scores_as_well,
)
keeps_the_score = Condition(
    f"It costs under {FLAT_LOSS} cp, and moves a forced mate by one move at most", _keeps_the_score
)
hard_to_find = (
    terms.no_recapture,
    terms.no_checkmate,
    Condition(
        "It does not answer a check",
        lambda move: not move.turn.before.board.is_check(),
        "it only answers a check",
    ),
    Condition(
        "It does not simply take material or make a queen",
        lambda move: not wins_on_the_spot(move.turn.before.board, move.turn.move),
        "it simply takes what is there",
    ),
    Condition(
        "It does not simply move an attacked piece",
        lambda move: not only_escapes(move.turn.before.board, move.turn.move),
        "it only saves an attacked piece",
    ),
)
verified_sacrifice = (terms.verified, terms.sacrifice, terms.borne_out)
for_nothing = (floors.scores_worse, floors.not_for_mate)


def sound_sacrifice(most_lost: float, won_anyway: float) -> tuple[Condition, ...]:
    return (
        *verified_sacrifice,
        loss.under(most_lost, "it loses too much against the best move"),
        after.at_least(42, terms.NOT_SOUND),
        best_other.at_most(won_anyway, terms.ALREADY_WON),
    )


RULES = (
    Rule("only-legal-move", FORCED, "There was no other move.", (terms.only_legal_move,)),
    Rule(
        "listed-opening",
        BOOK,
        "A known opening move.",
        (terms.still_in_book, terms.listed, loss.under(10), terms.no_checkmate),
    ),
    Rule(
        "mating-sacrifice",
        BRILLIANT,
        "A sacrifice that is the only way to a quick mate.",
        (*verified_sacrifice, only_fast_mate),
    ),
    Rule(
        "sound-sacrifice",
        BRILLIANT,
        "A sound sacrifice, in a game that was not yet won.",
        sound_sacrifice(5, 92),
        terms.A_SACRIFICE,
    ),
    Rule(
        "only-move",
        GREAT,
        "The only good move, and not an obvious one.",
        (
            terms.verified,
            terms.engines_move,
            terms.borne_out,
            gap.at_least(10, terms.NOT_ALONE),
            changes_the_outcome,
            *hard_to_find,
        ),
        terms.A_CLEAR_BEST,
    ),
    terms.CHECKMATE,
    terms.ENGINES_MOVE,
    Rule("as-good", terms.BEST, "As good as the engine's own choice.", (as_good,)),
    Rule(
        "missed-gift",
        MISS,
        "It gives back what the opponent's error offered.",
        (
            loss.at_least(10),
            gift.at_least(10),
            before.at_least(35),
            kept.at_least(-5),
        ),
    ),
    band(BLUNDER, "A very large loss.", loss.at_least(20)),
    Rule(
        "missed-mate",
        MISS,
        "A short forced mate was let go.",
        (mate_on_offer.at_most(3), terms.mate_let_go),
    ),
    band(MISTAKE, "A large loss.", loss.at_least(10)),
    Rule(
        "walks-into-mate",
        MISTAKE,
        "It allows a mate in one or two that could be avoided.",
        (mate_allowed.at_most(2), floors.mate_could_wait),
    ),
    Rule(
        "drops-the-queen",
        MISTAKE,
        "It gives up the queen, or as much, for nothing.",
        (*for_nothing, dropped.at_least(8), floors.not_for_an_ending),
    ),
    band(INACCURACY, "A clear loss.", loss.at_least(5)),
    Rule(
        "allows-mate",
        INACCURACY,
        "It allows a longer mate that could be avoided.",
        (mate_allowed.at_most(floors.SHORT_MATE), floors.no_mate_coming),
    ),
    Rule(
        "drops-a-piece",
        INACCURACY,
        "It gives up a piece, or as much, for nothing.",
        (*for_nothing, dropped.at_least(3), floors.not_for_an_ending),
    ),
    band(EXCELLENT, "Almost nothing lost.", loss.under(2), keeps_the_score, dropped.under(2)),
    band(GOOD, "A small loss.", loss.under(5)),
)

RULEBOOK = Rulebook(
    id="plyproof",
    version=1,
    change="First version.",
    place=0,
    name="Plyproof",
    character="Honest, as a coach would be",
    duration="Standard time",
    credit="Our own method, fitted on public games from Lichess and Chess.com.",
    labels=(
        BRILLIANT,
        GREAT,
        terms.BEST,
        EXCELLENT,
        GOOD,
        BOOK,
        FORCED,
        INACCURACY,
        MISTAKE,
        MISS,
        BLUNDER,
    ),
    rules=RULES,
    plan=tiered_plan(
        quick=Budget(30_000, 1),
        closer=Budget(100_000, 1),
        deep=Budget(300_000, 2),
        swing=4,
        gap=8,
        sacrifice=(loss.under(20), after.at_least(30), terms.sacrifice),
        only_move=(terms.engines_move, before.at_least(30), *hard_to_find),
    ),
    yardsticks=Yardsticks(WinCurve("0.0042"), partial(find_sacrifice, least=1), is_listed),
    accuracy=AccuracyCurve(bonus=1),
)
