"""What a first visit downloads, how soon the stored app is ready, and a regrade in Pyodide."""

import argparse
import socket
import socketserver
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import msgspec
from playwright.sync_api import Page, sync_playwright

from bench.stopwatch import asset, seconds_to_ready
from bench.tables import print_table
from e2e.support.serving import served
from tests.support.recorded import ENGINE, recorded_review
from tools.browsers import CHROMIUM_FLAGS, chromium

_REGRADE = """async ({ script, plan, engine, rounds }) => {
  const worker = new Worker(script, { type: "module" });
  const call = (name, json) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.type === "answer") resolve(JSON.parse(data.json).value);
      if (data.type === "fault" || data.type === "dead") reject(new Error(JSON.stringify(data)));
    };
    worker.postMessage({ id: 0, name, json });
  });
  await call("drop_plan", '{"plan": 0}');
  const runs = [];
  while (runs.length < rounds) {
    const began = performance.now();
    const opened = await call("plan_review", plan);
    const review = await call("finish_review", JSON.stringify({ plan: opened.plan, engine }));
    runs.push([performance.now() - began, review.report.digest]);
  }
  return runs;
}"""


@contextmanager
def metered(address: str) -> Iterator[tuple[str, list[int]]]:
    """A relay to the server, and the size of all that it passes to the browser."""
    sizes: list[int] = []

    def pump(source: socket.socket, target: socket.socket, counts: list[int]) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 16):
                counts.append(len(data))
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection(("127.0.0.1", urlsplit(address).port or 80)) as server:
                threading.Thread(target=pump, args=(self.request, server, []), daemon=True).start()
                pump(server, self.request, sizes)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}/", sizes
        finally:
            relay.shutdown()


@contextmanager
def browser_on(profile: Path) -> Iterator[Page]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium(playwright), args=CHROMIUM_FLAGS
        ) as context,
    ):
        context.set_default_timeout(600_000)
        page = context.pages[0]
        page.wait_for_timeout(2_000)  # The browser's own start-up is not the app's.
        yield page


def regrade_times(page: Page, address: str, rounds: int) -> list[float]:
    """Milliseconds from a game and its evidence to the parsed review, in a new Python worker."""
    review = recorded_review("kasparov-topalov")
    plan = {"game": review.game, "rulebook": "chessgrader", "known": review.searches}
    page.goto(f"{address}icon.svg")
    arguments = {
        "script": asset("python.worker-*.js"),
        "plan": msgspec.json.encode(plan | {"sketched": False}).decode(),
        "engine": msgspec.to_builtins(ENGINE),
        "rounds": rounds + 1,
    }
    runs = page.evaluate(_REGRADE, arguments)
    assert {digest for _, digest in runs} == {review.report.digest}
    return [milliseconds for milliseconds, _ in runs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder)) as server,
        metered(server) as (address, sizes),
    ):
        profile = Path(folder) / "profile"
        with browser_on(profile) as page:
            seconds_to_ready(page, address)
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            first_visit = sum(sizes)
            first, *later = regrade_times(page, address, rounds)
        openings = []
        for _ in range(rounds):
            with browser_on(profile) as page:
                openings.append(seconds_to_ready(page, address))
    rows = [
        ("First visit, until it works offline", "9.5 MB", f"{first_visit / 1e6:.1f} MB"),
        ("Stored app to ready, in a restarted browser", "2 s", f"{median(openings):.2f} s"),
        ("Regrading 87 plies in Pyodide", "250 ms", f"{median(later):.0f} ms"),
        ("The same, as Python's first work", "", f"{first:.0f} ms"),
    ]
    print_table(["Measure", "Target", "Result"], *rows)


if __name__ == "__main__":
    main()
