"""What the page and the server must agree on to share a review or dispute a label."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct

from plyproof.engine.nnue import EngineRecord
from plyproof.engine.search import Result
from plyproof.review.document import RulebookVersion

MAX_COMMENT = 2_000


class Keys(Struct, frozen=True):
    id: str
    delete_token: str


class Disagreement(Struct, frozen=True, kw_only=True):
    """A label that a player disputes. It names neither the players nor their game."""

    fen: str
    """The position before the move."""
    chess960: bool = False
    move: str
    """UCI."""
    label: str
    expected: str
    comment: Annotated[str, Meta(max_length=MAX_COMMENT)] = ""
    rulebook: RulebookVersion
    engine: EngineRecord
    evidence: tuple[Result, ...]
    """The searches before and after the move, and before the opponent's last one."""


def keys_of(idempotency_key: str) -> Keys:
    """Separate hashes: whoever has the link learns nothing of the key or the token."""
    return Keys(_derive("id", idempotency_key)[:22], _derive("delete", idempotency_key))


def _derive(purpose: str, key: str) -> str:
    digest = sha256(f"plyproof-share-{purpose}:{key}".encode()).digest()
    return urlsafe_b64encode(digest).decode().rstrip("=")
