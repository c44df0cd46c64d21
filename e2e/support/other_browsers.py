"""Firefox and WebKit: Playwright's builds where they exist, else the system's.

Playwright cannot drive the system's builds, so the page works itself and reports by `fetch`.
"""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty

import pytest

from e2e.support.device import DRIVER, check_address, read_answer, run_check
from tools.browsers import find_firefox, find_webkit

_SECONDS = 600
# A new profile would otherwise call home.
_FIREFOX_PREFERENCES = {
    "app.normandy.enabled": "false",
    "browser.region.network.url": '""',
    "browser.shell.checkDefaultBrowser": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
    "network.dns.disabled": "true",
}


def check_in(engine, playwright, host, cases, folder):
    """The device check's verdict and reviews, from "firefox" or "webkit"."""
    program = {"firefox": find_firefox, "webkit": find_webkit}[engine](playwright)
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{engine} is not installed: run `playwright install {engine}`")
    if program == playwright[engine].executable_path:
        with playwright[engine].launch() as browser:
            return run_check(browser.new_page(base_url=host.address), cases)

    report = f'({DRIVER})().then((body) => fetch("answer", {{ method: "POST", body }}));'
    host.changes["driver.js"] = lambda _: report.encode()
    host.changes["index.html"] = lambda html: html + b'<script src="driver.js"></script>'
    command = _command(engine, program, folder)
    with _running([*command, host.address + check_address(cases)], folder) as browser:
        deadline = time.monotonic() + _SECONDS
        while browser.poll() is None and time.monotonic() < deadline:
            with suppress(Empty):
                return read_answer(host.posts.get(timeout=1))
    return pytest.fail(f"{engine} gave no answer:\n{(folder / 'browser.log').read_text()}")


def _command(engine, program, folder: Path):
    if engine == "webkit":
        return ["xvfb-run", "--auto-servernum", program] if shutil.which("xvfb-run") else [program]
    lines = (f'user_pref("{name}", {value});\n' for name, value in _FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    return [program, "--headless", "--no-remote", "--profile", folder]


@contextmanager
def _running(command, folder):
    env = os.environ | {"HOME": str(folder), "TMPDIR": str(folder)}
    env |= {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    with (
        (folder / "browser.log").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log, env=env, start_new_session=True) as child,
    ):
        try:
            yield child
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGTERM)
