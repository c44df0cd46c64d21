import asyncio
import os
import signal
import time

import psutil
import pytest

from plyproof.review.verify import VerificationError, read_document
from plyproof_server.processes import ProcessDied, ProcessPool
from tests.server.harness import has_ended


def with_pool(scenario, **options):
    async def run():
        pool = ProcessPool(1, **options)
        try:
            async with asyncio.timeout(240):
                await scenario(pool)
        finally:
            await pool.close()

    asyncio.run(run())


def test_a_process_is_kept_through_errors_and_replaced_when_killed():
    async def scenario(pool):
        first = await pool.run(os.getpid)
        with pytest.raises(VerificationError, match="not a review"):
            await pool.run(read_document, b"[]")
        with pytest.raises(RuntimeError, match="ValueError"):
            await pool.run(int, "one")
        assert await pool.run(os.getpid) == first != os.getpid()
        os.kill(first, signal.SIGKILL)
        assert await pool.run(os.getpid) != first
        with pytest.raises(ProcessDied, match="code 3"):
            await pool.run(os._exit, 3)

    with_pool(scenario)


def test_a_process_that_falls_silent_is_ended():
    async def scenario(pool):
        with pytest.raises(ProcessDied):
            await pool.run(time.sleep, 600)

    with_pool(scenario, silence_seconds=0.05)


def test_an_idle_process_leaves():
    async def scenario(pool):
        child = psutil.Process(await pool.run(os.getpid))
        while not has_ended(child):
            await asyncio.sleep(0.02)
        assert await pool.run(os.getpid) != child.pid

    with_pool(scenario, idle_seconds=0.05)


def test_cancelling_a_call_ends_its_process():
    async def scenario(pool):
        child = psutil.Process(await pool.run(os.getpid))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(pool.run(time.sleep, 600), 0.05)
        assert has_ended(child)

    with_pool(scenario)
