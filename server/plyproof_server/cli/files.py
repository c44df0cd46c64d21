"""What the commands share of their input and output: FILE and --format."""

from collections.abc import Callable, Sequence
from typing import Any, BinaryIO

import click

from plyproof.model.errors import PlyproofError
from plyproof.pgn.text import MAX_BYTES

file_argument = click.argument("file", type=click.File("rb"))
"""A path, or `-` for standard input. One that cannot be opened is wrong usage."""


def format_option(help_: str, formats: Sequence[str] = ("text", "json")) -> Callable[[Any], Any]:
    choice = click.Choice(formats)
    return click.option("--format", "format_", type=choice, default="text", help=help_)


def read_file(file: BinaryIO) -> bytes:
    """Reads one byte past the limit at most: enough for the reader to refuse an endless file."""
    try:
        return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PlyproofError(f"The file cannot be read: {error.strerror}.") from error
