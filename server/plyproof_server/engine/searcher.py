"""Engines on all cores. Plain subprocesses, so that a calling script needs no `__main__` guard."""

import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed

import msgspec

from plyproof.engine.nnue import EngineRecord
from plyproof.engine.search import Result, Search
from plyproof.model.errors import EngineError
from plyproof_server.engine.worker import Reply

_COMMAND = "from plyproof_server.engine.worker import serve; serve()"
_ATTEMPTS = 3
_SILENCE_SECONDS = 300


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _WorkerDiedError(Exception):
    pass


class _Worker:
    def __init__(self) -> None:
        # -P keeps the working directory, which may hold anybody's chess.py, off the path.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _COMMAND], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.record: EngineRecord | None = None

    def ask(self, search: Search | None) -> Reply:
        """With no search, waits for the result of the NNUE check."""
        assert self.process.stdin
        assert self.process.stdout
        watchdog = threading.Timer(_SILENCE_SECONDS, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            if search is not None:
                self.process.stdin.write(msgspec.json.encode(search) + b"\n")
                self.process.stdin.flush()
            reply = msgspec.json.decode(self.process.stdout.readline(), type=Reply)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise _WorkerDiedError from error
        finally:
            watchdog.cancel()
        if reply.error:
            raise EngineError(reply.error)
        return reply

    def stop(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError):
            self.process.__exit__(None, None, None)


class EnginePool:
    """Starts engines as they are needed. One that dies or falls silent is replaced."""

    def __init__(self, jobs: int) -> None:
        self._threads = ThreadPoolExecutor(jobs, "engine")
        self._workers: dict[int, _Worker] = {}
        self._record: EngineRecord | None = None
        self._closed = False

    @property
    def record(self) -> EngineRecord:
        """The passed NNUE check. Runs it if no engine has started yet."""
        if self._record is None:
            self._threads.submit(self._run, None).result()
        assert self._record
        return self._record

    def search(self, searches: Iterable[Search]) -> Iterator[Result]:
        """The results as they finish."""
        futures = [self._threads.submit(self._run, search) for search in searches]
        try:
            for future in as_completed(futures):
                result = future.result()
                assert result
                yield result
        finally:
            for future in futures:
                future.cancel()

    def close(self) -> None:
        self._closed = True
        for worker in list(self._workers.values()):
            worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        while self._workers:
            self._workers.popitem()[1].stop()

    def _run(self, search: Search | None) -> Result | None:
        thread = threading.get_ident()
        for _ in range(_ATTEMPTS):
            if self._closed:
                break
            worker = self._workers[thread] = self._workers.get(thread) or _Worker()
            try:
                if worker.record is None:
                    self._record = worker.record = worker.ask(None).record
                return worker.ask(search).result if search else None
            except _WorkerDiedError:
                self._workers.pop(thread).stop()
            except EngineError:
                self._workers.pop(thread).stop()
                raise
        where = f" while searching {search.fen}" if search else " while starting"
        raise EngineError(f"The engine process died {_ATTEMPTS} times{where}.")
