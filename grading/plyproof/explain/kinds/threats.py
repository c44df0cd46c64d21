"""Threats made and met, and the time that they gain."""

import chess

from plyproof.board.exchange import exchange
from plyproof.board.motifs import Man
from plyproof.board.motifs.line import is_between, is_defended, is_exposed, man_at, men, worth
from plyproof.board.motifs.rays import pins_on
from plyproof.board.pressure import king_of, passed
from plyproof.explain.case import Case
from plyproof.explain.claims import PASS, Claim, Tier, flaw, merit
from plyproof.explain.phrases import listed, spoils
from plyproof.explain.play import Play
from plyproof.explain.tactics import PIECE
from plyproof.explain.words import PIECES, Cite, Place, say


@merit("threat", Tier.THREAT)
def threatens(play: Play) -> Claim | None:
    menace = play.menace
    tactic = menace and menace.tactic
    if not (menace and tactic) or menace.mate or not play.stays or not _is_new(play, menace):
        return None
    if play.tactic or (tactic.on_the_spot and menace.taken and menace.taken.piece == menace.piece):
        return None
    then = (PASS, *(step.move.uci() for step in tactic.steps))
    rays, net = ((menace.origin, menace.target),), tactic.haul.net
    if tactic.haul.promotes and len(tactic.steps) > 5:
        return None
    if tactic.haul.promotes:
        does = say("threatens to promote with {line}", line=Cite(tactic.steps))
    elif tactic.on_the_spot and menace.taken:
        direct = menace.origin == play.target
        does = say("attacks {victim}") if direct else say("threatens to win {victim}")
        does = does(victim=play.enemy(menace.taken))
    elif len(tactic.steps) <= 3:
        words = {"line": Cite(tactic.steps), "spoils": spoils(tactic.haul)}
        does = say("threatens to win {spoils} with {line}", **words)
    else:
        return None
    return Claim(54 if net >= PIECE else 44, does, then, rays, gain=net)


@merit("threat", Tier.THREAT)
def attacks_two(play: Play) -> Claim | None:
    victims = _victims(play)
    if _gives_check_itself(play):
        # A pawn behind a check matters only if the line goes on to take it.
        taken = [step.taken for step in play.steps[2:3]]
        victims = [man for man in victims if man.piece != chess.PAWN or man in taken]
        victims = [Man(chess.KING, king_of(play.after, not play.color)), *victims]
    if len(victims) == 1:
        # What only the attacked man defends hangs once that has to move.
        sole_guard = chess.BB_SQUARES[victims[0].square]
        victims += [
            man
            for man in play.targets
            if man.piece not in (chess.PAWN, play.piece)
            if play.after.attackers_mask(not play.color, man.square) == sole_guard
        ]
    if len(victims) < 2 or not play.stays:
        return None
    does = say("attacks {victims} at once", victims=listed([*map(play.enemy, victims[:2])]))
    return Claim(55, does, rays=tuple((play.target, man.square) for man in victims[:2]))


@merit("tempo", Tier.THREAT)
def chases(play: Play) -> Claim | None:
    """The engine's reply shows that the piece has to go."""
    reply = play.steps[1] if len(play.steps) > 1 else None
    for victim in _victims(play):
        fled = reply and reply.move.from_square == victim.square and not reply.taken
        if fled and victim.piece != chess.PAWN and play.stays:
            does = say("gains time by attacking {victim}", victim=play.enemy(victim))
            if play.piece == chess.PAWN:
                does = say("drives away {victim}", victim=play.enemy(victim))
            return Claim(54, does, play.uci(2), rays=((play.target, victim.square),))
    return None


@merit("threat", Tier.THREAT)
def attacks(play: Play) -> Claim | None:
    """What the board shows, where no probe says what would follow."""
    victims = _victims(play)
    if not victims or not play.stays or play.after.is_check() or play.net < play.step.gain:
        return None
    victim = victims[0]
    is_piece = victim.piece != chess.PAWN
    if play.probe(play.after) and not (is_piece and worth(victim) > worth(play.step.mover)):
        return None
    does = say("attacks {victim}", victim=play.enemy(victim))
    return Claim(43 if is_piece else 33, does, rays=((play.target, victim.square),))


@merit("pin")
def pins(play: Play) -> Claim | None:
    for pinner, pinned, behind in pins_on(play.after):
        is_new = pinner == play.step.mover and pinned in play.targets and play.stays
        if is_new and pinned.piece not in (chess.PAWN, pinner.piece):
            does = say("pins {first} to {last}", first=play.enemy(pinned), last=play.enemy(behind))
            weight = 62 if pinned.piece == chess.QUEEN else 55 if behind.piece == chess.KING else 48
            return Claim(weight, does, rays=((play.target, behind.square),))
    return None


