"""What a detector finds, and the register of detectors.

A merit is something that a move does, whether it is played, missed or allowed. A flaw is something
wrong with the played move that the better move avoids.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import chess
from msgspec import Struct
from msgspec.structs import replace

from plyproof.explain.case import Case
from plyproof.explain.play import Play
from plyproof.explain.words import Phrase
from plyproof.model.modules import import_modules

Ray = tuple[chess.Square, chess.Square]
PASS = "0000"


class Tier(IntEnum):
    POSITION = 0
    THREAT = 1
    MATERIAL = 2
    DRAW = 3
    MATE = 4


class Claim(Struct, frozen=True):
    weight: int
    """How surely it is the point: 20 for a nicety, 50 for a threat, 100 for a mate."""
    does: Phrase
    """To follow "This", "it" or "which"."""
    then: tuple[str, ...] = ()
    """The moves after the first that prove it."""
    rays: tuple[Ray, ...] = ()
    """The idea, as arrows."""
    marks: tuple[chess.Square, ...] = ()
    """Squares that matter and that the words do not name."""
    gain: int = 0
    noun: Phrase | None = None
    """To follow "allows" or "misses", where the words cite the move themselves."""
    kind: str = ""
    form: str = ""
    tier: Tier = Tier.POSITION
    is_flaw: bool = False


_Subject = TypeVar("_Subject", Play, Case)
_Detect = Callable[[_Subject], Claim | None]


class _Detector(NamedTuple, Generic[_Subject]):
    kind: str
    tier: Tier
    detect: _Detect[_Subject]


_MERITS: list[_Detector[Play]] = []
_FLAWS: list[_Detector[Case]] = []
_FOUND: WeakKeyDictionary[Play | Case, list[Claim]] = WeakKeyDictionary()


def merit(kind: str, tier: Tier = Tier.POSITION) -> Callable[[_Detect[Play]], _Detect[Play]]:
    return _adding_to(_MERITS, kind, tier)


def flaw(kind: str, tier: Tier = Tier.POSITION) -> Callable[[_Detect[Case]], _Detect[Case]]:
    return _adding_to(_FLAWS, kind, tier)


def merits_of(play: Play) -> list[Claim]:
    """The weightiest first, and one of each kind."""
    if play not in _FOUND:
        _FOUND[play] = _found(_MERITS, play)
    return _FOUND[play]


def flaws_of(case: Case) -> list[Claim]:
    if case not in _FOUND:
        _FOUND[case] = _found(_FLAWS, case)
    return _FOUND[case]


def _adding_to(
    register: list[_Detector[_Subject]], kind: str, tier: Tier
) -> Callable[[_Detect[_Subject]], _Detect[_Subject]]:
    def add(detect: _Detect[_Subject]) -> _Detect[_Subject]:
        register.append(_Detector(kind, tier, detect))
        return detect

    return add


def _found(register: list[_Detector[_Subject]], subject: _Subject) -> list[Claim]:
    _import_kinds()
    is_flaw = isinstance(subject, Case)
    claims = [
        replace(claim, kind=kind, form=detect.__name__, tier=tier, is_flaw=is_flaw)
        for kind, tier, detect in register
        if (claim := detect(subject))
    ]
    best: dict[str, Claim] = {}
    # The form breaks ties, so that the order of imports cannot.
    for claim in sorted(claims, key=lambda claim: (-claim.weight, claim.form)):
        best.setdefault(claim.kind, claim)
    return list(best.values())


@cache
def _import_kinds() -> None:
    import_modules(f"{__package__}.kinds")
