"""Exit status 1 says that the other games were done, so an early end must not give it."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.server.harness import PATIENCE_SECONDS, PLYPROOF
from tests.support.recorded import PGN, recorded_review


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
@pytest.mark.parametrize("option", [None, "--help"])
def test_a_full_disk_is_named(games, option):
    command = [PLYPROOF, option] if option else [PLYPROOF, "games", games]
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(command, stdout=full, stderr=PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: [Errno 28] No space left on device\n")


def review_under_ulimit(megabytes):
    script = f'ulimit -v {megabytes * 1024}; exec "$0" review - --no-cache'
    command = ["sh", "-c", f"{script} --jobs=1 --rulebook=lichess", PLYPROOF]
    return subprocess.run(command, input=PGN["fools-mate"], capture_output=True, text=True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
@pytest.mark.thorough
def test_a_limit_on_addresses_changes_no_digest_and_too_low_a_one_is_named():
    done = review_under_ulimit(2_000)
    assert recorded_review("fools-mate", "lichess").report.digest in done.stdout
    done = review_under_ulimit(300)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "`ulimit -v` allows a process only 300 MB" in done.stderr
