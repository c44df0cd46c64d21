"""Checks what the page imports: review documents and library backups."""

from plyproof.bridge import exposed
from plyproof.review.backup import Record, read_record


@exposed
def read_saved(text: str) -> Record:
    return read_record(text)
