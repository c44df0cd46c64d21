"""Every sentence that an explanation or a game's story can hold.

`side` is who moved and `other` the opponent. `line` is numbered moves, `haul` what they win.
"""

from plyproof.explain.standing import Standing

# Material
HAUL = "{won} for {given}"
EXCHANGE = "the exchange"
MATERIAL = "material"
WINS = "wins {haul}"
PROMOTES = "promotes a pawn"
NUMBERS = ("", "a", "two", "three", "four", "five", "six", "seven", "eight")

# Motifs: a name, and what can be seen on the board after `line`
MOTIF_NAMES = {
    "fork": "a fork",
    "pin": "a pin",
    "skewer": "a skewer",
    "discoveredAttack": "a discovered attack",
    "trappedPiece": "a trap",
}
MOTIF_SCENES = {
    "fork": "after {line}, the {actor} attacks {targets}",
    "pin": "after {line}, {first} is pinned to {last}",
    "skewer": "after {line}, the {actor} attacks {first}, with {last} behind it",
    "discoveredAttack": "{line} uncovers the {actor}'s attack on {first}",
    "trappedPiece": "after {line}, {first} has no safe square",
}
PINNED_DEFENDER = "after {line}, {first} cannot take back, as it is pinned to {last}"
MATE = "mate in {moves}"
BACK_RANK_MATE = "a back-rank mate in {moves}"

# Errors
ALLOWS_MATE = "This allows {mate}: {line}."
ALLOWS_LONG_MATE = "This allows {mate}, starting with {line}."
ALLOWS_MOTIF = "This allows {motif} that {gains}: {scene}."
ALLOWS_PIN = "A pin now costs {side} {haul}: {scene}."
ALLOWS_TRAP = "This loses {haul}: {scene}."
ALLOWS_PROMOTION = "This lets {other} promote a pawn: {line}."
HANGS = "This leaves {piece} hanging to {line}."
LOSES = "This loses {haul} to {line}."
STALEMATES = "This is stalemate, so the game is drawn."
DRAWS = "This allows a draw at once."
MISSES_MATE = "This misses {mate}: {line}."
MISSES_LONG_MATE = "This misses {mate}, starting with {line}."
MISSES_MOTIF = "This misses {motif} that {gains}: {scene}."
MISSES_PIN = "This misses a chance to win {haul} through a pin: {scene}."
MISSES_TRAP = "This misses a chance to win {haul}: {scene}."
MISSES_HANGING = "This misses {line}, taking {piece}, which is hanging."
MISSES_GAIN = "This misses {line}, which {gains}."
ALLOWS_PAWN_ENDING = "This lets {other} trade into a pawn ending with {line}."
MISSES_PAWN_ENDING = "This misses the trade into a pawn ending, {line}."
NO_RECAPTURE = "This does not take back on {square}."
SLOWER_MATE = "This still forces mate, but {best} mates in {moves}."
HAD_CHECKMATE = "This still wins, but {best} was checkmate."
HAD_MATE = "This still wins, but {best} mates in {moves}."
NOW_MATED = "The game was lost already, but this allows a forced mate; {best} holds out longer."
FASTER_LOSS = "Mate could not be stopped, though {best} holds out longer."
BETTER = "{best} was better."
KEEPS: dict[Standing, str] = {
    "winning": "{best} would have kept a winning position.",
    "better": "{best} would have kept the advantage.",
    "level": "{best} would have kept the game level.",
    "worse": "{best} would have kept {side} in the game.",
    "losing": BETTER,
}
COST = "{side}'s winning chances fall from {before}% to {after}%."
COST_WITH_REPLY = (
    "Now {other} has {reply}, and {side}'s winning chances fall from {before}% to {after}%."
)
STILL_WINNING = "{side} is still winning."

# Good moves
CHECKMATE = "Checkmate."
BACK_RANK_CHECKMATE = "Checkmate on the back rank: the king is shut in by its own men."
FORCES_MATE = "This forces {mate}: {line}."
FORCES_LONG_MATE = "This forces {mate}."
FINDS_MOTIF = "This {gains} by {motif}: {scene}."
FINDS_PIN = "This wins {haul} through a pin: {scene}."
FINDS_TRAP = "This wins {haul}: {scene}."
TAKES_HANGING = "This takes {piece}, which was hanging."
GAINS = "This {gains}."
GAINS_BY = "This {gains}: {line}."
OFFERS = "This offers {piece}"
LEAVES = "This leaves {piece} to be taken"
SACRIFICE_MATES = "{offer} and forces {mate}: {line}."
SACRIFICE_MATES_LATER = "{offer} and forces {mate}."
SACRIFICE_GAINS = "{offer}, and {gains} in the end: {line}."
SACRIFICE_TAKEN = "{offer}. After {line}, {verdict}."
SACRIFICE_DECLINED = (
    "{offer}.{poison} {other} does best not to take it{yet}: after {line}, {verdict}."
)
YET = " at once"
POISON_MATES = "Taking it allows mate: {line}."
POISON_TAKES = "Taking it costs {piece}: {line}."
SACRIFICE = "{offer}, and {verdict}."
ONLY_MOVE: dict[Standing, str] = {
    "winning": "{it} is the only move that keeps a winning position: {otherwise}.",
    "better": "{it} is the only move for an advantage: {otherwise}.",
    "level": "{it} is the only move that holds: {otherwise}.",
    "worse": "{it} is the only way to fight on: {otherwise}.",
}
OTHERWISE = "after the next best, {second}, {verdict}"
STRONGEST = (
    "{it} is clearly the strongest move: {before}% winning chances, "
    "against {after}% for the next best, {second}."
)
THIS, IT = "This", "It"
VERDICTS: dict[Standing, str] = {
    "winning": "{side} is winning",
    "better": "{side} is better",
    "level": "the position is about level",
    "worse": "{side} is worse",
    "losing": "{side} is losing",
}
CONTRADICTED = "The engine chose this move too, but saw further one move later: {seen}."
SEEN_MATE = "{other} has {mate} with {line}"
SEEN_LONG_MATE = "{other} has {mate}, starting with {line}"
SEEN_REPLY = "after {line}, {side}'s winning chances are {after}%, not {before}%"
SEEN_LATER = "{side}'s winning chances are {after}%, not {before}%"
ENGINES_MOVE = "The engine's first choice."
AS_GOOD = "As good as the engine's choice, {best}."
ALMOST = "Almost as good as {best}."
PLAYABLE = "Playable, but {best} was stronger."
BOOK = "A sound opening move."
FORCED = "The only legal move."
DEAD = "Neither side can win any more."

