"""Exit status 1 says that the other games were done, so an early end must not give it."""

import signal
import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.server.harness import PATIENCE_SECONDS, PLYPROOF


@pytest.fixture
def games(tmp_path):
    """Their list is longer than a pipe holds, so the command waits for its reader."""
    (file := tmp_path / "games.pgn").write_text('[White "Ann"]\n\n1. e4 e5 *\n\n' * 10_000)
    return file


@contextmanager
def started(*arguments):
    # A test run in the background ignores SIGINT, and the command would inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [PLYPROOF, *arguments]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, preexec_fn=heed) as process:
        try:
            assert process.stdout.readline()
            yield process
        finally:
            process.kill()


def test_a_closed_pipe_ends_it_quietly(games):
    with started("games", games) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_and_its_engine_quietly(games, number):
    with started("review", games, "--no-cache", "--jobs=1", "--rulebook=lichess") as process:
        process.send_signal(number)
        _, errors = process.communicate(timeout=PATIENCE_SECONDS)
        assert (errors, process.returncode) == (b"", -number)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named(games):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([PLYPROOF, "games", games], stdout=full, stderr=PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: [Errno 28] No space left on device\n")
