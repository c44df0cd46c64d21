"""What browser tests do to a page."""

import os
from pathlib import Path

import msgspec
from playwright.sync_api import expect

from plyproof.engine.nnue import ENGINE_ID
from plyproof.engine.rows import write_row
from plyproof.engine.search import search_key
from tests.support.recorded import recorded_results

TIMEOUT_MS = int(os.environ.get("PLYPROOF_TEST_TIMEOUT_MS", "120000"))
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
    "user_agent": "Mozilla/5.0 (Linux; Android 14; Pixel 7) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36",
}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

_AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
_SEED = """([engine, json]) => new Promise((resolve, reject) => {
  const request = indexedDB.open("plyproof-searches", 1);
  request.onerror = reject;
  request.onupgradeneeded = () => request.result.createObjectStore("results");
  request.onsuccess = () => {
    const transaction = request.result.transaction("results", "readwrite");
    const store = transaction.objectStore("results");
    for (const [key, result] of JSON.parse(json)) store.put(result, [engine, key]);
    transaction.onabort = reject;
    transaction.oncomplete = () => resolve(request.result.close());
  };
})"""


def seed_search_cache(page, address, results=None):
    """Stores the recorded results, so that reviews of the recorded games need no engine time."""
    results = recorded_results() if results is None else results
    entries = [(search_key(result), write_row(result)) for result in results]
    page.goto(f"{address}icon.svg")
    page.evaluate(_SEED, [ENGINE_ID, msgspec.json.encode(entries).decode()])


def start_review(page, pgn):
    page.get_by_role("textbox", name="Game", exact=True).fill(pgn)
    page.get_by_role("button", name="Review", exact=True).click()


def final_digest(page):
    """Waits for the report to be final."""
    digest = page.get_by_test_id("digest")
    expect(digest).to_be_attached(timeout=TIMEOUT_MS)
    return digest.get_attribute("title")


def review(page, pgn):
    """Reviews a game from the start screen, and gives its digest."""
    start_review(page, pgn)
    return final_digest(page)


def outwait_double_tap(page):
    """Sooner, some buttons take a press for the second half of a double tap."""
    page.wait_for_timeout(500)


def assert_accessible(page):
    """axe-core finds no serious or critical violation."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_AXE.read_text()} }}")
    # A colour that is still fading in would be judged at whatever contrast it has reached.
    page.evaluate("""() => Promise.allSettled(document.getAnimations()
      .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
      .map((each) => each.finished)).then(() => {})""")
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((r) => r.violations)")
    serious = [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n\n".join(serious)
