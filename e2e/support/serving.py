"""The real server, as a child process."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

PLYPROOF = Path(sys.executable).with_name("plyproof")


@contextmanager
def served(folder, port=0, env=None, program=PLYPROOF):
    """Runs `plyproof serve` with its database and log in `folder`, and gives its address."""
    log = folder / "server.log"
    command = [program, "serve", "--port", str(port), "--database", f"sqlite:///{folder}/db.sqlite"]
    with (
        log.open("a") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, text=True, env=env, cwd=folder
        ) as server,
    ):
        try:
            address = re.search(r"http://\S+/", server.stdout.readline())
            assert address, f"the server did not start:\n{log.read_text()}"
            yield address[0]
        finally:
            server.terminate()
