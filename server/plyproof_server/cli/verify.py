"""`plyproof verify`."""

import codecs
import sys
from typing import BinaryIO

import click
import msgspec

from plyproof import Review
from plyproof.model.errors import DocumentError
from plyproof.review.verify import VerificationError, mismatch, read_document, verify
from plyproof_server import Reviewer


@click.command("verify")
@click.argument("file", metavar="REVIEW.json", type=click.File("rb"))
@click.option("--replay", is_flag=True, help="Also run every search again, and compare exactly.")
def command(file: BinaryIO, replay: bool) -> None:
    """Run the server's checks on saved reviews.

    REVIEW.json holds one review, or one a line. - is standard input.
    """
    documents = _documents(file.read())
    refused = False
    # The cache on this machine is only a file, and a proof should not rest on it.
    with Reviewer(cache=False) as reviewer:
        for number, document in enumerate(documents, 1):
            place = f"Review {number}: " if len(documents) > 1 else ""
            try:
                click.echo(place + _verdict(document, reviewer if replay else None))
            except VerificationError as error:
                click.echo(printable(f"{place}refused ({error.cause}): {error}"), err=True)
                refused = True
    sys.exit(int(refused))


def printable(text: str) -> str:
    """Control characters are spelled out, so that a stranger's text cannot steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _verdict(document: bytes, reviewer: Reviewer | None) -> str:
    submitted = read_document(document)
    verified = verify(submitted)
    review = verified.review
    if reviewer:
        _replay(review, reviewer)
    rulebook = f"{review.rulebook.id} {review.rulebook.version}"
    caveat = ""
    if not verified.regraded:
        caveat = ", labels unchecked: today's version needs other searches"
    elif review.rulebook != submitted.rulebook:
        caveat = f", regraded from version {submitted.rulebook.version}"
    return (
        f"{'replayed' if reviewer else 'checked'} {review.report.digest} "
        f"({len(review.evidence)} searches, {rulebook}{caveat})"
    )


def _replay(review: Review, reviewer: Reviewer) -> None:
    claims = {claim.search: claim for claim in review.evidence}
    for computed in reviewer.search(sorted(claims, key=lambda search: search.nodes)):
        if computed != claims[computed.search]:
            raise mismatch(computed)


def _documents(data: bytes) -> list[bytes]:
    """The whole file, or its lines if that is how `plyproof review` wrote it."""
    # Editors add a byte order mark, and PowerShell's `>` writes UTF-16.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", errors="replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8)
    lines = [line for line in data.splitlines() if line.strip()]
    if not lines:
        raise DocumentError("The file is empty.")
    return lines if any(map(_is_object, lines[:2])) and not _is_object(data) else [data]


def _is_object(data: bytes) -> bool:
    try:
        msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return False
    return True
