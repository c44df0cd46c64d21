"""The digest: equal digests mean the same game, evidence and grades. See docs/format.md."""

from hashlib import sha256

import msgspec

from plyproof.model.report import Side
from plyproof.review.document import Review

_ENCODING = "plyproof-digest-1"


def digest_of(review: Review) -> str:
    """Recomputed from the document alone. Names, clocks and wording stay out of it.

    >>> digest_of(review) == review.report.digest
    True
    """
    game, report = review.game, review.report
    evidence = [
        [
            *msgspec.structs.astuple(result.search),
            [[line.depth, line.cp, line.mate, line.pv] for line in result.lines],
        ]
        for result in sorted(review.evidence, key=lambda result: result.search)
    ]
    encoded = msgspec.json.encode(
        [
            _ENCODING,
            game.fen,
            game.chess960,
            game.moves,
            review.rulebook.id,
            review.rulebook.version,
            review.engine.id,
            evidence,
            [move.label for move in report.moves],
            [_tenths(report.white), _tenths(report.black)],
        ]
    )
    return sha256(encoded).hexdigest()


def _tenths(side: Side) -> int | None:
    return None if side.accuracy is None else round(side.accuracy * 10)
