"""How soon a library of 2,000 reviews opens and answers a search, in Chromium.

One review is imported, and its stored rows are then copied under other ids and names.
"""

import argparse
from statistics import median

from playwright.sync_api import Page

from bench.stopwatch import app_in_chromium, new_device
from bench.tables import print_table
from plyproof.review.document import encode_review
from tests.support.recorded import recorded_review

_COPY_UP_TO = """async (total) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = reject;
  });
  const db = await done(indexedDB.open("plyproof-library"));
  for (const name of ["entries", "summaries"]) {
    const [row] = await done(db.transaction(name).objectStore(name).getAll());
    for (let copy = 1; copy < total; ) {
      const transaction = db.transaction(name, "readwrite");
      do {
        const names = name === "summaries" ? { black: `Rival ${copy}.` } : {};
        transaction.objectStore(name).put({ ...row, ...names, id: String(copy), added: copy });
      } while (++copy < total && copy % 100);
      await done(transaction);
    }
  }
  db.close();
}"""
# Resolves, with the page's clock, after the frame that shows the text above the list.
_PAINTED = """window.painted = (text) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    const status = document.querySelector("main:has([type=search]) p[role=status]");
    if (status?.textContent.trim() !== text) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true });
});
if (sessionStorage.awaited) window.loaded = painted(sessionStorage.awaited);"""
_OPEN = """async (text) => {
  const began = performance.now();
  location.hash = "#/library";
  return (await painted(text)) - began;
}"""
_SEARCH = """async (words) => {
  const [box, began] = [document.querySelector("[type=search]"), performance.now()];
  const found = painted("1 game found");
  box.value = words;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  return (await found) - began;
}"""


def _round(page: Page, count: int) -> tuple[float, float, float]:
    """Milliseconds to load the page, to come from another screen, and to search."""
    heading = f"{count:,} game{'s' * (count > 1)}"
    page.evaluate("(text) => (sessionStorage.awaited = text)", heading)
    page.reload()
    loading = page.evaluate("loaded")
    page.goto("#/settings")
    page.get_by_role("heading", name="Settings").wait_for()
    return loading, page.evaluate(_OPEN, heading), page.evaluate(_SEARCH, "veselin")


def _medians(page: Page, count: int, rounds: int) -> list[float]:
    times = zip(*(_round(page, count) for _ in range(rounds)), strict=True)
    return [median(each) for each in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reviews", type=int, default=2_000)
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    document = encode_review(recorded_review("kasparov-topalov"))
    with app_in_chromium() as (browser, address), new_device(browser, address) as page:
        page.add_init_script(_PAINTED)
        page.goto("#/library")
        page.locator("main [type=file]").set_input_files(
            {"name": "review.json", "mimeType": "application/json", "buffer": document}
        )
        page.get_by_text("Imported 1 game.").wait_for()
        one = _medians(page, 1, given.rounds)
        page.evaluate(_COPY_UP_TO, given.reviews)
        many = _medians(page, given.reviews, given.rounds)
    measures = ("Loading the page at the library", "Opening it from another screen", "A search")
    print_table(
        ["Median", "1 review", f"{given.reviews:,} reviews", "Ratio"],
        *(
            (measure, f"{small:.0f} ms", f"{large:.0f} ms", f"{large / small:.1f}×")
            for measure, small, large in zip(measures, one, many, strict=True)
        ),
    )


if __name__ == "__main__":
    main()
