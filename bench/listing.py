"""How long a file of 10,000 games takes to list in the page, and whether the page freezes."""

import argparse
import statistics
import tempfile
from pathlib import Path

import chess
from playwright.sync_api import Page

from bench.stopwatch import app_in_chromium, new_device, seconds_to_ready
from bench.tables import print_table
from tests.support.recorded import GAMES

_RUNS = 3
_WATCH = """() => {
  let chosen, last, longest = 0;
  addEventListener("change", () => (last = chosen ??= performance.now()), true);
  window.listed = new Promise((resolve) => requestAnimationFrame(function frame() {
    const now = performance.now();
    if (chosen) [longest, last] = [Math.max(longest, now - last), now];
    if (document.querySelector("[aria-label=Games] li")) resolve([(now - chosen) / 1000, longest]);
    else requestAnimationFrame(frame);
  }));
}"""


def collection(count: int, *, clocks: bool) -> str:
    """An 87-ply game under 16 tags, again and again, as in a site's export."""
    board = chess.Board()
    words = []
    for ply, uci in enumerate(GAMES["kasparov-topalov"].moves):
        number = f"{board.fullmove_number}{'.' if board.turn else '...'} "
        words.append(number * (board.turn or clocks) + board.san_and_push(board.parse_uci(uci)))
        words += [f"{{ [%clk 0:{9 - ply // 10:02}:{59 - ply % 60:02}] }}"] * clocks
    others = "".join(f'[Other{tag} "A value of usual length"]\n' for tag in range(12))
    return "".join(
        f'[Event "Rated game"]\n[White "White {n}"]\n[Black "Black {n}"]\n[Result "1-0"]\n'
        f"{others}\n{' '.join(words)} 1-0\n\n"
        for n in range(count)
    )


def time_listing(page: Page, file: Path, count: int) -> tuple[float, float]:
    """Seconds from choosing the file to its list, and the longest gap between frames in ms."""
    page.goto("#/")
    page.get_by_role("textbox", name="Game").wait_for()
    page.evaluate(_WATCH)
    page.locator("input[type=file]").set_input_files(file)
    seconds, longest_frame = page.evaluate("window.listed")
    assert page.get_by_role("heading", level=1).inner_text() == f"{count:,} games"
    return seconds, longest_frame


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    count = parser.parse_args().games
    rows = []
    with (
        tempfile.TemporaryDirectory() as folder,
        app_in_chromium() as (browser, address),
        new_device(browser, address) as page,
    ):
        seconds_to_ready(page)
        for name, clocks in (("Moves only", False), ("A clock on every move", True)):
            file = Path(folder, "games.pgn")
            size = file.write_text(collection(count, clocks=clocks))
            times, gaps = zip(*(time_listing(page, file, count) for _ in range(_RUNS)), strict=True)
            median = statistics.median(times)
            rows.append([name, f"{size / 1e6:.1f} MB", f"{median:.2f} s", f"{max(gaps):.0f} ms"])
    print_table([f"{count:,} games", "File", "Listed in (target 5 s)", "Longest frame"], *rows)


if __name__ == "__main__":
    main()
