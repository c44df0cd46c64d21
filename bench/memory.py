"""The tab's memory in the phone profile, over games reviewed in a row without a reload."""

import argparse

import psutil
from playwright.sync_api import Browser

from bench.stopwatch import app_in_chromium, new_device, print_table, seconds_to_ready, time_review
from e2e.support.pages import PHONE
from plyproof import Game
from tests.support.recorded import GAMES


def tab_megabytes(browser: Browser) -> float:
    """The largest renderer, which holds the page and its workers: its proportional set size."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    sizes = [renderer.memory_full_info() for renderer in renderers]
    return max(getattr(size, "pss", size.uss) for size in sizes) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    count = parser.parse_args().games
    # Ever longer parts of one game: each is a whole review, but most searches are cached.
    moves = GAMES["kasparov-topalov"].moves
    games = [Game(moves=moves[: len(moves) - less]) for less in reversed(range(count))]
    with app_in_chromium() as (browser, address), new_device(browser, address, 8, PHONE) as page:
        seconds_to_ready(page)
        sizes = [tab_megabytes(browser)]
        for game in games:
            time_review(page, game)
            sizes.append(tab_megabytes(browser))
            page.goto("#/")
    shown = sorted({0, 1, count // 3, 2 * count // 3, count})
    print_table(
        ["Games reviewed", *map(str, shown), "Highest (target 450 MB)"],
        [["Memory", *(f"{size:.0f} MB" for size in [*(sizes[n] for n in shown), max(sizes)])]],
    )


if __name__ == "__main__":
    main()
