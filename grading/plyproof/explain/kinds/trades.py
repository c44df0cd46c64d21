"""Trades: made, offered, avoided and completed."""

import chess
from msgspec.structs import replace

from plyproof.board.exchange import VALUES
from plyproof.board.motifs import Man
from plyproof.board.motifs.line import man_at, men
from plyproof.board.pressure import king_attackers, scope
from plyproof.board.structure import file_of, from_centre, pawns_of, rank_for, undeveloped
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, Tier, flaw, merit
from plyproof.explain.phrases import PLURALS, side, side_is
from plyproof.explain.play import Play
from plyproof.explain.tactics import PIECE
from plyproof.explain.words import PIECES, Cite, Phrase, Place, Word, say

_WINNING = 150
"""Centipawns. A lead in material is worth trading on only if the score shows it."""


@merit("recapture", Tier.THREAT)
def recaptures(play: Play) -> Claim | None:
    if not (play.takes_back and play.price) or (play.tactic and play.tactic.on_the_spot):
        return None
    square, board = Place(play.target), play.before
    rivals = board.attackers_mask(play.color, play.target) & ~chess.BB_SQUARES[play.origin]
    if not rivals:
        return Claim(66, say("takes back on {square}", square=square))
    does = say("takes back on {square} with the {piece}", square=square, piece=PIECES[play.piece])
    if play.piece == chess.PAWN and rivals & board.pawns and _goes_inward(play):
        does = say("takes back on {square} towards the centre", square=square)
    elif play.piece == chess.PAWN and rivals & board.pawns:
        does = say("takes back on {square} away from the centre", square=square)
    return Claim(66, does)


@merit("recapture", Tier.THREAT)
def evens_up(play: Play) -> Claim | None:
    """In a set-up position nothing says what was just taken, but the material does."""
    tactic = play.tactic
    if not (tactic and tactic.on_the_spot and play.taken) or tactic.haul.net != -play.lead:
        return None
    if play.past and play.taken.piece != chess.PAWN:
        return None
    return Claim(65, say("brings the material back to level"), marks=(play.target,))


@merit("trade")
def trades_when_ahead(play: Play) -> Claim | None:
    if not (_trades_pieces(play) and _is_ahead(play)):
        return None
    does = say("trades {what}, which suits the side that is ahead in material", what=_what(play))
    return _claim(play, 52, does)


@merit("trade")
def trades_an_attacker(play: Play) -> Claim | None:
    taken = play.taken
    if not (taken and _trades_pieces(play)):
        return None
    attackers = king_attackers(play.before, play.color)
    if attackers & chess.BB_SQUARES[taken.square] and attackers.bit_count() > 1:
        does = say("trades off {man}, one of the pieces aimed at the king", man=play.enemy(taken))
        return _claim(play, 48, does)
    if taken.piece != chess.QUEEN and rank_for(not play.color, taken.square) >= 5:
        return _claim(play, 42, say("trades off {man}, an advanced piece", man=play.enemy(taken)))
    return None


@merit("trade")
def trades_an_attacked_piece(play: Play) -> Claim | None:
    man = man_at(play.before, play.origin)
    if not _trades_pieces(play) or man not in play.was_loose:
        return None
    if play.was_loose[man].capture.from_square == play.target:
        return None
    does = say("deals with the attack on {man} by trading it", man=play.own(man))
    return _claim(play, 51, does)


@merit("trade")
def trades_a_bad_bishop(play: Play) -> Claim | None:
    if not (_trades_pieces(play) and _is_bad_bishop(play.before, play.color, play.origin)):
        return None
    man = play.named(play.origin, play.before)
    return _claim(play, 41, say("trades {man}, which its own pawns hem in", man=man))


@merit("trade")
def trades_evenly(play: Play) -> Claim | None:
    if not _trades_pieces(play):
        return None
    return _claim(play, 31, say("trades {what} on {at}", what=_what(play), at=Place(play.target)))


@merit("trade")
def trades_into_a_pawn_ending(play: Play) -> Claim | None:
    plies = _until_only_pawns(play)
    if plies is None:
        return None
    if play.taken:
        return _claim(play, 60, say("trades into a pawn ending on {at}", at=Place(play.target)))
    does = say("forces a trade into a pawn ending: {line}", line=Cite(play.steps[:plies]))
    return Claim(60, does, play.uci(plies))


@merit("bishopPair")
def wins_the_bishop_pair(play: Play) -> Claim | None:
    if not (play.is_trade and _takes_a_pair(play, not play.color)) or not play.taken:
        return None
    return _claim(
        play, 44, say("gives a knight for {man}, one of a pair", man=play.enemy(play.taken))
    )


