"""Homework's links: the coach's to the pupil, and the pupil's back."""

import msgspec
from msgspec import Struct

from plyproof.bridge import exposed
from plyproof.bridge._links import packed, unpacked
from plyproof.model.assignment import Answers, Assignment, positions_of


class Parcel(Struct, frozen=True):
    """Results carry their homework, so that they open on any of the coach's devices."""

    assignment: Assignment
    answers: Answers | None = None


class Marked(Struct, frozen=True):
    fen: str
    tried: str | None
    """In SAN."""


@exposed
def make_homework_link(parcel: Parcel) -> str:
    mark_homework(parcel)
    return packed(msgspec.json.encode(parcel))


@exposed
def read_homework_link(text: str) -> Parcel:
    parcel = unpacked(text, Parcel)
    mark_homework(parcel)
    return parcel


@exposed
def mark_homework(parcel: Parcel) -> list[Marked]:
    boards = positions_of(parcel.assignment, *filter(None, [parcel.answers]))
    tries = parcel.answers.tries if parcel.answers else [None] * len(boards)
    return [
        Marked(board.fen(), board.san(board.parse_uci(each.uci)) if each and each.uci else None)
        for board, each in zip(boards, tries, strict=True)
    ]
