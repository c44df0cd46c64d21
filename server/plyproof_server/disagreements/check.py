"""A disagreement is an opinion, but the position, move and labels in it must be real."""

import msgspec

from plyproof.engine.search import check_budget
from plyproof.model.game import Game, replay
from plyproof.model.nesting import check_nesting
from plyproof.review.sharing import Disagreement
from plyproof.review.verify import (
    VerificationError,
    check_engine_record,
    rulebook_of,
    stage,
)


def check(body: bytes) -> Disagreement:
    with stage("schema"):
        check_nesting(body)
    try:
        dispute = msgspec.json.decode(body, type=Disagreement)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise VerificationError("schema", f"This is not a disagreement: {error}.") from error
    check_engine_record(dispute.engine)
    rulebook = rulebook_of(dispute.rulebook)
    with stage("game"):
        replay(Game(fen=dispute.fen, chess960=dispute.chess960, moves=(dispute.move,)))
    with stage("evidence"):
        for result in dispute.evidence:
            check_budget(result)
    labels = [label.id for label in rulebook.labels]
    for label in (dispute.label, dispute.expected):
        if label not in labels:
            detail = f"{dispute.rulebook.id} has the labels {', '.join(labels)}, not {label!r}."
            raise VerificationError("rulebook", detail)
    return dispute
