"""What a good move achieves."""

from msgspec.structs import replace

from plyproof.board.motifs import Man, Step, find_motifs, step_of
from plyproof.board.sacrifice import Sacrifice
from plyproof.engine.score import PERCENT
from plyproof.explain import sentences as say
from plyproof.explain.diagnosis import Forecast, Tactic, mating, steps_of, winning
from plyproof.explain.material import haul_of, price_paid
from plyproof.explain.phrases import (
    gains_text,
    line_text,
    man_text,
    mate_text,
    pieces_text,
    verdict_text,
)
from plyproof.explain.poison import poison_of
from plyproof.explain.standing import standing
from plyproof.explain.telling import (
    Explanation,
    Voice,
    best_text,
    fill,
    motif_names,
    percent,
    previous_step,
    reply_forecast,
    shows_mate,
    tell,
)
from plyproof.grade.facts import MoveFacts

FOUND = Voice(
    mate=say.FORCES_MATE,
    long_mate=say.FORCES_LONG_MATE,
    hanging=say.TAKES_HANGING,
    motif=say.FINDS_MOTIF,
    pin=say.FINDS_PIN,
    trap=say.FINDS_TRAP,
    promotion=say.GAINS_BY,
    plain=say.GAINS_BY,
)
AT_ONCE = replace(FOUND, promotion=say.GAINS, plain=say.GAINS)
_AFTER_TAKING = 4
"""Plies shown of a sacrifice that is taken: enough to see the idea."""


def explain_checkmate(facts: MoveFacts) -> Explanation:
    played = step_of(facts.turn.before.board, facts.turn.move)
    names = tuple(motif.name for motif in find_motifs([played], previous_step(facts)))
    return Explanation(say.BACK_RANK_CHECKMATE if "backRankMate" in names else say.CHECKMATE, names)


def explain_gain(facts: MoveFacts) -> Explanation | None:
    """The mate or the material that the move's own line shows, if any."""
    tactic = _own_line(facts)[1]
    return tell(tactic, FOUND if len(tactic.steps) > 1 else AT_ONCE, facts) if tactic else None


def explain_only_move(facts: MoveFacts) -> Explanation:
    gain = explain_gain(facts)
    if facts.second is None or not facts.engines_move or facts.second >= facts.outcome.before:
        return gain or Explanation(say.ENGINES_MOVE)
    first, second = facts.outcome.before, facts.second
    now, otherwise = standing(first / PERCENT), standing(second / PERCENT)
    # A second line that is still clearly better may well win too.
    is_only = otherwise not in (now, "better")
    alternative = best_text(facts, 1)
    text = (say.ONLY_MOVE[now] if is_only else say.STRONGEST).format(
        it=say.IT if gain else say.THIS,
        otherwise=say.OTHERWISE.format(second=alternative, verdict=_verdict(facts, second)),
        second=alternative,
        before=percent(first),
        after=percent(second),
    )
    return Explanation(f"{gain.text} {text}", gain.motifs) if gain else Explanation(text)


def explain_sacrifice(facts: MoveFacts, sacrifice: Sacrifice) -> Explanation:
    steps, tactic = _own_line(facts)
    piece = Man(sacrifice.piece, sacrifice.square)
    words = {
        "offer": (say.OFFERS if sacrifice.offered else say.LEAVES).format(piece=man_text(piece)),
        "verdict": _verdict(facts, _win_afterwards(facts)),
    }
    taken = len(steps) > 1 and steps[1].taken == piece
    shown = steps[1:]
    if tactic and tactic.haul is None:
        template = say.SACRIFICE_MATES if shows_mate(tactic) else say.SACRIFICE_MATES_LATER
        words["mate"] = mate_text(tactic)
    elif tactic and tactic.haul and taken:
        template, shown = say.SACRIFICE_GAINS, steps[1 : tactic.haul.plies]
        words["gains"] = gains_text(tactic.haul)
    elif taken:
        template, shown, tactic = say.SACRIFICE_TAKEN, shown[:_AFTER_TAKING], None
    else:
        template, shown, tactic = say.SACRIFICE_DECLINED, shown[:1], None
        words["yet"] = say.YET if any(step.taken == piece for step in steps[1::2]) else ""
        words["poison"] = _poison(steps[0], piece)
    text = fill(
        template if shown else say.SACRIFICE, facts, line=shown and line_text(shown), **words
    )
    return Explanation(text, motif_names(tactic) if tactic else ())


def _poison(offer: Step, piece: Man) -> str:
    line = poison_of(offer.after, piece)
    if line is None:
        return ""
    prize = line[1].taken
    if prize is None or line[1].after.is_checkmate():
        return " " + say.POISON_MATES.format(line=line_text(line))
    return " " + say.POISON_TAKES.format(piece=pieces_text([prize.piece]), line=line_text(line))


def explain_contradiction(facts: MoveFacts) -> Explanation:
    reply = reply_forecast(facts)
    steps = steps_of(facts.turn.after.board, reply)
    before = percent(facts.turn.win(facts.here.best))
    after = percent(_win_afterwards(facts))
    motifs: tuple[str, ...] = ()
    if reply and reply.mate and reply.mate > 0:
        tactic = mating(steps, reply.mate, None)
        template = say.SEEN_MATE if shows_mate(tactic) else say.SEEN_LONG_MATE
        line = line_text(steps if shows_mate(tactic) else steps[:1])
        seen, motifs = fill(template, facts, mate=mate_text(tactic), line=line), motif_names(tactic)
    elif steps:
        seen = fill(say.SEEN_REPLY, facts, line=line_text(steps[:1]), before=before, after=after)
    else:
        seen = fill(say.SEEN_LATER, facts, before=before, after=after)
    return Explanation(say.CONTRADICTED.format(seen=seen), motifs)


def _own_line(facts: MoveFacts) -> tuple[list[Step], Tactic | None]:
    """The played move and the engine's answer to it: the later search knows more."""
    reply, turn = reply_forecast(facts), facts.turn
    line = Forecast((turn.uci, *reply.moves), None) if reply else Forecast((turn.uci,), None)
    mate = 1 - reply.mate if reply and reply.mate and reply.mate < 0 else None
    own = facts.best_line if facts.engines_move else None
    if own and own.mate and own.mate > 0 and (mate is None or own.mate < mate):
        line, mate = Forecast(own.pv, own.mate), own.mate
    steps, previous = steps_of(turn.before.board, line), previous_step(facts)
    if mate:
        return steps, mating(steps, mate, previous)
    haul = haul_of(steps, price_paid(steps, previous)) if reply else None
    return steps, winning(steps, haul, previous) if haul else None


def _win_afterwards(facts: MoveFacts) -> int:
    """By the search whose line is cited, which is also the score shown beside the move."""
    return facts.turn.win(facts.following.settled.before_move_by(facts.turn.color))


def _verdict(facts: MoveFacts, win: int) -> str:
    return verdict_text(fill("{side}", facts), win / PERCENT)
