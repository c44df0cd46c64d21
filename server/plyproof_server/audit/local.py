"""Audits beside the server, for SQLite."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

import structlog

from plyproof_server.audit.auditor import RETRY_SECONDS, audit_next, engine_pool
from plyproof_server.processes import ProcessPool
from plyproof_server.storage import backlog
from plyproof_server.storage.database import Database

# A submission wakes the auditors. This finds work left by another server on the same file.
_LOOK_AGAIN_SECONDS = 30

log = structlog.get_logger()


@contextlib.asynccontextmanager
async def auditing(
    database: Database, count: int, checkers: ProcessPool, work: asyncio.Event
) -> AsyncIterator[None]:
    """Works through the backlog while the block runs. Set `work` when a review joins it."""
    with database.write() as connection:
        for owner in backlog.owners(connection):
            backlog.release(connection, owner)
    engines = engine_pool(count, checkers)
    tasks = [
        asyncio.create_task(_keep_auditing(database, engines, f"local {number}", work))
        for number in range(count)
    ]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await engines.close()


async def _keep_auditing(
    database: Database, engines: ProcessPool, owner: str, work: asyncio.Event
) -> None:
    while True:
        # Whoever clears the event looks at the backlog afterwards, so no call is missed.
        work.clear()
        try:
            if await audit_next(database, engines, owner):
                continue
        except Exception:
            log.exception("audit failed, and will be tried again", owner=owner)
            await asyncio.sleep(RETRY_SECONDS)
            continue
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_AGAIN_SECONDS):
                await work.wait()
