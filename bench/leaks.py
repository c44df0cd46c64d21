"""How long the leak report over 1,000 saved reviews takes to appear in Chromium.

    python -m bench.leaks DATA

A few real games are reviewed and imported, and their stored rows are then copied.
"""

import functools
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from msgspec.structs import replace
from playwright.sync_api import Page, sync_playwright

from bench.reviewed import arguments, game_of, reviews, rows_of
from bench.tables import print_table
from plyproof import encode_review
from plyproof.rulebooks import DEFAULT_RULEBOOK
from plyproof_server import Reviewer
from plyproof_server.site import APP
from tools.browsers import CHROMIUM_FLAGS, chromium

_COPY_ROWS = """async (total) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = reject;
  });
  const db = await done(indexedDB.open("plyproof-library"));
  for (const name of ["entries", "summaries", "derived"]) {
    const all = await done(db.transaction(name).objectStore(name).getAll());
    const rows = all.filter((row) => row.id !== "*");
    const transaction = db.transaction(name, "readwrite");
    for (let copy = rows.length; copy < total; copy++) {
      const id = copy.toString(16).padStart(16, "0");
      transaction.objectStore(name).put({ ...rows[copy % rows.length], id });
    }
    await done(transaction);
  }
  db.close();
}"""
_FORGET = """() => new Promise((resolve) => {
  indexedDB.open("plyproof-library").onsuccess = ({ target: { result: db } }) => {
    const transaction = db.transaction("derived", "readwrite");
    transaction.objectStore("derived").delete(["*", "leak-report"]);
    transaction.oncomplete = () => resolve(db.close());
  };
})"""
_SHOWS = "(text) => document.querySelector('[data-testid=leak-totals]')?.innerText.startsWith(text)"


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _hosted() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Files, directory=APP)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


def _fill(page: Page, saved: list[bytes], total: int) -> None:
    page.goto("#/library")
    page.locator("input[type=file]").first.set_input_files(
        {"name": "reviews.jsonl", "mimeType": "application/json", "buffer": b"\n".join(saved)}
    )
    page.get_by_role("link", name="Leaks").click()
    page.get_by_role("button", name="Student").click()
    _await_report(page, len(saved))
    page.evaluate(_COPY_ROWS, total)


def _await_report(page: Page, games: int) -> None:
    page.wait_for_function(_SHOWS, arg=f"{games:,} game")


def _leave(page: Page) -> None:
    """Drops the kept report, as a new game would."""
    page.goto("#/settings")
    page.get_by_role("heading", name="Settings").wait_for()
    page.evaluate(_FORGET)


def _reopen(page: Page) -> None:
    page.reload()
    page.goto("#/leaks")


def _seconds(page: Page, games: int, action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    _await_report(page, games)
    return time.perf_counter() - start


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--reviews", type=int, default=1_000)
    parser.add_argument("--games", type=int, default=4, help="different games among them")
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    games = [
        replace(game_of(row), tags={"White": "Student", "Black": f"Rival {number}"})
        for number, row in enumerate(rows_of(given.data / "lichess/accuracy.ndjson")[: given.games])
    ]
    with Reviewer(given.jobs, given.cache) as reviewer:
        saved = list(map(encode_review, reviews(reviewer, games, DEFAULT_RULEBOOK)))
    times: dict[str, list[float]] = {
        "Made anew, with the app open": [],
        "After a reload, with no new games": [],
        "Made anew after a reload, Python's start included": [],
    }
    warm, kept, cold = times.values()
    with _hosted() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium(playwright), args=CHROMIUM_FLAGS
        )
        page = browser.new_page(base_url=address)
        page.set_default_timeout(120_000)
        _fill(page, saved, given.reviews)
        for _ in range(given.runs):
            _leave(page)
            cold.append(_seconds(page, given.reviews, lambda: _reopen(page)))
            _leave(page)
            warm.append(_seconds(page, given.reviews, lambda: page.goto("#/leaks")))
            page.wait_for_timeout(1_000)
            kept.append(_seconds(page, given.reviews, page.reload))
        totals = page.get_by_test_id("leak-totals").inner_text()
    print_table(
        (f"Leak report ({totals})", "Median", "Slowest"),
        *((name, f"{statistics.median(x):.2f} s", f"{max(x):.2f} s") for name, x in times.items()),
    )


if __name__ == "__main__":
    main()
