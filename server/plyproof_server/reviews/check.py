"""The check on submission. It runs in a child process, as it regrades a whole game."""

import hashlib

from msgspec import Struct

from plyproof.review.document import encode_review
from plyproof.review.verify import read_document, verify
from plyproof_server.reviews.packing import pack


class Checked(Struct, frozen=True, kw_only=True):
    """A review that is ready to be stored."""

    packed: bytes
    """With the server's own report."""
    nodes: int
    submission_hash: bytes
    """Tells a retry from another review under the same key."""


def check(body: bytes) -> Checked:
    review = verify(read_document(body))
    return Checked(
        packed=pack(encode_review(review)),
        nodes=sum(result.nodes for result in review.evidence),
        submission_hash=hashlib.sha256(body).digest(),
    )
