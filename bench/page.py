"""How soon a saved review is on the screen, and how stepping feels while the engine runs."""

import argparse
from statistics import median, quantiles

from playwright.sync_api import Page

from bench.stopwatch import app_in_chromium, new_device, seconds_to_ready
from bench.tables import print_table
from e2e.support.board import save_entry
from e2e.support.pages import PHONE
from tests.support.recorded import recorded_review

# A task that is queued from an animation frame runs once that frame has been painted.
_PAINTED = """const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
  const {port1, port2} = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  port2.postMessage(null);
}));"""
_WATCH = f"""{_PAINTED}
window.reviewShown = () => new Promise((resolve) => new MutationObserver((_, observer) => {{
  if (!document.querySelector("[data-testid=digest]")) return;
  observer.disconnect();
  resolve(painted());
}}).observe(document, {{subtree: true, childList: true}}));
window.firstShown = reviewShown();"""
_OPEN = """async () => {
  const shown = reviewShown(), began = performance.now();
  location.hash = "#/game/saved";
  return await shown - began;
}"""
# Timed from when the key was due, so that a busy main thread counts against the page.
_STEP = f"""async (steps) => {{
  {_PAINTED}
  const board = document.querySelector("[data-testid=board]"), times = [];
  while (times.length < steps) {{
    const due = performance.now() + 50, fen = board.dataset.fen;
    await new Promise((resolve) => setTimeout(resolve, 50));
    dispatchEvent(new KeyboardEvent("keydown", {{key: "ArrowRight"}}));
    times.push(await painted() - due);
    if (board.dataset.fen === fen) throw new Error("The board did not move.");
  }}
  return times;
}}"""


def from_address(page: Page) -> float:
    """Milliseconds from the start of a page load, which also starts Python and the engine."""
    page.goto("about:blank")
    page.goto("./#/game/saved")
    return float(page.evaluate("firstShown"))


def from_app(page: Page) -> float:
    page.goto("./#/settings")
    page.get_by_role("heading", name="Settings").wait_for()
    return float(page.evaluate(_OPEN))


def step_times(page: Page, entry: str, steps: int, ready: str) -> list[float]:
    page.goto(f"./#/game/{entry}/0")
    page.locator(ready).first.wait_for(state="attached")
    return list(page.evaluate(_STEP, steps))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--steps", type=int, default=40, choices=range(2, 88), metavar="2..87")
    options = parser.parse_args()
    review = recorded_review("kasparov-topalov")
    with (
        app_in_chromium() as (browser, address),
        new_device(browser, address, profile=PHONE) as page,
    ):
        page.add_init_script(_WATCH)
        save_entry(page, "saved", review.game, review)
        save_entry(page, "new", review.game)
        loads = [from_address(page) for _ in range(options.rounds)]
        seconds_to_ready(page, "./#/settings")
        openings = [from_app(page) for _ in range(options.rounds)]
        idle = step_times(page, "saved", options.steps, "[data-testid=digest]")
        busy = step_times(page, "new", options.steps, "[data-testid=analysis]:has-text('left')")
        if not page.get_by_test_id("analysis").count():
            raise SystemExit("The analysis ended before the last step. Use fewer --steps.")

    def row(name: str, target: str, times: list[float]) -> tuple[str, ...]:
        slow = quantiles(times, n=20, method="inclusive")[-1] if times[1:] else times[0]
        return name, target, f"{median(times):.0f} ms", f"{slow:.0f} ms"

    print_table(
        ["Measure (87 plies, phone size)", "Target", "Median", "95th percentile"],
        row("Opening a saved review within the app", "300 ms", openings),
        row("Opening it by its address, with the page load", "300 ms", loads),
        row("Key to painted move, engine idle", "", idle),
        row("Key to painted move, while the game is analysed", "", busy),
    )


if __name__ == "__main__":
    main()