@merit("activity")
def adds_pressure(play: Play) -> Claim | None:
    board = play.after
    for victim in play.targets if play.is_quiet and play.piece != chess.PAWN else ():
        attackers = board.attackers_mask(play.color, victim.square).bit_count()
        guards = board.attackers_mask(not play.color, victim.square)
        if attackers >= max(2, guards.bit_count()) and victim.piece != play.piece:
            does = say("adds to the pressure on {victim}", victim=play.enemy(victim))
            weight = 27 if guards & board.pawns and victim.piece == chess.PAWN else 37
            return Claim(weight, does, rays=((play.target, victim.square),))
    return None


@merit("escape", Tier.THREAT)
def escapes(play: Play) -> Claim | None:
    man = man_at(play.before, play.origin)
    if man not in play.was_loose or not play.is_safe or play.is_trade or play.before.is_check():
        return None
    if man.piece == chess.PAWN and (play.taken or not _is_real(play, man)):
        return None
    capturers = men(play.before, play.before.attackers_mask(not play.color, play.origin))
    attacker = play.enemy(min(capturers, key=worth))
    # To step away from an equal is to avoid a trade.
    if attacker.man == play.taken or (
        attacker.man.piece == man.piece != chess.PAWN and play.is_quiet
    ):
        return None
    does = say("moves {man} away from the {by}'s attack")
    does = does(man=play.own(man), by=PIECES[attacker.man.piece])
    return Claim(46 if man.piece == chess.PAWN else 58, does, marks=(attacker.man.square,))


@merit("defence", Tier.THREAT)
def defends(play: Play) -> Claim | None:
    if play.before.is_check() or play.after.is_check() or not play.is_safe:
        return None
    for man, loot in play.was_loose.items():
        attacker = loot.capture.from_square
        if man.square == play.origin or man in play.is_loose or not _is_real(play, man):
            continue
        if attacker == play.target or play.after.piece_type_at(man.square) != man.piece:
            continue
        weight = 50 if man.piece == chess.PAWN else 57
        if is_between(play.target, attacker, man.square):
            does = say("shields {man} from {by}", man=play.own(man), by=play.named(attacker))
            return Claim(weight, does)
        if guards := _new_guards(play, man.square):
            does = say("defends {man}, which was under attack", man=play.own(man))
            return Claim(weight, does, rays=((chess.lsb(guards), man.square),))
    return None


@merit("defence", Tier.THREAT)
def parries(play: Play) -> Claim | None:
    """The threatened move can no longer be played, or would cost the piece that makes it."""
    threat = play.threat
    tactic = threat and threat.tactic
    if not (threat and tactic) or tactic.on_the_spot or play.taken or play.after.is_check():
        return None
    move = threat.step.move
    if tactic.haul.net < PIECE or len(tactic.steps) > 3 or not play.stays:
        return None
    if play.after.is_legal(move) and exchange(play.after, move) >= exchange(threat.before, move):
        return None
    does = say("stops the threat of {line}", line=Cite(tactic.steps))
    return Claim(53, does, rays=((move.from_square, move.to_square),))


@merit("defence")
def supports(play: Play) -> Claim | None:
    board = play.after
    if not play.is_quiet or play.piece == chess.KING:
        return None
    guarded = board.attacks_mask(play.target) & ~play.before.attacks_mask(play.origin)
    for man in men(board, guarded & board.occupied_co[play.color] & ~board.kings & ~board.queens):
        attackers = board.attackers_mask(not play.color, man.square).bit_count()
        guards = play.before.attackers_mask(play.color, man.square).bit_count()
        if attackers >= max(guards, 1) and man not in play.is_loose:
            does = say("supports {man}", man=play.own(man))
            return Claim(34, does, rays=((play.target, man.square),))
    return None


@merit("defence")
def unpins(play: Play) -> Claim | None:
    if not play.is_quiet or play.before.is_check():
        return None
    left = {pinned for _, pinned, _ in pins_on(passed(play.after))}
    for pinner, pinned, behind in pins_on(play.before):
        if pinned.piece != chess.PAWN and pinned not in left and pinned.square != play.origin:
            does = say("breaks the pin on {man}", man=play.own(pinned))
            return Claim(41, does, marks=(pinner.square, behind.square))
    return None


