"""The sentences that can sum up a game. `side` lost or let the win go; `other` is the opponent."""

from plyproof.explain.standing import Standing
from plyproof.explain.words import Phrase, say

DECIDED = say("The game turned on {whose} {error}.")
DECIDED_THEN_FLAGGED = say("{side} lost on time, but the game had turned on {error}.")
THROWN = say("{side_was} winning until {error}.")
THROWN_THEN_FLAGGED = say("{side_was} winning until {error}, and then lost on time.")
FLAGGED: dict[Standing, Phrase] = {
    "winning": say("The clock decided it: {side} ran out of time in a winning position."),
    "better": say("The clock decided it: {side} ran out of time in a better position."),
    "level": say("The clock decided it: {side} ran out of time in a level position."),
    "worse": say("The clock decided it: {side} ran out of time, worse but not yet lost."),
    "losing": say("{side_was} outplayed step by step, and lost on time in a lost position."),
}
LOST_OFF_THE_BOARD = say("{other} won, although on the board {verdict}.")
BY_SACRIFICE = say("No single blunder decided it: {other} broke through with the sacrifice {move}.")
COLLAPSED = say(
    "The evaluation turned after {whose} {move}, although the engine chose that move too."
)
COLLAPSED_THEN_FLAGGED = say(
    "{side} lost on time, but the evaluation had turned after {move}, which the engine chose too."
)
OUTPLAYED = say("No single blunder decided it: {other} took over step by step.")
OUTPLAYED_FROM = say(
    "No single blunder decided it: {other} took over step by step, most of all after {move}."
)
WON_FROM_THE_START = say("{other_was} winning from the start and never let go.")
DRAWN_AFTER_ERROR = say("The game was drawn, but {side_was} winning until {error}.")
DRAWN_WHILE_WINNING = say("The game was drawn in a position that {side_was} winning.")
DRAWN_ON_TIME = say("The clock decided it: {side_was} winning, but ran out of time and only drew.")
DRAWN_AFTER_FADING = say("{side} stood to win, but the advantage faded and the game was drawn.")
DRAWN = say("A fair draw: neither side ever had a winning position.")
UNFINISHED = say("The game has no result: where it stops, {verdict}.")
UNFINISHED_AFTER_ERROR = say(
    "The game has no result, but {other_is} winning after {whose} {error}."
)
