"""From bytes to characters."""

import codecs
import re
from typing import NamedTuple

from plyproof.model.errors import GameError
from plyproof.pgn.refusal import printable

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}
_SURROGATES = re.compile("[\ud800-\udfff]+")
_WIDE_LETTERS = re.compile(r"(?:[ -~]\0{1,3}){4}")
_WIDE_BYTES = (re.compile(rb"[ -~]\0(?:[ -~]\0){3}"), re.compile(rb"[ -~]\0\0\0(?:[ -~]\0\0\0){3}"))
# Longer than what Chinese or Japanese in UTF-16 would spell by chance.
_NARROW_GAME = (
    re.compile(rb'\[[A-Za-z]{3,20} "'),
    re.compile(rb"[a-h][1-8]\s{1,2}(?:\d{1,3}\. ?)?[A-Z]?[a-h][1-8]\s"),
)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")
_JOINED = (
    "This file joins parts in different encodings, such as UTF-8 and UTF-16. "
    "Open the parts one by one, or save each as UTF-8 before joining them."
)


class Decoded(NamedTuple):
    text: str
    windows_1252: bool = False
    """Some bytes were not UTF-8 and were taken for Windows-1252, which may garble names."""


def characters(data: bytes | str, encoding: str | None) -> Decoded:
    """A stray NUL becomes `\ufffd`, so that it spoils one game at most.

    Raises GameError for binary data, and where games would be lost in another encoding.
    """
    if isinstance(data, str):
        text, windows_1252 = data, False
    else:
        text, windows_1252 = _unnamed(data) if encoding is None else _named(data, encoding)
    text = text.rstrip("\0\x1a")
    if "\0" in text and _CONTROL.search(text, 0, 64):
        raise GameError("This is not PGN but a binary file. Export the games as PGN.")
    if isinstance(data, bytes) and b"\0" in data and _is_joined(data, text):
        raise GameError(_JOINED)
    if "\0" in text and _WIDE_LETTERS.search(text):
        raise GameError("This is binary data, or UTF-16 or UTF-32 read as another encoding.")
    text = text if text.isascii() else _SURROGATES.sub("\ufffd", text)
    return Decoded(text.replace("\0", "\ufffd").replace("\ufeff", ""), windows_1252)


def _named(data: bytes, encoding: str) -> Decoded:
    try:
        return Decoded(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = f"This file is not in {printable(encoding)}: line {line} does not fit it."
        raise GameError(message) from error
    except (LookupError, ValueError) as error:
        message = f"“{printable(encoding)}” is no known encoding. Name one like windows-1250."
        raise GameError(message) from error


def _unnamed(data: bytes) -> Decoded:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return Decoded(data.decode(encoding, "replace"))
    head = data[:200]
    for zeros, others, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if head[zeros::2].count(0) > len(head) // 4 and not head[others::2].count(0):
            return Decoded(data.decode(encoding, "replace"))
    try:
        return Decoded(data.decode())
    except UnicodeDecodeError:
        # Byte by byte, because collections are often glued together from files of both kinds.
        text = data.decode(errors="surrogateescape")
        return Decoded(_SURROGATES.sub(lambda run: run[0].translate(_WINDOWS_1252), text), True)


def _is_joined(data: bytes, text: str) -> bool:
    """U+FFFE is the mark of a part in the other byte order."""
    widths = sum(bool(letters.search(data)) for letters in _WIDE_BYTES)
    if widths != 1:
        return widths > 1
    return "\ufffe" in text or any(pattern.search(data) for pattern in _NARROW_GAME)
