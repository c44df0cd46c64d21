"""Whose games are whose."""

import unicodedata
from collections.abc import Iterable, Mapping

from plyproof.model.report import Color


def name_key(name: str) -> str:
    """Names match whatever their case and spacing, as in the page."""
    return " ".join(unicodedata.normalize("NFC", name).split()).lower()


def side_of(names: Iterable[str], tags: Mapping[str, str]) -> Color | None:
    """The side that one of the names played; None if neither did, or both."""
    keys = set(map(name_key, names))
    white, black = (name_key(tags.get(side, "?")) in keys for side in ("White", "Black"))
    return None if white == black else "white" if white else "black"
