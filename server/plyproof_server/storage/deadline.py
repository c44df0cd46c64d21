"""A PostgreSQL connection that gives up. A frozen server applies no time-out of its own."""

from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

_Result = TypeVar("_Result")


class ImpatientConnection(psycopg.Connection[Any]):
    patience: float | None = None
    """Seconds to wait for each answer."""

    def wait(
        self, gen: PQGen[_Result], interval: float = 0.1, timeout: float | None = None
    ) -> _Result:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                self.pgconn.finish()  # Its answer may still come, so it cannot be used again.
            raise
