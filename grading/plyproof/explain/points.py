"""A claim put into a sentence about one move, and what is said of that move in all."""

from collections.abc import Iterable, Iterator, Sequence

import chess
from msgspec import Struct
from msgspec.structs import replace

from plyproof.board.explore import shown_step
from plyproof.board.motifs import find_motifs
from plyproof.explain.case import Case
from plyproof.explain.claims import PASS, Claim, Tier
from plyproof.explain.play import Play
from plyproof.explain.words import Cite, Named, Phrase, Place, Voice, line_text, mentions, say
from plyproof.model.report import About, Arrow, Citation, Reason

_MOST_RAYS = 2
_THIS = say("This {does}.")
ALSO = say("It also {does}.")


class Point(Struct, frozen=True):
    about: About
    claim: Claim
    play: Play
    """The move that the claim is about."""
    sentence: Phrase

    @property
    def does(self) -> Phrase:
        """The claim as something that the played move does."""
        claim = self.claim
        what = claim.noun or say("{move}, which {does}", move=self.play.cited, does=claim.does)
        if self.about == "played":
            return claim.does
        return (say("misses {what}") if self.about == "better" else say("allows {what}"))(what=what)


def this(about: About, play: Play, claim: Claim, frame: Phrase = _THIS) -> Point:
    """A point that is told as something that the played move does."""
    point = Point(about, claim, play, frame)
    return replace(point, sentence=frame(does=point.does))


class Explanation(Struct, frozen=True):
    case: Case
    sentences: Sequence[Phrase]
    points: Sequence[Point] = ()
    """The most telling first. Those that are not among the sentences are shown under Why."""

    def text(self, voice: Voice) -> str:
        return voice.paragraph(self.sentences)

    def reasons(self, voice: Voice) -> tuple[Reason, ...]:
        return tuple(_reason(self.case, point, voice) for point in self.points)

    def citations(self) -> tuple[Citation, ...]:
        return citations_in((*self.sentences, *(point.sentence for point in self.points)))

    def motifs(self) -> tuple[str, ...]:
        """Of the tactic that leads the explanation. An announced mate counts, shown or not."""
        if not self.points or self.points[0].claim.tier not in (Tier.MATE, Tier.MATERIAL):
            return ()
        point = self.points[0]
        play = self.case.reply if point.claim.is_flaw else point.play
        if play and point.claim.kind == "mate":
            names = (motif.name for motif in find_motifs(play.steps, play.previous))
            return tuple(dict.fromkeys(("mate", *names)))
        if not (play and play.tactic) or point.claim.kind == "recapture":
            return ()
        if play.tactic.on_the_spot:
            return ("hangingPiece",) if play.taken and play.taken.piece != chess.PAWN else ()
        return tuple(motif.name for motif in play.tactic.motifs)


def citations_in(sentences: Iterable[Phrase]) -> tuple[Citation, ...]:
    found: dict[str, Citation] = {}
    for word in (word for sentence in sentences for word in mentions(sentence)):
        if isinstance(word, Cite) and (text := line_text(word.steps)) not in found:
            steps = tuple(shown_step(step.before, step.move) for step in word.steps)
            found[text] = Citation(text=text, fen=word.steps[0].before.fen(), steps=steps)
    return tuple(found.values())


def _reason(case: Case, point: Point, voice: Voice) -> Reason:
    claim, words = point.claim, list(mentions(point.sentence))
    men = [word for word in words if isinstance(word, Named)]
    named = [
        word.man.square if isinstance(word, Named) else word.square
        for word in words
        if isinstance(word, Named | Place)
    ]
    start = {"reply": (case.played.line.moves[0],), "threat": (PASS,)}.get(point.about, ())
    return Reason(
        kind=claim.kind,
        about=point.about,
        text=voice.sentence(point.sentence),
        squares=tuple(map(chess.square_name, dict.fromkeys((*named, *claim.marks)))),
        line=(*start, point.play.line.moves[0], *claim.then),
        form=claim.form,
        pieces=tuple(map(_letters, men)),
        gain=claim.gain,
        arrows=tuple(_arrows(case, point)),
    )


def _letters(word: Named) -> str:
    return chess.Piece(word.man.piece, word.color).symbol() + chess.square_name(word.man.square)


def _arrows(case: Case, point: Point) -> Iterator[Arrow]:
    name, claim, play = chess.square_name, point.claim, point.play
    if point.about == "better":
        yield Arrow(name(play.origin), name(play.target), "better")
    elif point.about != "played":
        yield Arrow(name(play.origin), name(play.target), "refutation")
    elif claim.is_flaw and claim.then and case.reply:
        yield Arrow(name(case.reply.origin), name(case.reply.target), "refutation")
    for origin, target in claim.rays[:_MOST_RAYS]:
        yield Arrow(name(origin), name(target), "idea")
