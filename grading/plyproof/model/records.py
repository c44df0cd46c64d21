"""JSON files, however they were saved, as text and as separate records."""

import json
import re

import msgspec

from plyproof.model.errors import DocumentError
from plyproof.model.nesting import check_nesting

_VALUES = msgspec.json.Decoder(msgspec.Raw)


def json_text(data: bytes) -> str:
    """A damaged byte becomes an escape that JSON lacks, so its record alone is refused."""
    return data.decode(json.detect_encoding(data), "backslashreplace")


def is_json(start: bytes) -> bool:
    """Whether a file that starts so holds records, and not PGN."""
    return bool(re.match(r'\s*(\[\s*)?\{\s*"', json_text(start[:1024])))


def json_records(data: bytes) -> list[str]:
    """The values of JSON Lines, indented or not, or of an array. A damaged line is one record."""
    text = json_text(data).strip()
    try:
        check_nesting(encoded := text.encode())
        if text.startswith("["):
            values = msgspec.json.decode(encoded, type=list[msgspec.Raw])
        else:
            values = _VALUES.decode_lines(encoded)
    except (DocumentError, msgspec.DecodeError):
        return re.split(r"\s*\n(?=\{)", text)
    return [str(value, "utf-8") for value in values]