# What an error did, to follow "which", or to stand alone as a key moment's title
DID_ALLOW = "allowed {what}"
DID_MISS = "missed {what}"
DID_HANG = "hung {what}"
DID_LOSE = "lost {what}"
DID_TRAP = "got {what} trapped"
DID_ALLOW_PROMOTION = "let a pawn promote"
DID_MISS_PROMOTION = "missed a promotion"
DID_MISS_GAIN = "missed a chance to win {what}"
DID_NOT_RECAPTURE = "failed to take back"
DID_STALEMATE = "gave stalemate"
DID_SHIFT: dict[tuple[Standing, Standing], str] = {
    ("winning", "better"): "gave up much of the advantage",
    ("winning", "level"): "let the win slip",
    ("winning", "worse"): "turned the game around",
    ("winning", "losing"): "turned a win into a loss",
    ("better", "level"): "gave up the advantage",
    ("better", "worse"): "handed over the advantage",
    ("better", "losing"): "turned an advantage into a loss",
    ("level", "worse"): "conceded the advantage",
    ("level", "losing"): "led to a lost position",
    ("worse", "losing"): "led to a lost position",
}
DID_WORSEN = "lost ground"
TITLE_SACRIFICE = "A sound sacrifice"
TITLE_MATING_SACRIFICE = "A sacrifice that mates"
TITLE_COLLAPSE = "The evaluation turned"
TITLE_PUNISH = "Punished the error"
TITLE_ONLY_MOVE = "Found the key move"

# The story. `side` lost, or let the win go; `deed` is one of the phrases above.
MOVE_AND_DEED = "{move}, which {deed}"
WITH_TIME_LEFT = "{deed} with {time} left"
IN_HASTE = "{deed} after {time} of thought"
SECONDS = ("under a second", "1 second", "{count} seconds")
DECIDED = "The game turned on {side}'s {error}."
DECIDED_THEN_FLAGGED = "{side} lost on time, but the game had turned on {error}."
THROWN = "{side} was winning until {error}."
THROWN_THEN_FLAGGED = "{side} was winning until {error}, and then lost on time."
FLAGGED: dict[Standing, str] = {
    "winning": "The clock decided it: {side} ran out of time in a winning position.",
    "better": "The clock decided it: {side} ran out of time in a better position.",
    "level": "The clock decided it: {side} ran out of time in a level position.",
    "worse": "The clock decided it: {side} ran out of time, worse but not yet lost.",
    "losing": "{side} was outplayed step by step, and lost on time in a lost position.",
}
LOST_OFF_THE_BOARD = "{other} won, although on the board {verdict}."
BY_SACRIFICE = "No single blunder decided it: {other} broke through with the sacrifice {move}."
COLLAPSED = "The evaluation turned after {side}'s {move}, although the engine chose that move too."
COLLAPSED_THEN_FLAGGED = (
    "{side} lost on time, but the evaluation had turned after {move}, which the engine chose too."
)
OUTPLAYED = "No single blunder decided it: {other} took over step by step."
OUTPLAYED_FROM = (
    "No single blunder decided it: {other} took over step by step, most of all after {move}."
)
WON_FROM_THE_START = "{other} was winning from the start and never let go."
DRAWN_AFTER_ERROR = "The game was drawn, but {side} was winning until {error}."
DRAWN_WHILE_WINNING = "The game was drawn in a position that {side} was winning."
DRAWN_ON_TIME = "The clock decided it: {side} was winning, but ran out of time and only drew."
DRAWN_AFTER_FADING = "{side} stood to win, but the advantage faded and the game was drawn."
DRAWN = "A fair draw: neither side ever had a winning position."
UNFINISHED = "The game has no result: where it stops, {verdict}."
UNFINISHED_AFTER_ERROR = "The game has no result, but {other} is winning after {side}'s {error}."
