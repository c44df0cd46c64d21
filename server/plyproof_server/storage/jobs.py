"""Adds jobs to Procrastinate's queue in PostgreSQL. Each means "audit the next review"."""

import procrastinate
from sqlalchemy import Connection

TASK = "audit"

# Never opened: it only writes jobs through the caller's connection.
_sender = procrastinate.App(connector=procrastinate.SyncPsycopgConnector())


def add_job(connection: Connection) -> None:
    """In the caller's transaction, so that there is never a review without a job."""
    _sender.configure_task(TASK, connection=connection.connection.driver_connection).defer()