@merit("escape", Tier.THREAT)
def answers_the_check(play: Play) -> Claim | None:
    checkers = play.before.checkers_mask()
    if not checkers or play.takes_back:
        return None
    checker = play.named(chess.lsb(checkers), play.before)
    if play.taken and checkers & chess.BB_SQUARES[play.taken.square]:
        return Claim(59, say("takes {checker}, which gave check", checker=play.enemy(play.taken)))
    if play.piece == chess.KING:
        # That a king leaves check is no reason. Why it goes there may be.
        board = play.after
        for man in men(board, board.attacks_mask(play.target) & board.occupied_co[play.color]):
            is_sole_guard = board.attackers_mask(play.color, man.square).bit_count() == 1
            if is_sole_guard and board.is_attacked_by(not play.color, man.square):
                does = say("steps out of check to where the king guards {man}", man=play.own(man))
                return Claim(59, does, rays=((play.target, man.square),))
        return None
    return Claim(59, say("blocks the check from {checker}", checker=checker))


@flaw("tempo", Tier.THREAT)
def is_chased(case: Case) -> Claim | None:
    played, reply = case.played, case.reply
    if not (reply and reply.stays) or played.piece in (chess.PAWN, chess.KING):
        return None
    goes_again = len(played.steps) > 2 and played.steps[2].move.from_square == played.target
    if played.step.mover not in _victims(reply) or not goes_again or played.steps[2].taken:
        return None
    does = say("loses time: {reply} chases {man} away")
    if played.after.is_check():
        does = say("loses time: {reply} answers the check and chases {man} away")
    rays = ((reply.target, played.target),)
    return Claim(56, does(reply=reply.cited, man=played.moved), played.uci(3), rays)


@flaw("tempo", Tier.THREAT)
def is_sent_back(case: Case) -> Claim | None:
    played, steps = case.played, case.played.steps
    if len(steps) < 5 or played.piece in (chess.PAWN, chess.KING) or played.taken:
        return None
    kick, retreat = steps[3], steps[4]
    hits = kick.after.attacks_mask(kick.mover.square) & chess.BB_SQUARES[played.target]
    returns = retreat.move == chess.Move(played.target, played.origin) and not retreat.taken
    if not (hits and returns and kick.mover.piece == chess.PAWN):
        return None
    does = say("loses time: {man} is soon sent back by {line}")
    return Claim(52, does(man=played.moved, line=Cite(steps[1:5])), played.uci(5))


@flaw("tempo", Tier.THREAT)
def checks_in_vain(case: Case) -> Claim | None:
    played, reply = case.played, case.reply
    if not (reply and case.better and played.after.is_check()) or played.taken or reply.taken:
        return None
    develops = reply.piece in (chess.KNIGHT, chess.BISHOP) and reply.origin // 8 in (0, 7)
    if not (develops and played.in_opening):
        return None
    does = say("is a check that only helps: {reply} blocks it and develops a piece on {square}")
    return Claim(45, does(reply=reply.cited, square=Place(reply.target)), played.uci(2))


def _victims(play: Play) -> list[Man]:
    """What the moved man newly attacks and could win: something dearer, or undefended."""
    board, mover = play.after, play.step.mover
    reach = board.pin_mask(play.color, play.target)
    return [
        man
        for man in play.targets
        if reach & chess.BB_SQUARES[man.square]
        if worth(man) > worth(mover)
        or (man.piece != mover.piece and not is_defended(board, man.square))
    ]


def _gives_check_itself(play: Play) -> bool:
    return bool(play.after.checkers_mask() & chess.BB_SQUARES[play.target])


def _is_new(play: Play, menace: Play) -> bool:
    """The move made the threat possible, or made it pay."""
    move = menace.step.move
    if menace.origin == play.target:
        return not menace.taken or menace.taken in play.targets
    if not play.before.is_legal(move):
        return True
    squares = sum({chess.BB_SQUARES[step.move.to_square] for step in menace.steps[:3:2]})
    fresh = play.after.attacks_mask(play.target) & ~play.before.attacks_mask(play.origin)
    return bool(fresh & squares) or exchange(menace.before, move) > exchange(play.before, move)


def _is_real(play: Play, man: Man) -> bool:
    """A probe, where there is one, tells a pawn that is in danger from one that is poisoned."""
    if man.piece != chess.PAWN:
        return is_exposed(play.before, man) or play.was_loose[man].gain >= PIECE
    line = play.probe(play.before)
    return line is None or chess.Move.from_uci(line.moves[0]).to_square == man.square


def _new_guards(play: Play, square: chess.Square) -> chess.Bitboard:
    before = play.before.attackers_mask(play.color, square)
    after = play.after.attackers_mask(play.color, square)
    return after & ~before if after.bit_count() > before.bit_count() else 0