@merit("trade")
def offers_a_trade(play: Play) -> Claim | None:
    if play.taken or not play.is_safe or play.piece in (chess.PAWN, chess.KING):
        return None
    rival = next((man for man in play.targets if man.piece == play.piece), None)
    if rival is None:
        return None
    words: dict[str, Word] = {"what": PLURALS[play.piece], "rival": play.enemy(rival)}
    rays = ((play.target, rival.square),)
    if _is_ahead(play):
        does = say("offers to trade with {rival}, which suits the side that is ahead in material")
        return Claim(49, does(**words), rays=rays)
    weight = 42 if play.piece == chess.QUEEN or not play.stays else 36
    return Claim(weight, say("offers a trade of {what}, facing {rival}", **words), rays=rays)


@merit("avoidsTrade")
def avoids_a_trade(play: Play) -> Claim | None:
    man = man_at(play.before, play.origin)
    if not play.is_quiet or man.piece in (chess.PAWN, chess.KING):
        return None
    rivals, loot = _equals(play.before, man, not play.color), play.was_loose.get(man)
    if loot and play.before.piece_type_at(loot.capture.from_square) != man.piece:
        return None
    if not rivals or _equals(play.after, play.step.mover, not play.color):
        return None
    does = say("keeps the {piece} from being traded for {rival}")
    does = does(piece=PIECES[man.piece], rival=play.enemy(rivals[0]))
    if loot:
        does = say("moves the {piece} away from {rival}, and declines the trade")
        return Claim(58, does(piece=PIECES[man.piece], rival=play.enemy(rivals[0])))
    return Claim(44 if man.piece in (chess.QUEEN, chess.BISHOP) else 38, does)


@flaw("recapture", Tier.MATERIAL)
def does_not_take_back(case: Case) -> Claim | None:
    better = case.better
    if not (better and better.takes_back and better.price and better.taken) or case.missed:
        return None
    if case.played.taken or case.cost < max(1, better.step.gain - 1):
        return None
    does = say("does not take back {man}", man=better.enemy(better.taken))
    return Claim(70, does, gain=min(case.cost, better.step.gain))


@flaw("recapture")
def takes_back_wrongly(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.takes_back and better.takes_back) or played.piece == better.piece:
        return None
    does = say("takes back on {square} with the {piece} instead of the {other}")
    names = {"piece": PIECES[played.piece], "other": PIECES[better.piece]}
    return Claim(39, does(square=Place(played.target), **names))


@flaw("trade")
def trades_when_behind(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and _trades_pieces(played)) or better.is_trade or played.lead >= 0:
        return None
    if played.cp > -_WINNING // 2:
        return None
    does = say("trades {what} while {side_is} behind in material")
    return _claim(
        played,
        50 if played.lead <= -PIECE else 43,
        does(what=_what(played), side_is=side_is(played.color)),
    )


@flaw("trade")
def enters_a_pawn_ending(case: Case) -> Claim | None:
    played, reply = case.played, case.reply
    if case.better is None or trades_into_a_pawn_ending(case.better):
        return None
    if played.taken and (claim := trades_into_a_pawn_ending(played)):
        return replace(claim, weight=62)
    if reply and (plies := _until_only_pawns(reply)):
        does = say("lets {other} trade into a pawn ending with {line}")
        does = does(other=side(reply.color), line=Cite(reply.steps[:plies]))
        return Claim(62, does, played.uci(plies + 1))
    return None


@flaw("trade")
def allows_a_trade(case: Case) -> Claim | None:
    played, reply, better = case.played, case.reply, case.better
    if not (reply and better and _trades_pieces(reply) and reply.taken == played.step.mover):
        return None
    if played.taken or any(step.taken for step in better.steps[:2]):
        return None
    does = say("lets {other} trade off {man} with {move}")
    does = does(other=side(reply.color), man=played.moved, move=reply.cited)
    return Claim(42 if played.piece == chess.QUEEN else 38, does, played.uci(3))


@flaw("trade")
def releases_the_tension(case: Case) -> Claim | None:
    played, better, taken = case.played, case.better, case.played.taken
    if not (better and taken and played.is_trade and played.piece == taken.piece == chess.PAWN):
        return None
    if better.taken or played.price or played.pieces < 8 or not 2 <= played.target % 8 <= 5:
        return None
    does = say("releases the tension by trading pawns on {at}", at=Place(played.target))
    return _claim(played, 39, does)


@flaw("trade")
def trades_away_the_attack(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and _trades_pieces(played) and played.piece == chess.QUEEN) or better.is_trade:
        return None
    if king_attackers(played.before, not played.color).bit_count() < 2:
        return None
    return _claim(played, 48, say("trades queens, which takes the pressure off the enemy king"))


