"""The order of audits: fair queuing between clients, with a head start for opened reviews.

Audits run in rounds. A client's review gets the round after its previous one (its `turn`), so
a thousand reviews from one client delay another's by a round, not by a thousand audits.
Opening a review gives it its client's earliest turn, less a head start. That is bounded, so a
client that opens all of its own reviews still starves nobody.
"""

import hashlib

from sqlalchemy import Connection, delete, func, insert, select, update

from plyproof_server.storage.database import take_turns
from plyproof_server.storage.tables import backlog

HEAD_START = 4
# An ordinary game fits in one round. A longer one waits for as many as it takes up.
NODES_PER_ROUND = 40_000_000

_row = backlog.c


def add(connection: Connection, review_id: str, client: str, nodes: int) -> None:
    take_turns(connection)
    client = hashlib.sha256(client.encode()).hexdigest()[:16]
    now = connection.scalar(select(func.min(_row.turn))) or 0
    previous = connection.scalar(select(func.max(_row.turn)).where(_row.client == client)) or 0
    turn = max(now, previous) + 1 + nodes // NODES_PER_ROUND
    connection.execute(
        insert(backlog),
        {"review_id": review_id, "client": client, "turn": turn, "place": turn, "opened": False},
    )


def hurry(connection: Connection, review_id: str) -> None:
    """Someone has opened the review."""
    take_turns(connection)
    waiting = select(backlog).where(~_row.opened)
    opened = connection.execute(waiting.where(_row.review_id == review_id)).first()
    if opened is None:
        return
    siblings = waiting.where(_row.client == opened.client).order_by(_row.turn)
    earliest = connection.execute(siblings.limit(1)).one()
    _change(connection, earliest.review_id, turn=opened.turn, place=opened.turn)
    _change(
        connection, review_id, turn=earliest.turn, place=earliest.turn - HEAD_START, opened=True
    )


def claim(connection: Connection, owner: str) -> str | None:
    """The review that `owner` was auditing when it was interrupted, else the next in order."""
    take_turns(connection)
    first = select(_row.review_id).order_by(_row.place, _row.number).limit(1)
    review_id: str | None = connection.scalar(first.where(_row.owner == owner))
    review_id = review_id or connection.scalar(first.where(_row.owner.is_(None)))
    if review_id:
        _change(connection, review_id, owner=owner)
    return review_id


def postpone(connection: Connection, review_id: str) -> None:
    """An audit that failed goes to the back, where it holds up no other."""
    take_turns(connection)
    last = connection.scalar(select(func.max(_row.turn))) or 0
    _change(connection, review_id, owner=None, turn=last + 1, place=last + 1, opened=True)


def owners(connection: Connection) -> list[str]:
    return list(connection.scalars(select(_row.owner).where(_row.owner > "")))


def release(connection: Connection, owner: str) -> bool:
    """False if the owner has finished in the meantime."""
    take_turns(connection)
    return (
        connection.execute(update(backlog).where(_row.owner == owner).values(owner=None)).rowcount
        > 0
    )


def remove(connection: Connection, review_id: str) -> None:
    take_turns(connection)
    connection.execute(delete(backlog).where(_row.review_id == review_id))


def length(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(backlog)) or 0


def _change(connection: Connection, review_id: str, **values: object) -> None:
    connection.execute(update(backlog).where(_row.review_id == review_id).values(values))
