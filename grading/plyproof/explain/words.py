"""Sentences as templates with their words, and the voice that turns them into text.

All wording goes through `say`, so `xgettext --keyword=say` lists what a translation must hold.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence

import chess
from msgspec import Struct

from plyproof.board.motifs import Man, Step


class Phrase(Struct, frozen=True):
    template: str
    words: Mapping[str, "Word"]

    def __call__(self, **words: "Word") -> "Phrase":
        """The same template with these words."""
        return Phrase(self.template, words)


class Personal(Struct, frozen=True):
    """Words about one side, as an onlooker, that player and their opponent read them."""

    color: chess.Color
    onlooker: "Word"
    own: "Word"
    opponent: "Word"


class Named(Struct, frozen=True):
    """A man on its square."""

    man: Man
    color: chess.Color


class Place(Struct, frozen=True):
    square: chess.Square


class Cite(Struct, frozen=True):
    """Moves, which the page lets a reader play."""

    steps: Sequence[Step]


Word = Phrase | Personal | Named | Place | Cite | str | int


def say(template: str, /, **words: Word) -> Phrase:
    return Phrase(template, words)


PIECES = {
    chess.PAWN: say("pawn"),
    chess.KNIGHT: say("knight"),
    chess.BISHOP: say("bishop"),
    chess.ROOK: say("rook"),
    chess.QUEEN: say("queen"),
    chess.KING: say("king"),
}


class Voice(Struct, frozen=True):
    reader: chess.Color | None = None
    """The side that is called "you"."""
    translate: Callable[[str], str] = str
    """From an English template to another language's, as `gettext` does."""

    def paragraph(self, sentences: Sequence[Phrase]) -> str:
        return " ".join(map(self.sentence, sentences))

    def sentence(self, word: Word) -> str:
        text = self.text(word)
        return text[:1].upper() + text[1:]

    def text(self, word: Word) -> str:
        match word:
            case Phrase():
                words = {name: self.text(each) for name, each in word.words.items()}
                return self.translate(word.template).format_map(words)
            case Personal():
                if self.reader is None:
                    return self.text(word.onlooker)
                return self.text(word.own if word.color == self.reader else word.opponent)
            case Named():
                return self.text(self._name(word))
            case Place():
                return chess.square_name(word.square)
            case Cite():
                return line_text(word.steps)
        return str(word)

    def _name(self, word: Named) -> Phrase:
        is_own = word.color == self.reader
        if word.man.piece == chess.KING:
            return say("your king") if is_own else say("the king")
        named = say("your {piece} on {square}") if is_own else say("the {piece} on {square}")
        return named(piece=PIECES[word.man.piece], square=Place(word.man.square))


def mentions(word: Word) -> Iterator[Named | Place | Cite]:
    """The men, squares and moves in a phrase, in the order in which it was given them."""
    if isinstance(word, Phrase):
        for name, each in word.words.items():
            if f"{{{name}}}" in word.template:
                yield from mentions(each)
    elif isinstance(word, Named | Place | Cite):
        yield word


def numbered(number: int, white: bool, san: str) -> str:
    return f"{number}{'.' if white else '...'}{san}"


def line_text(steps: Sequence[Step]) -> str:
    board = steps[0].before.copy(stack=False)
    words: list[str] = []
    for step in steps:
        number, white = board.fullmove_number, board.turn
        san = board.san_and_push(step.move)
        words.append(numbered(number, white, san) if white or not words else san)
    return " ".join(words)
