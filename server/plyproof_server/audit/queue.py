"""Audits on any number of machines, through Procrastinate and PostgreSQL.

Each review adds one job, which means "audit the next review". The queue wakes workers, notices
dead ones and retries. The backlog picks the review only when the job starts, because the order
changes as reviews are opened. A retried job keeps its id, and so resumes its own review.
"""

import asyncio
import os
import signal

import procrastinate
import structlog

from plyproof_server.audit.auditor import RETRY_SECONDS, audit_next, engine_pool
from plyproof_server.storage import backlog
from plyproof_server.storage.database import Database
from plyproof_server.storage.jobs import TASK, add_job

_OWNER = "job "
_HEARTBEAT_SECONDS = 1
# A worker taken for dead by mistake only costs a repeated audit.
_DEAD_AFTER_SECONDS = 8
# Handing an audit back needs the database. Without it, the audit is rescued as a dead worker's.
_HAND_BACK_SECONDS = 5

log = structlog.get_logger()


async def work(database: Database, auditors: int) -> None:
    """Runs until SIGINT or SIGTERM, which hand unfinished audits back to the queue."""
    options = database.libpq_options()
    app = procrastinate.App(
        connector=procrastinate.PsycopgConnector(kwargs=options, min_size=1, max_size=3)
    )
    engines = engine_pool(auditors)

    @app.task(name=TASK, pass_context=True, retry=procrastinate.RetryStrategy(wait=RETRY_SECONDS))
    async def audit(context: procrastinate.JobContext) -> None:
        try:
            await audit_next(database, engines, f"{_OWNER}{context.job.id}")
        except Exception:
            log.exception("audit failed, and will be tried again")
            raise

    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with app.open_async():
        tasks = [
            asyncio.create_task(_keep_working(app, auditors)),
            asyncio.create_task(_keep_rescuing(app, database)),
        ]
        log.info("worker started", auditors=auditors)
        await stopping.wait()
        for task in tasks:
            task.cancel()
        _, stuck = await asyncio.wait(tasks, timeout=_HAND_BACK_SECONDS)
        if stuck:
            # Every orderly way out would wait for the database. Engines leave with their parent.
            log.warning("stopped without an answer from the database")
            os._exit(0)
    await engines.close()


async def _keep_working(app: procrastinate.App, auditors: int) -> None:
    """Procrastinate's worker ends when it loses the database. Ours waits for it to come back."""
    task = asyncio.current_task()
    while task and not task.cancelling():
        try:
            await app.run_worker_async(
                concurrency=auditors,
                delete_jobs="successful",
                shutdown_graceful_timeout=0,
                update_heartbeat_interval=_HEARTBEAT_SECONDS,
                install_signal_handlers=False,
            )
        except Exception:
            log.exception("the worker was interrupted")
        await asyncio.sleep(_HEARTBEAT_SECONDS)


async def _keep_rescuing(app: procrastinate.App, database: Database) -> None:
    jobs = app.job_manager
    while True:
        try:
            for job in await jobs.get_stalled_jobs(seconds_since_heartbeat=_DEAD_AFTER_SECONDS):
                await jobs.retry_job(job)
                log.info("rescued the job of a dead worker", job=job.id)
            # A job rescued by mistake runs twice, and one run can end the job under the other.
            for owner in await asyncio.to_thread(_owners, database):
                if not await jobs.list_jobs_async(id=int(owner.removeprefix(_OWNER))):
                    await asyncio.to_thread(_queue_again, database, owner)
        except Exception as error:
            # The database is away, or another worker rescued the same job first.
            log.warning("could not rescue jobs", cause=str(error.__cause__ or error))
        await asyncio.sleep(2 * _HEARTBEAT_SECONDS)


def _owners(database: Database) -> list[str]:
    with database.read() as connection:
        return backlog.owners(connection)


def _queue_again(database: Database, owner: str) -> None:
    with database.write() as connection:
        if backlog.release(connection, owner):
            add_job(connection)
