"""Engines on all cores, for callers that have no event loop."""

import asyncio
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import as_completed
from functools import cached_property

from plyproof.engine.nnue import EngineRecord
from plyproof.engine.search import Result, Search
from plyproof.model.errors import EngineError
from plyproof_server.engine import worker
from plyproof_server.processes import ProcessDied, ProcessPool


class Searcher:
    def __init__(self, jobs: int) -> None:
        self._pool = ProcessPool(jobs)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    @cached_property
    def record(self) -> EngineRecord:
        """The passed NNUE check."""
        try:
            return asyncio.run_coroutine_threadsafe(
                self._pool.run(worker.record), self._loop
            ).result()
        except ProcessDied as error:
            raise EngineError(f"The engine kept dying while starting. {error}") from error

    def search(self, searches: Iterable[Search]) -> Iterator[Result]:
        """The results as they finish."""
        futures = {
            asyncio.run_coroutine_threadsafe(self._pool.run(worker.search, each), self._loop): each
            for each in searches
        }
        try:
            for future in as_completed(futures):
                yield future.result()
        except ProcessDied as error:
            raise EngineError(f"The engine kept dying on {futures[future].fen}. {error}") from error
        finally:
            # Those that wait go first, or each would start a process as the one before it ends.
            for future in reversed(futures):
                future.cancel()

    def close(self) -> None:
        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(self._wind_up(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    async def _wind_up(self) -> None:
        calls = asyncio.all_tasks() - {asyncio.current_task()}
        for call in calls:
            if not call.cancelling():
                call.cancel()
        await asyncio.gather(*calls, return_exceptions=True)
        await self._pool.close()
