"""One move as an explanation sees it, and a tactic as a sentence."""

import chess
from msgspec import Struct

from plyproof.board.motifs import Step, step_of
from plyproof.engine.score import PERCENT, rounded
from plyproof.explain import sentences as say
from plyproof.explain.diagnosis import Forecast, Tactic
from plyproof.explain.phrases import (
    gains_text,
    haul_text,
    line_text,
    man_text,
    mate_text,
    move_text,
    scene_text,
)
from plyproof.grade.facts import MoveFacts


class Explanation(Struct, frozen=True):
    text: str
    motifs: tuple[str, ...] = ()


class Voice(Struct, frozen=True, kw_only=True):
    """The sentences for a tactic that was allowed, missed or found."""

    mate: str
    long_mate: str
    hanging: str
    motif: str
    pin: str
    trap: str
    promotion: str
    plain: str


def fill(template: str, facts: MoveFacts, **words: object) -> str:
    color = facts.turn.color
    side, other = chess.COLOR_NAMES[color].title(), chess.COLOR_NAMES[not color].title()
    return template.format(side=side, other=other, **words)


def tell(tactic: Tactic, voice: Voice, facts: MoveFacts) -> Explanation:
    steps, haul = tactic.steps, tactic.haul
    names = motif_names(tactic)
    if haul is None:
        shown = shows_mate(tactic)
        template, line = (voice.mate, steps) if shown else (voice.long_mate, steps[:1])
        text = fill(template, facts, mate=mate_text(tactic), line=line_text(line))
        return Explanation(text, names)
    words = {"haul": haul_text(haul), "gains": gains_text(haul)}
    motif = tactic.motifs[0] if tactic.motifs else None
    if motif and motif.name in say.MOTIF_NAMES:
        template = {"pin": voice.pin, "trappedPiece": voice.trap}.get(motif.name, voice.motif)
        words |= {"motif": say.MOTIF_NAMES[motif.name], "scene": scene_text(motif, steps)}
    else:
        template = voice.promotion if haul.promotes else voice.plain
        words["line"] = line_text(steps)
        if motif and motif.name == "hangingPiece":
            template = voice.hanging
            words |= {"piece": man_text(motif.targets[0]), "line": line_text(steps[:1])}
    return Explanation(fill(template, facts, **words), names)


def motif_names(tactic: Tactic) -> tuple[str, ...]:
    """A mate that the engine announces counts, even if it lies beyond the moves shown."""
    names = tuple(motif.name for motif in tactic.motifs)
    return ("mate", *names) if tactic.mate and "mate" not in names else names


def shows_mate(tactic: Tactic) -> bool:
    """A line can end in an earlier mate than its score says; citing both would puzzle."""
    ends_in_mate = any(motif.name == "mate" for motif in tactic.motifs)
    return ends_in_mate and len(tactic.steps) == 2 * (tactic.mate or 0) - 1


def previous_step(facts: MoveFacts) -> Step | None:
    turn = facts.turn
    return step_of(turn.earlier, turn.last_move) if turn.earlier and turn.last_move else None


def reply_forecast(facts: MoveFacts) -> Forecast | None:
    """None also for a line that a later search refuted: it proves nothing."""
    line, following = facts.reply_line, facts.following
    return Forecast(line.pv, line.mate) if line and following.settled == following.best else None


def best_text(facts: MoveFacts, rank: int = 0) -> str:
    result = facts.here.result
    return move_text(facts.turn.before.board, result.lines[rank].pv[0]) if result else ""


def percent(win: int) -> int:
    return int(rounded(win, PERCENT, places=0))