@flaw("trade")
def helps_the_opponent(case: Case) -> Claim | None:
    played, reply = case.played, case.reply
    if not (reply and played.is_trade and reply.stays and case.better) or case.better.is_trade:
        return None
    if undeveloped(reply.before, reply.color) & chess.BB_SQUARES[reply.origin]:
        does = say("is a trade that helps {other}: {reply} develops the {piece}")
    elif reply.piece == chess.PAWN and played.piece != chess.PAWN and _strengthens_centre(reply):
        does = say("is a trade that helps {other}: {reply} brings a {piece} towards the centre")
    elif reply.piece not in (chess.PAWN, chess.KING) and _gains_scope(reply):
        does = say("is a trade that helps {other}: {reply} brings the {piece} to a better square")
    else:
        return None
    words: dict[str, Word] = {"reply": reply.cited, "piece": PIECES[reply.piece]}
    return Claim(43, does(other=side(reply.color), **words), played.uci(2), marks=(reply.target,))


@flaw("trade")
def gives_up_an_active_piece(case: Case) -> Claim | None:
    played, taken = case.played, case.played.taken
    if not (taken and _trades_pieces(played) and case.better) or case.better.is_trade:
        return None
    if scope(played.before, played.origin) < scope(played.before, taken.square) + 3:
        return None
    does = say("trades an active piece, {own}, for {theirs}, which had fewer squares")
    own = played.named(played.origin, played.before)
    return _claim(played, 40, does(own=own, theirs=played.enemy(taken)))


@flaw("bishopPair")
def gives_up_the_bishop_pair(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.is_trade) or _takes_a_pair(better, played.color):
        return None
    if not _takes_a_pair(played, played.color):
        return None
    does = say("gives up the bishop pair for the knight on {at}", at=Place(played.target))
    return _claim(played, 41, does)


def _trades_pieces(play: Play) -> bool:
    even = play.taken and VALUES[play.taken.piece] == VALUES[play.piece] > 1
    return bool(even) and play.is_trade and not play.price


def _until_only_pawns(play: Play) -> int | None:
    """The plies of an even trade of the last two pieces, made at once or after a check."""
    start = 2 * (play.after.is_check() and not play.taken)
    swap = play.steps[start : start + 2]
    if play.pieces != 2 or len(swap) < 2 or play.price or not play.before.pawns:
        return None
    rest = swap[1].after
    is_even = all(step.taken for step in swap) and swap[0].gain == swap[1].gain
    return start + 2 if is_even and rest.occupied == rest.pawns | rest.kings else None


def _is_ahead(play: Play) -> bool:
    return play.lead >= PIECE and play.cp >= _WINNING


def _what(play: Play) -> Phrase:
    if play.taken is None or play.taken.piece == play.piece:
        return PLURALS[play.piece]
    return say("a {own} for a {theirs}", own=PIECES[play.piece], theirs=PIECES[play.taken.piece])


def _takes_a_pair(play: Play, loser: chess.Color) -> bool:
    """A bishop of a pair goes for a knight."""
    own, theirs = chess.BISHOP, chess.KNIGHT
    if loser != play.color:
        own, theirs = theirs, own
    swaps = play.piece == own and play.taken is not None and play.taken.piece == theirs
    return swaps and play.before.pieces_mask(chess.BISHOP, loser).bit_count() == 2


def _is_bad_bishop(board: chess.Board, color: chess.Color, square: chess.Square) -> bool:
    if board.piece_type_at(square) != chess.BISHOP or rank_for(color, square) > 3:
        return False
    light = chess.BB_LIGHT_SQUARES & chess.BB_SQUARES[square]
    same = chess.BB_LIGHT_SQUARES if light else chess.BB_DARK_SQUARES
    pawns = pawns_of(board, color)
    return (pawns & same).bit_count() >= (pawns & ~same).bit_count() + 3


def _equals(board: chess.Board, man: Man, color: chess.Color) -> list[Man]:
    attackers = men(board, board.attackers_mask(color, man.square))
    return [each for each in attackers if VALUES[each.piece] == VALUES[man.piece]]


def _goes_inward(play: Play) -> bool:
    return from_centre(play.target % 8) < from_centre(play.origin % 8)


def _strengthens_centre(play: Play) -> bool:
    is_doubled = (file_of(play.target) & pawns_of(play.after, play.color)).bit_count() > 1
    return _goes_inward(play) and 2 <= play.target % 8 <= 5 and not is_doubled


def _gains_scope(play: Play) -> bool:
    return scope(play.after, play.target) >= scope(play.before, play.origin) + 3


def _then(play: Play, plies: int) -> tuple[str, ...]:
    return play.uci(max(plies, len(play.settled)))


def _claim(play: Play, weight: int, does: Phrase) -> Claim:
    return Claim(weight, does, _then(play, 2), marks=(play.target,))
