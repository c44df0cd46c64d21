"""Audits on any number of machines, through Procrastinate and PostgreSQL.

Each review adds one job, which means "audit the next review". The queue wakes workers, notices
dead ones and retries. The backlog picks the review only when the job starts, because the order
changes as reviews are opened. A retried job keeps its id, and so resumes its own review.
"""

import asyncio
import contextlib

import procrastinate
import structlog
from sqlalchemy import Connection

from plyproof_server.audit.auditor import RETRY_SECONDS, audit_next, engine_pool
from plyproof_server.storage.database import Database

_TASK = "audit"
_HEARTBEAT_SECONDS = 1
# A worker taken for dead by mistake only costs a repeated audit.
_DEAD_AFTER_SECONDS = 8

# Never opened: it only writes jobs through the caller's connection.
_sender = procrastinate.App(connector=procrastinate.SyncPsycopgConnector())

log = structlog.get_logger()


def add_job(connection: Connection) -> None:
    """In the caller's transaction, so that there is never a review without a job."""
    _sender.configure_task(_TASK, connection=connection.connection.driver_connection).defer()


async def work(database: Database, auditors: int) -> None:
    """Runs until SIGINT or SIGTERM, which hand unfinished audits back to the queue."""
    conninfo = database.url.render_as_string(hide_password=False)
    app = procrastinate.App(
        connector=procrastinate.PsycopgConnector(conninfo=conninfo, min_size=1, max_size=3)
    )
    engines = engine_pool(auditors)

    @app.task(name=_TASK, pass_context=True, retry=procrastinate.RetryStrategy(wait=RETRY_SECONDS))
    async def audit(context: procrastinate.JobContext) -> None:
        try:
            await audit_next(database, engines, f"job {context.job.id}")
        except Exception:
            log.exception("audit failed, and will be tried again")
            raise

    async with app.open_async():
        rescuer = asyncio.create_task(_rescue_jobs(app))
        log.info("worker started", auditors=auditors)
        try:
            await app.run_worker_async(
                concurrency=auditors,
                delete_jobs="successful",
                shutdown_graceful_timeout=0,
                update_heartbeat_interval=_HEARTBEAT_SECONDS,
            )
        finally:
            rescuer.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await rescuer
            await engines.close()


async def _rescue_jobs(app: procrastinate.App) -> None:
    """Puts the jobs of dead workers back in the queue."""
    jobs = app.job_manager
    while True:
        try:
            for job in await jobs.get_stalled_jobs(seconds_since_heartbeat=_DEAD_AFTER_SECONDS):
                await jobs.retry_job(job)
                log.info("rescued the job of a dead worker", job=job.id)
        except procrastinate.exceptions.ConnectorException as error:
            # The database is away, or another worker rescued the same job first.
            log.warning("could not rescue jobs", cause=str(error.__cause__ or error))
        await asyncio.sleep(2 * _HEARTBEAT_SECONDS)
