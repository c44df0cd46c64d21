"""One audit: claim a review, run its searches again, and record the verdict."""

from asyncio import to_thread

import structlog

from plyproof.engine.search import Result
from plyproof.review.verify import mismatch
from plyproof_server.audit import fingerprints
from plyproof_server.engine import worker
from plyproof_server.processes import ProcessPool
from plyproof_server.storage import backlog, shares
from plyproof_server.storage.database import Database

RETRY_SECONDS = 5

log = structlog.get_logger()


def engine_pool(size: int, checkers: ProcessPool | None = None) -> ProcessPool:
    """Audits can wait, so their processes yield to those that answer requests."""
    return ProcessPool(size, niceness=5, yields_to=checkers)


async def audit_next(database: Database, engines: ProcessPool, owner: str) -> bool:
    """False when no review is waiting. After an interruption, call it with the same `owner`."""
    review_id = await to_thread(_claim, database, owner)
    if review_id is None:
        return False
    try:
        share = await to_thread(shares.find, database, review_id)
        evidence = (await to_thread(share.review)).searches if share else ()
        forged = await _first_forgery(database, engines, evidence)
    except Exception:
        await to_thread(_postpone, database, review_id)
        raise
    await to_thread(_finish, database, review_id, forged)
    log.info("audit", owner=owner, review=review_id[:6], searches=len(evidence), holds=not forged)
    return True


async def _first_forgery(
    database: Database, engines: ProcessPool, evidence: tuple[Result, ...]
) -> Result | None:
    known = await to_thread(fingerprints.compare, database, evidence)
    for claim in evidence:
        if known.get(claim) is False:
            return claim
    for claim in sorted(evidence, key=lambda result: result.nodes):
        if claim not in known:
            computed = await engines.run(worker.replay, claim.search)
            if computed is not None:
                await to_thread(fingerprints.remember, database, computed)
            if computed != claim:
                return claim
    return None


def _claim(database: Database, owner: str) -> str | None:
    with database.write() as connection:
        return backlog.claim(connection, owner)


def _postpone(database: Database, review_id: str) -> None:
    with database.write() as connection:
        backlog.postpone(connection, review_id)


def _finish(database: Database, review_id: str, forged: Result | None) -> None:
    with database.write() as connection:
        backlog.remove(connection, review_id)
        shares.record_verdict(connection, review_id, str(mismatch(forged)) if forged else None)
