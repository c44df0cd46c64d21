"""Child processes that start on demand, leave when idle, and never outlive their parent.

`concurrent.futures` offers none of that, one killed child breaks its whole pool, and a script
that uses it needs a `__main__` guard.
"""

import asyncio
import contextlib
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple, cast

from plyproof.model.errors import PlyproofError
from plyproof_server.memory import limit_note

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
_SIZE_BYTES = 4
_PAUSE_SECONDS = 2
_EXIT_SECONDS = 5
_ATTEMPTS = 3


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class ProcessDied(Exception):
    """A child process ended or fell silent in the middle of a call."""


class ProcessPool:
    """Runs module-level functions in up to `size` processes, first come first served.

    While the pool that it `yields_to` is fully busy, it pauses before each call.
    """

    def __init__(
        self,
        size: int,
        *,
        niceness: int = 0,
        idle_seconds: float = 60,
        silence_seconds: float = 300,
        yields_to: "ProcessPool | None" = None,
    ) -> None:
        self._yields_to = yields_to
        self._slots = asyncio.Semaphore(size)
        self._niceness = niceness
        self._idle_seconds = idle_seconds
        self._silence_seconds = silence_seconds
        self._idle: dict[asyncio.subprocess.Process, asyncio.TimerHandle] = {}

    async def run(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """The function must be pure: if its process dies, it runs again in a new one."""
        request = _frame((function, arguments))
        if self._yields_to and self._yields_to._slots.locked():
            await asyncio.sleep(_PAUSE_SECONDS)
        async with self._slots:
            for attempt in range(1, _ATTEMPTS + 1):
                process = (attempt == 1 and self._take_idle()) or await self._start()
                try:
                    returned, value = await self._call(process, request)
                    break
                except ProcessDied:
                    if attempt == _ATTEMPTS:
                        raise
        if not returned:
            raise cast(Exception, value)
        return cast(_Result, value)

    async def close(self) -> None:
        while process := self._take_idle():
            await _end(process)

    async def _start(self) -> asyncio.subprocess.Process:
        pipe = asyncio.subprocess.PIPE
        life = f"from {__name__} import answer_calls; answer_calls({self._niceness})"
        # -P keeps the working directory, which may hold anybody's chess.py, off the path.
        return await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-c", life, stdin=pipe, stdout=pipe
        )

    async def _call(
        self, process: asyncio.subprocess.Process, request: bytes
    ) -> tuple[bool, object]:
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(self._silence_seconds):
                process.stdin.write(request)
                await process.stdin.drain()
                size = int.from_bytes(await process.stdout.readexactly(_SIZE_BYTES))
            reply: tuple[bool, object] = pickle.loads(await process.stdout.readexactly(size))
        except (asyncio.IncompleteReadError, ConnectionError, TimeoutError) as error:
            if not isinstance(error, TimeoutError):
                # Killing a child that has just ended can reap it, and lose its exit code.
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), _EXIT_SECONDS)
            await _end(process)
            ended = f"A child process ended with code {process.returncode}.{limit_note()}"
            raise ProcessDied(ended) from error
        except BaseException:
            await _end(process)
            raise
        loop = asyncio.get_running_loop()
        self._idle[process] = loop.call_later(self._idle_seconds, self._dismiss, process)
        return reply

    def _take_idle(self) -> asyncio.subprocess.Process | None:
        if not self._idle:
            return None
        process, timer = self._idle.popitem()
        timer.cancel()
        return process

    def _dismiss(self, process: asyncio.subprocess.Process) -> None:
        del self._idle[process]
        assert process.stdin
        process.stdin.close()


async def _end(process: asyncio.subprocess.Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        process.kill()
    await process.communicate()


def _frame(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(_SIZE_BYTES) + data


def answer_calls(niceness: int) -> None:
    """The child's life. Its stdin closes when the parent dismisses it or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    if hasattr(os, "nice"):
        os.nice(niceness)
    calls, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while size := int.from_bytes(calls.read(_SIZE_BYTES)):
        if len(request := calls.read(size)) < size:
            return
        function, arguments = pickle.loads(request)
        try:
            reply = _frame((True, function(*arguments)))
        except (PlyproofError, MemoryError) as error:
            reply = _frame((False, error))
        except Exception:
            reply = _frame((False, RuntimeError(traceback.format_exc())))
        try:
            replies.write(reply)
            replies.flush()
        except BrokenPipeError:
            os._exit(0)
